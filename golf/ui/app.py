"""The state of the page: the game, and the layers that are open over it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from golf.game import Game
from golf.records.state import welcomed
from golf.records.store import Store
from golf.ui.commands import Command, TableChanged
from golf.ui.drawing.markup import Html
from golf.ui.drawing.scene import Scene
from golf.ui.ports import Ports
from golf.ui.state.agenda import Agenda
from golf.ui.state.focus import Focus
from golf.ui.state.motion import Motion
from golf.ui.state.saving import Saver
from golf.ui.text.language import Language
from golf.ui.views.board import Board

_GLANCE_MILLISECONDS = 4000
_MILLISECONDS_A_LETTER = 60

# A function is asked again at every drawing, so its words follow a change of language.
Wording = str | Callable[[], str]


def worded(wording: Wording) -> str:
    return wording if isinstance(wording, str) else wording()


class NoticeOffer:
    """A button beside a notice."""

    def __init__(self, label: Wording, command: Command) -> None:
        self._label, self.command = label, command

    @property
    def label(self) -> str:
        return worded(self._label)


class Notice:
    def __init__(self, text: Wording = "", offer: NoticeOffer | None = None) -> None:
        self._text, self.offer = text, offer

    @property
    def text(self) -> str:
        return worded(self._text)

    @property
    def follows_language(self) -> bool:
        return callable(self._text)


class Layer:
    """An activity or a dialog. The top one is offered each command first, and Back closes it."""

    def __init__(self, app: "App") -> None:
        self.app, self.game = app, app.game
        self.agenda = Agenda(app.ports.clock.ticks)
        self.notice = Notice()

    @property
    def is_on_top(self) -> bool:
        """Whether the player is looking at it, and not at something opened over it."""
        return self.app.top is self

    @property
    def prompt(self) -> object:
        """Any value that changes when the layer asks something new, such as the next mistake.

        `TapGuard` then takes the same button as a new target, so a double tap cannot answer twice.
        """
        return None

    def handle(self, command: Command) -> bool:
        """Whether the command was this layer's to deal with."""
        return False

    def uncovered(self) -> None:
        """The activity above this one has closed."""

    def closed(self) -> None: ...

    def clear_notice(self) -> None:
        self.notice = Notice()


class Activity(Layer, ABC):
    view: ClassVar[str]  # for the styles, as <html data-view>
    runs_clock: ClassVar[bool] = False

    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def heading(self) -> str: ...

    def panel(self) -> Html:
        """Takes the place of the toolbar, unless it is empty."""
        return Html()

    def frame(self) -> Scene:
        """The figures and tools around the board. Unlike `scene`, they go in the saved picture."""
        return {}

    def scene(self) -> Scene:
        """Anything else that it sets."""
        return {}

    @property
    def home(self) -> str | None:
        """The id of the control where the focus belongs, if no card can be played here."""
        return None

    @property
    def fragment(self) -> str | None:
        """Its address, if that is not the address of the player's own round."""
        return None


class Dialog(Layer):
    name: str  # the id of its <dialog> in static/parts/dialogs.html
    is_question: ClassVar[bool] = False  # the only kind that opens over another dialog
    harmful_answer: ClassVar[str] = ""  # the id of a button that must not open under the finger

    def title(self) -> str | None:
        """None if the template has the title. The same goes for `body`."""
        return None

    def body(self) -> Html | None:
        return None


class App:
    def __init__(self, ports: Ports, tab: str, language: Language, painted: Scene) -> None:
        self.ports = ports
        self.language = language
        self.store = Store(ports.storage, tab)
        self.game = Game(welcomed(self.store.load_lazily()), ports.clock)
        self.saver = Saver(self.store, self.game)
        self.agenda = Agenda(ports.clock.ticks)
        self.motion = Motion(self.agenda, ports.clock.ticks, painted)
        self.activities: list[Activity] = []  # the player's own round is at the bottom
        self.dialogs: list[Dialog] = []
        self.follow_ups: list[Command] = []  # handled in this same dispatch
        self.is_visible = True
        self.focus = Focus()
        self.announcement = ""

    @property
    def activity(self) -> Activity:
        return self.activities[-1]

    @property
    def layers(self) -> list[Layer]:
        return [*self.activities, *self.dialogs]

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    def begin(self, activity: Activity) -> None:
        self.close_dialogs()
        self.activity.clear_notice()
        self.activities.append(activity)

    def show(self, dialog: Dialog) -> None:
        """In place of any dialog that is open, unless it is a question."""
        if not dialog.is_question:
            self.close_dialogs()
        self.announcement = ""  # or it would be read out again when the dialog closes
        self.dialogs = [*(each for each in self.dialogs if each.name != dialog.name), dialog]

    def back(self) -> None:
        if self.dialogs:
            self.dialogs.pop().closed()
        elif len(self.activities) > 1:
            self.activities.pop().closed()
            self.activity.uncovered()

    def close_dialogs(self) -> None:
        while self.dialogs:
            self.back()

    def back_to_table(self) -> None:
        self.close_dialogs()
        while len(self.activities) > 1:
            self.activities.pop().closed()

    def table_changed(self, introduction: str = "", notice: str = "") -> None:
        """End whatever was open on the old round. Dialogs stay."""
        while len(self.activities) > 1:
            self.activities.pop().closed()
        self.focus.go_home()
        self.send(TableChanged(introduction, notice))

    def send(self, command: Command) -> None:
        self.follow_ups.append(command)

    def say(
        self,
        text: Wording,
        spoken: str = "",
        offer: NoticeOffer | None = None,
        lasting: bool = False,
    ) -> None:
        """Show a notice on the top layer. On the table it goes once there was time to read it."""
        layer = self.top
        layer.notice = Notice(text, offer)
        text = layer.notice.text
        layer.agenda.cancel("notice")
        if self.dialogs:  # a dialog's notice is a live region, so it is read out anyway
            return
        self.announce(spoken or text)
        if text and not lasting:
            reading = _GLANCE_MILLISECONDS + _MILLISECONDS_A_LETTER * len(text)
            layer.agenda.after("notice", reading, layer.clear_notice)

    def announce(self, words: str) -> None:
        """For a screen reader. It skips unchanged text, so a repeat gets a space added."""
        self.announcement = f"{words}\u00a0" if words == self.announcement else words
