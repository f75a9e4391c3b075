"""What can be asked of the page. A command that only one dialog or activity knows is in its file.

Markup names a command after its class: `data-action="undo-moves" data-value="3"` is `UndoMoves(3)`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, dataclass_transform

from golf.engine.addresses import Address
from golf.engine.rules import MODES, Mode

NAMED: dict[str, type["Command"]] = {}
_READERS: dict[object, Callable[[str], object]] = {
    str: str,
    int: int,
    bool: lambda text: text.lower() == "true",
    Mode: MODES.__getitem__,
}


@dataclass_transform()
class Command:
    """Each subclass is a dataclass."""

    action: ClassVar[str]
    kinds: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        cls.action = re.sub(r"\B([A-Z])", r"-\1", cls.__name__).lower()
        cls.kinds = cls.__annotations__
        if NAMED.setdefault(cls.action, cls) is not cls:
            raise TypeError(f"two commands are called {cls.__name__}")

    def __new__(cls, *values: Any, **named: Any) -> Self:
        # On first use: making all ninety at once would add about 5% to every start.
        if "__dataclass_fields__" not in vars(cls):
            dataclass(cls)
        return super().__new__(cls)


def read_command(action: str, *texts: str) -> Command:
    kind = NAMED[action]
    readers = (_READERS[each] for each in kind.kinds.values())
    return kind(*(read(text) for read, text in zip(readers, texts, strict=True)))


# From the browser itself


class PageOpened(Command):
    """The first command, with the address and any tap that waited for Python."""

    query: str
    fragment: str
    held_move: str | None


class Wake(Command):
    """The alarm rang: a timer may be due, or background work may go on."""


class Call(Command):
    """What a timer or a finished job does."""

    action_due: Callable[[], None]


class StorageChanged(Command): ...


class Say(Command):
    text: str


# On the table


class Move(Command):
    move: str


class Draw(Command):
    """The Draw Card button."""


class DropElsewhere(Command):
    """A dragged card was let go away from the foundation."""

    move: str


class Undo(Command): ...


class UndoMoves(Command):
    count: int


class Redo(Command): ...


class AskHint(Command): ...


class AcceptOffer(Command):
    """The button beside a notice, such as a hint's offer to undo."""


class TableChanged(Command):
    """The player's own round was replaced, or changed other than by playing."""

    introduction: str  # for a screen reader
    notice: str


class TogglePause(Command): ...


class Returned(Command):
    """The player has opened the page, or come back to its tab."""


class Rated(Command):
    """The best score, par or an opponent’s score on a deal has just become known."""

    deal: int


class StepThrough(Command):
    """Forwards or backwards through whatever is being shown."""

    by: int


class FocusCard(Command):
    """Along the columns and the stock."""

    by: int


class FocusEnd(Command):
    is_last: bool


# Opening and closing


class Back(Command): ...


class Show(Command):
    dialog: str


class ShowCard(Command):
    """A finished course's scorecard."""

    key: str  # of the result that completed a course


class SetSetting(Command):
    name: str
    value: str


class OpenReview(Command):
    key: str  # of a result


class WatchRival(Command):
    key: str  # of a result


class OpenPuzzle(Command):
    code: str


class OpenLesson(Command): ...


# Leaving the round


class FollowLink(Command):
    """The address bar names something."""

    text: str


class OpenCode(Command):
    """Like a link, except that a finished round on the table starts over."""

    address: Address


class PlayAgain(Command):
    """`OpenCode`, for a button."""

    fragment: str


class Deal(Command):
    mode: Mode


class TakeOn(Command):
    """A new deal against another opponent."""

    opponent: str


class PlayDaily(Command):
    """Today's, whichever day it is by then."""

    mode: Mode


class NewCourse(Command):
    mode: Mode


class ReplayCourse(Command):
    fragment: str


class Restart(Command):
    mode: Mode


class NextHole(Command): ...


class Concede(Command): ...


# Sharing and keeping


class ShareDeal(Command): ...


class ShareResult(Command):
    key: str


class ShareCourse(Command):
    key: str  # of the result that completed it


class CopyByHand(Command):
    """The clipboard refused, so show the text for the player to copy."""

    text: str


class Export(Command): ...


class SendExport(Command):
    """To the share sheet."""


class ChooseFile(Command): ...


class Import(Command):
    data: bytes | None  # None if the file could not be read


class Erase(Command): ...


class DealtUnasked(Command):
    """The game dealt by itself, as on a first visit or after Erase."""
