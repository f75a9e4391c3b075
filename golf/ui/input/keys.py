"""From a key to a command."""

from typing import Literal

from golf.engine.rules import COLUMN_MOVES, DRAW, Mode
from golf.ui.commands import (
    AskHint,
    Command,
    FocusCard,
    FocusEnd,
    Move,
    PlayDaily,
    Redo,
    Show,
    StepThrough,
    TogglePause,
    Undo,
)

_ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Key(Command):
    key: str  # what it types
    code: str  # where it is on the keyboard
    modifiers: frozenset[str]  # of "control" (or ⌘), "alt" and "shift"
    is_repeat: bool
    place: Literal["cards", "field", "page"]  # of the focus; a field keeps its arrow keys
    move: str | None  # whose button has the focus


class Ignore(Command):
    """Input that is ours, and so must not reach the browser, but does nothing."""


class DescribeTable(Command):
    """For a screen reader: the pile, the stock and what can be played."""


def command_for(key: Key, mode: Mode, has_shortcuts: bool) -> Command | None:
    letter = _letter(key)
    if key.modifiers - {"shift"}:
        if letter != "z" or "alt" in key.modifiers:
            return None
        return Redo() if "shift" in key.modifiers else Undo()
    if key.key in (*_ARROWS, "Home", "End"):
        return _focus_command(key)
    only_asks = letter == "t" and key.place == "cards"  # harmless, so it is never switched off
    shortcut = _shortcut(letter, mode) if has_shortcuts or only_asks else None
    if shortcut and key.is_repeat and not isinstance(shortcut, Undo | Redo):
        return Ignore()
    return shortcut


def _letter(key: Key) -> str:
    """What is printed on the key: AZERTY types & for 1, and Russian types ы for S."""
    if key.code.startswith("Digit") and key.key != "?":
        return key.code.removeprefix("Digit")
    if key.code.startswith("Key") and not (len(key.key) == 1 and key.key.isascii()):
        return key.code.removeprefix("Key").lower()
    return key.key.lower()


def _focus_command(key: Key) -> Command | None:
    if key.place == "field":
        return None
    if key.key not in _ARROWS:
        return FocusEnd(key.key == "End")
    return FocusCard(_ARROWS[key.key]) if key.place == "cards" else StepThrough(_ARROWS[key.key])


def _shortcut(letter: str, mode: Mode) -> Command | None:
    if letter in COLUMN_MOVES:
        return Move(letter)
    shortcuts = {
        "s": Move(DRAW),
        "u": Undo(),
        "r": Redo(),
        "h": AskHint(),
        "t": DescribeTable(),
        "n": Show("chooser"),
        "d": PlayDaily(mode),
        "p": TogglePause(),
        "?": Show("shortcuts"),
    }
    return shortcuts.get(letter)
