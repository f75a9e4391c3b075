"""Everything that is kept: in storage, or in an export."""

import json
from collections.abc import Sequence
from copy import copy
from typing import Any, NamedTuple, TypeVar

from golf.engine.addresses import PuzzleCode
from golf.game.book import Book
from golf.game.played import Played, read_line, write_line
from golf.game.settings import Settings
from golf.game.training import Mistake, Puzzles, Standing, latest_mistakes

VERSION = 4
T = TypeVar("T")
_MOST_BRACKETS = 300  # a save has about 100


class Seat(NamedTuple):
    """The round on the table, with what matters only while it is there."""

    played: Played
    undone: str = ""
    opponent_moves: str = ""  # empty until they are worked out
    is_paused: bool = False


class Visits(NamedTuple):
    """About this device, and in no export. Days are ordinals, as `date` counts them."""

    secret: int = 0  # see `sharing.address_tag`
    last_day: int = 0
    backup_day: int = 0  # of the last export, or advice to make one


class Contents(NamedTuple):
    """What an export holds, or a save of an earlier version."""

    rounds: Sequence[Played]
    puzzles: dict[PuzzleCode, Standing]
    mistakes: Sequence[Mistake] = ()
    settings: Settings = Settings()
    seat: Seat | None = None


class Save:
    def __init__(self) -> None:
        self.book = Book()
        self.puzzles = Puzzles()
        self.mistakes: tuple[Mistake, ...] = ()
        self.settings = Settings()
        self.seat: Seat | None = None
        self.visits = Visits()

    @property
    def contents(self) -> Contents:
        rounds, puzzles = self.book.rounds(), self.puzzles.standings
        return Contents(rounds, puzzles, self.mistakes, self.settings, self.seat)

    def copy(self) -> "Save":
        twin = copy(self)
        twin.book = Book(self.book.pages.texts)
        twin.puzzles = Puzzles(self.puzzles.pages.texts)
        return twin

    def unite(self, theirs: Contents) -> list[Played]:
        """Adds their rounds, puzzles and mistakes. Gives the rounds that are new or further on."""
        self.book.read_all()  # which is quicker than a search for each deal
        self.puzzles.unite(theirs.puzzles)
        self.mistakes = latest_mistakes([*self.mistakes, *theirs.mistakes])
        return self.book.unite(theirs.rounds)


def write_seat(seat: Seat) -> dict[str, Any]:
    return {
        "round": write_line(seat.played),
        "undone": seat.undone,
        "opponent_moves": seat.opponent_moves,
        "paused": seat.is_paused,
    }


def read_seat(plain: Any) -> Seat:
    """Raises ValueError."""
    played = read_line(field(plain, "round", str))
    undone, theirs = field(plain, "undone", str), field(plain, "opponent_moves", str)
    return checked_seat(Seat(played, undone, theirs, field(plain, "paused", bool)))


def checked_seat(seat: Seat) -> Seat:
    """Raises ValueError unless all its moves can be played."""
    round = seat.played.round
    if round is None or seat.played.friend is not None:
        raise ValueError("the round on the table is unreadable")
    round.play(seat.undone)
    round.rewound(0).play(seat.opponent_moves)
    return seat


def read_json(text: str) -> dict[str, Any]:
    """The object that a text begins with. Raises ValueError."""
    plain = None if _is_too_nested(text) else json.JSONDecoder().raw_decode(text)[0]
    if not isinstance(plain, dict):
        raise ValueError("it is not an object")
    return plain


def field(plain: Any, name: str, kind: type[T]) -> T:
    """Raises ValueError."""
    value = plain.get(name) if isinstance(plain, dict) else None
    if type(value) is not kind:
        raise ValueError(f"“{name}” is missing or unreadable")
    return value


def lines_in(plain: Any, name: str) -> list[str]:
    """Raises ValueError."""
    lines = field(plain, name, list)
    if not all(isinstance(line, str) for line in lines):
        raise ValueError(f"“{name}” is unreadable")
    return lines


def _is_too_nested(text: str) -> bool:
    """Python's JSON reader would overflow the browser's stack, which nothing can catch."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    return outside_strings.count("{") + outside_strings.count("[") > _MOST_BRACKETS
