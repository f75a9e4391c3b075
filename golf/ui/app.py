"""The state of the page: the game, and the layers that are open over it."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from golf.game import Game
from golf.records.store import Store
from golf.ui.agenda import Agenda
from golf.ui.commands import Command, TableChanged
from golf.ui.markup import Html
from golf.ui.motion import Motion
from golf.ui.ports import Ports
from golf.ui.saving import Saver
from golf.ui.scene import Scene
from golf.ui.text.language import Language
from golf.ui.views.board import Board

_GLANCE_MILLISECONDS = 4000
_MILLISECONDS_A_LETTER = 60


class Offer(NamedTuple):
    """A button beside a notice."""

    label: str
    command: Command


class Notice(NamedTuple):
    text: str = ""
    offer: Offer | None = None


class Layer:
    """An activity or a dialog. The top one is offered each command first, and Back closes it."""

    def __init__(self, app: "App") -> None:
        self.app, self.game = app, app.game
        self.agenda = Agenda(app.ports.clock.ticks)
        self.notice = Notice()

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
        """The figures and tools around the board, as they are if the picture is saved."""
        return {}

    def scene(self) -> Scene:
        """Anything else that it sets."""
        return {}

    @property
    def fragment(self) -> str | None:
        """Its address, if that is not the address of the player's own round."""
        return None


class Dialog(Layer):
    name: str  # of its shell

    def title(self) -> str | None:
        """None if the shell has its own, as it has its own body."""
        return None

    def body(self) -> Html | None:
        return None


class App:
    def __init__(self, ports: Ports, tab: str, language: Language, painted: Scene) -> None:
        self.ports = ports
        self.language = language
        self.store = Store(ports.storage, tab)
        self.game = Game(self.store.load_lazily(), ports.clock)
        self.saver = Saver(self.store, self.game)
        self.agenda = Agenda(ports.clock.ticks)
        self.motion = Motion(self.agenda, ports.clock.ticks, painted)
        self.activities: list[Activity] = []  # the player's own round is at the bottom
        self.dialogs: list[Dialog] = []
        self.follow_ups: list[Command] = []  # handled in this same dispatch
        self.is_visible = True
        self.tab_stop = "1"  # the move whose button Tab reaches
        self.focus: str | None = None  # the element to focus, once it is drawn
        self.announcement = ""

    @property
    def activity(self) -> Activity:
        return self.activities[-1]

    @property
    def layers(self) -> list[Layer]:
        return [*self.activities, *self.dialogs]

    def begin(self, activity: Activity) -> None:
        self.close_dialogs()
        self.activity.clear_notice()
        self.activities.append(activity)

    def show(self, dialog: Dialog) -> None:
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
        self.send(TableChanged(introduction, notice))

    def send(self, command: Command) -> None:
        self.follow_ups.append(command)

    def say(
        self, text: str, spoken: str = "", offer: Offer | None = None, lasting: bool = False
    ) -> None:
        """Show a notice on the top layer. On the table it goes once there was time to read it."""
        layer = self.layers[-1]
        layer.notice = Notice(text, offer)
        layer.agenda.cancel("notice")
        if self.dialogs:  # whose notices are read out as they appear
            return
        self.announce(spoken or text)
        if text and not lasting:
            reading = _GLANCE_MILLISECONDS + _MILLISECONDS_A_LETTER * len(text)
            layer.agenda.after("notice", reading, layer.clear_notice)

    def announce(self, words: str) -> None:
        """For a screen reader, which skips text that did not change."""
        self.announcement = f"{words}\u00a0" if words == self.announcement else words
