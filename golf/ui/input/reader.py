"""From what the browser reports to the command that the player meant."""

from typing import Literal, NamedTuple

from golf.engine.cards import Card
from golf.ui.app import App, Dialog
from golf.ui.commands import Back, Command, DropElsewhere, Move, TogglePause, read_command
from golf.ui.dialogs.simple import Pause
from golf.ui.drawing.scene import Scene, flag
from golf.ui.input import gestures, keys
from golf.ui.input.gestures import Press, Sample
from golf.ui.input.keys import Ignore, Key
from golf.ui.input.taps import TapGuard
from golf.ui.ports import Box
from golf.ui.views.board import CARD_IDS

_OWN_CLICK_MILLISECONDS = 500  # for a browser to follow a release with its click
_CARDS, BACKDROP = "cards", "backdrop"


class Control(NamedTuple):
    """What lies under a pointer: a command's name and value, or else a name for the thing."""

    action: str | None = None
    value: str | None = None
    other: str = ""


class PointerDown(Command):
    pointer: int
    at: Sample
    control: Control


class PointerMove(Command):
    pointer: int
    at: Sample
    phase: Literal["move", "up", "cancel"]


class PointersLost(Command):
    """No pointer is down any more, though the page may never hear of its release."""


class Click(Command):
    control: Control
    at: Sample | None  # None from a keyboard or a script


class FieldChanged(Command):
    """An input has a new value, or a form was sent."""

    name: str
    texts: tuple[str, ...]


class Dismissed(Command):
    """A dialog has closed. The browser does that by itself for a phone's Back."""

    name: str


class _Held:
    """A pointer that is down, on a card or elsewhere."""

    def __init__(self, at: Sample, control: Control) -> None:
        self.press, self.control = Press(at), control
        self.move = control.value if control.action == Move.action else None
        self.dragged: tuple[Card, Box] | None = None  # and where it lay
        self.is_multi_touch = False


