"""What the functions of this package need of a game, and what a game needs of its device."""

from datetime import date
from typing import NamedTuple, Protocol, TypeVar

from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.records.attempt import Attempt
from golf.records.course import Course
from golf.records.result import Rating, Result
from golf.records.scorebook import Scorebook
from golf.records.settings import Settings

Record = TypeVar("Record", Attempt, Result)


class Device(Protocol):
    def now(self) -> int:
        """Seconds since 1970, by a clock that may be changed."""

    def ticks(self) -> int:
        """Milliseconds, by a clock that only runs forwards."""

    def today(self) -> date: ...

    def pick(self, choices: range) -> int: ...


class Finding(NamedTuple):
    """Something about a deal that was worked out in the background."""

    deal: int
    mode: Mode
    rating: Rating = Rating()
    opponent: tuple[str, Round] | None = None  # a name, and the round that they played

    def added_to(self, record: Record) -> Record:
        if (record.deal, record.mode.wraps) != (self.deal, self.mode.wraps):
            return record
        record = record._replace(rating=record.rating.filled_from(self.rating))
        if not (self.opponent and record.opponent):
            return record
        name, played = self.opponent
        if (record.opponent.name, record.mode) != (name, self.mode):
            return record
        record = record._replace(opponent=record.opponent._replace(strokes=played.strokes))
        if isinstance(record, Attempt):  # a filed result needs only their score
            return record._replace(opponent_moves=played.moves)
        return record


class GameState(Protocol):
    """The part of `Game` that the modules beside it use, so that they need not import it."""

    table: Attempt
    course: Course | None
    settings: Settings
    book: Scorebook
    device: Device

    def amend(self, finding: Finding) -> None: ...

    def meet_rival(self) -> None: ...
