"""An import: joins the file's state with this device's.

`Ledger` makes one log of both devices' results, `carrying_on` picks the course and the round that
stay in play, and `Plan.outcome` builds the new state from those. Throughout, "mine" and "here" are
this device, and "theirs" and "there" are the file.
"""

from typing import NamedTuple

from golf.records.attempt import Attempt
from golf.records.carrying_on import Change, Fate, Offer, decide_course, decide_round
from golf.records.course import Course, in_play
from golf.records.ledger import Ledger
from golf.records.result import Result
from golf.records.scorebook import Scorebook
from golf.records.settings import NEWCOMER, Settings
from golf.records.state import State

# `Change`, `Fate` and `Offer` are released names here, and are defined in `carrying_on`.
__all__ = ["Change", "Fate", "Imported", "Offer", "Plan", "Replaced", "merged", "plan_import"]


class Replaced(NamedTuple):
    """An ending that either device counted, and the one that now counts in its place."""

    old: Result
    new: Result


class Imported(NamedTuple):
    state: State
    added: int  # results
    withdrawn: int  # results whose round was reopened on the other device
    round: Change
    course: Change
    replaced: tuple[Replaced, ...] = ()


class Plan:
    """An import that is worked out but changes nothing yet, so the player can be asked first."""

    def __init__(self, mine: State, theirs: State) -> None:
        self.mine, self.theirs = mine, theirs
        self._ledger = ledger = Ledger(mine, theirs)
        self._course = decide_course(mine, theirs, ledger, take_theirs=False)
        self._round = decide_round(mine, theirs, ledger, self._course.course, take_theirs=False)
        self.rounds_clash, self.courses_clash = self._round.is_clash, self._course.is_clash

    @property
    def asks(self) -> bool:
        """Whether the player must choose between play under way here and the file's."""
        return self.rounds_clash or self.courses_clash

    def ended_there(self, attempt: Attempt) -> bool:
        """Whether the file has an ending for a round that is under way here."""
        return self._ledger.result_for(attempt) is not None

    def outcome(self, take_theirs: bool = False) -> Imported:
        mine, theirs, ledger = self.mine, self.theirs, self._ledger
        course, round_ = self._course, self._round
        if take_theirs and self.asks:
            course = decide_course(mine, theirs, ledger, take_theirs)
            round_ = decide_round(mine, theirs, ledger, course.course, take_theirs)
        counted = {key for key, result in ledger.log.items() if result.counts}
        return Imported(
            self._state(round_.table, course.course),
            len(counted - ledger.counted_here.keys()),
            len(ledger.counted_here.keys() - counted),
            Change(round_.mine, round_.theirs),
            Change(course.mine, course.theirs),
            self._replaced(),
        )

    def _replaced(self) -> tuple[Replaced, ...]:
        log, replaced = self._ledger.log, {}
        for counted in (self._ledger.counted_there, self._ledger.counted_here):
            for key, old in counted.items():
                new = log[key]
                if new.counts and (old.outcome, old.strokes) != (new.outcome, new.strokes):
                    replaced[key] = Replaced(old, new)
        return tuple(replaced.values())

    def _state(self, table: Attempt | None, course: Course | None) -> State:
        mine, theirs, ledger = self.mine, self.theirs, self._ledger
        if course and table and table.start.hole:
            holes = course.holes[:-1] if table.is_over else course.holes
            course = course._replace(holes=holes, parked=None)
        table = self._with_ledger_facts(table)
        course = course and course._replace(parked=self._with_ledger_facts(course.parked))
        unfiled = {each.key for each in in_play(table, course) if not each.other_ending}
        book = Scorebook.of([result for key, result in ledger.log.items() if key not in unfiled])
        book.extras = mine.book.extras.joined(theirs.book.extras)
        book.keep(
            beaten=ledger.beaten, friends=book.extras.friends.without_own(ledger.log.values())
        )
        book.secret = mine.book.secret
        return State(table, course, _settings(mine.settings, theirs.settings), book)

    def _with_ledger_facts(self, attempt: Attempt | None) -> Attempt | None:
        """With what the other device knew of it: its marks, rating, opponent and other ending."""
        if attempt is None:
            return None
        ledger, record = self._ledger, self._ledger.log[attempt.key]
        attempt = attempt._replace(
            start=record.start,
            undone_endings=record.undone_endings,
            other_ending=ledger.other_ending(attempt),
        )
        if record.counts:
            is_same = len({each and each.name for each in (attempt.opponent, record.opponent)}) == 1
            return attempt._replace(
                rating=record.rating,
                last_active=record.ended,
                opponent=record.opponent,
                opponent_moves=attempt.opponent_moves if is_same else "",
            )
        # Abandoned there at 40 s and resumed here, it must not be abandoned at 40 s again: that
        # would look like the ending that was just withdrawn, and the next import would drop it.
        times = [left.milliseconds + 1 for left in ledger.left_behind if left.key == attempt.key]
        attempt = attempt._replace(milliseconds=max([attempt.milliseconds, *times]))
        if opponent := attempt.opponent:
            has_met = ledger.has_met(attempt, opponent.name)
            return attempt._replace(opponent=opponent._replace(is_rematch=has_met))
        return attempt


def plan_import(mine: State, theirs: State) -> Plan:
    return Plan(mine, theirs)


def merged(mine: State, theirs: State) -> State:
    """An import that asks nothing: in a clash, this device's round and course stay."""
    return plan_import(mine, theirs).outcome().state


def _settings(mine: Settings, theirs: Settings) -> Settings:
    if mine in (Settings(), NEWCOMER):
        return theirs
    return mine._replace(name=theirs.name) if mine.name is None else mine