class Input:
    def __init__(self, app: App) -> None:
        self._app = app
        self._held: dict[int, _Held] = {}
        self._guard = TapGuard(app.ports.clock)
        self._dodged: tuple[Dialog, float] | None = None  # a question, and how far it was moved
        self._handled_release: Sample | None = None  # its click is to be ignored
        self._is_clicking = False  # we sent a click: browsers make none with two fingers down
        self._pressed = Control()
        self._is_called_off = False  # as by Escape in a drag, so its click must do nothing
        self.is_by_pointer = True  # the last input was, so the focus ring is hidden

    def command_for(self, event: Command) -> Command | None:
        """Anything that is already a command passes through."""
        match event:
            case PointerDown(pointer, at, control):
                return self._pointer_down(pointer, at, control)
            case PointersLost():
                self._call_off()
                return None
            case PointerMove(pointer, at, phase):
                return self._pointer_moved(pointer, at, phase) if pointer in self._held else None
            case Click(control, at):
                return self._click(control, at)
            case FieldChanged(name, texts):
                return read_command(name, *texts)
            case Dismissed(name):
                is_top = self._app.dialogs and self._app.dialogs[-1].name == name
                return Back() if is_top else None
            case Key():
                return self._key(event)
        return event

    def note_drawn(self) -> None:
        """A question can be measured only now, and may then have to move."""
        self._guard.note_drawn()
        top = self._app.top
        if not (isinstance(top, Dialog) and top.harmful_answer):
            self._dodged = None
        elif not (self._dodged and self._dodged[0] is top):
            answer = self._app.ports.screen.box(top.harmful_answer)
            self._dodged = top, self._guard.dodge(answer) if self.is_by_pointer else 0

    def scene(self) -> Scene:
        """What pointers add to the page."""
        scene: Scene = {"root": {"data-by-pointer": flag(self.is_by_pointer)}}
        if self._dodged and self._dodged[0] is self._app.top:
            question, pixels = self._dodged
            scene[question.name] = {"--dodge": f"{pixels:.0f}px"}
        for held in self._held.values():
            if held.dragged and held.dragged[0] == self._movable(held.move):
                x, y = held.press.offset
                place = {"--drag-x": f"{x:.0f}px", "--drag-y": f"{y:.0f}px"}
                scene[CARD_IDS[held.dragged[0]]] = {"data-dragged": "", **place}
                scene["root"]["data-spilling"] = ""
        return scene

    def _pointer_down(self, pointer: int, at: Sample, control: Control) -> Command | None:
        """Ignores the second half of a double tap, or the browser would move the focus to it."""
        self.is_by_pointer, self._handled_release, self._pressed = True, None, control
        self._is_called_off = False
        self._held[pointer] = _Held(at, control)
        for held in self._held.values():
            held.is_multi_touch |= len(self._held) > 1
        if not self._guard.is_second_half(at, None):
            self._app.motion.stop_celebrating()
        return Ignore() if self._guard.is_second_half(at, self._target(control)) else None

    def _call_off(self) -> None:
        self._is_called_off |= bool(self._held)
        self._held.clear()

    def _pointer_moved(self, pointer: int, at: Sample, phase: str) -> Command | None:
        held = self._held[pointer] if phase == "move" else self._held.pop(pointer)
        held.press.add(at)
        if not held.dragged and held.press.reach > gestures.DRAG_PIXELS:
            card = self._movable(held.move)
            held.dragged = card and (card, self._app.ports.screen.box(CARD_IDS[card]))
        return self._release(held) if phase == "up" else None

    def _release(self, held: _Held) -> Command | None:
        press, screen = held.press, self._app.ports.screen
        is_tap = press.reach <= gestures.SLIDE_PIXELS
        if held.move is None and not held.is_multi_touch:  # the browser will make a click of it
            return None
        self._handled_release = press.end
        if held.is_multi_touch and press.is_long and is_tap:  # a thumb that was only resting
            return None
        if held.move is None:
            if is_tap and self._is_meant(press.start, held.control):
                self._is_clicking = True
                screen.click_at(press.start.x, press.start.y)
            return None
        if self._app.dialogs or not self._is_meant(press.start, held.control):
            return None
        if is_tap:
            return Move(held.move)
        if not held.dragged or held.dragged[0] != self._movable(held.move):
            return None
        plays = press.plays(held.dragged[1], screen.box("foundation"))
        return Move(held.move) if plays else DropElsewhere(held.move)

    def _click(self, control: Control, at: Sample | None) -> Command | None:
        if at is None:
            self.is_by_pointer, self._is_clicking = self._is_clicking, False
        elif self._is_called_off and control == self._pressed:
            self._is_called_off = False
            return Ignore()
        elif self._follows_handled_release(at) or not self._is_meant(at, control):
            return Ignore()
        if control.other == BACKDROP:  # not if a drag that selected text merely ended there
            return Back() if self._pressed == control else None
        texts = () if control.value is None else (control.value,)
        return read_command(control.action, *texts) if control.action else None

    def _follows_handled_release(self, click: Sample) -> bool:
        release = self._handled_release
        return release is not None and click.time - release.time < _OWN_CLICK_MILLISECONDS

    def _key(self, key: Key) -> Command | None:
        app = self._app
        self.is_by_pointer = self._is_clicking = False
        app.focus.card = key.move or app.focus.card
        app.motion.stop_celebrating()
        if key.key in ("Enter", "Escape") and key.is_repeat:
            return Ignore()
        if key.key == "Escape" and any(held.move for held in self._held.values()):
            self._call_off()
            return Ignore()
        if key.key == "Escape":
            return Back()
        command = keys.command_for(key, app.game.mode, app.game.settings.shortcuts)
        resumes = isinstance(command, TogglePause | Ignore) and isinstance(app.top, Pause)
        return command if resumes or not app.dialogs else None

    def _is_meant(self, at: Sample, control: Control) -> bool:
        return self._guard.lets_through(at, self._target(control))

    def _target(self, control: Control) -> object:
        """All the cards are one target, so that quick play loses nothing."""
        top = self._app.top
        return top, top.prompt, _CARDS if control.action == Move.action else control

    def _movable(self, move: str | None) -> Card | None:
        board = self._app.activity.board()
        is_live = move and board.is_live and not board.round.is_over and not self._app.dialogs
        return board.round.position.card_for(move) if move and is_live else None
