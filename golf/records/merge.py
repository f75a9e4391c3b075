"""Joins another device's state to this one's. An attempt is known by its key, so none doubles."""

from enum import Enum, auto
from typing import NamedTuple

from golf.engine.deal import HOLES
from golf.records.attempt import Attempt
from golf.records.course import Course, in_play
from golf.records.handover import Handover, course_so_far
from golf.records.ledger import Ledger
from golf.records.result import FINISHED
from golf.records.scorebook import Scorebook
from golf.records.settings import Settings
from golf.records.state import State


class Fate(Enum):
    """What became of this device's round or course."""

    NONE = auto()  # there was none, or nothing in it to lose
    KEPT = auto()
    CARRIED_ON = auto()  # it now stands where the other device took it
    ENDED = auto()  # it was ended on the other device, and that result counts
    FILED = auto()  # it was over, and has left the table for the scorebook
    PARKED = auto()
    GIVEN_UP = auto()  # at the player's word, and with no loss recorded


class Offer(Enum):
    """What became of the file's round or course."""

    NONE = auto()  # it had none that was new here
    TAKEN = auto()
    DECLINED = auto()


class Change(NamedTuple):
    mine: Fate
    theirs: Offer


class Imported(NamedTuple):
    state: State
    added: int  # results
    withdrawn: int  # results whose round was reopened on the other device
    round: Change
    course: Change


class Plan:
    def __init__(self, mine: State, theirs: State) -> None:
        self.mine, self.theirs = mine, theirs
        self._ledger = Ledger(mine, theirs)
        keeping = Handover(mine, theirs, self._ledger, take_theirs=False)
        self.rounds_clash, self.courses_clash = keeping.rounds_clash, keeping.courses_clash

    @property
    def asks(self) -> bool:
        """Whether the player must choose between play under way here and the file's."""
        return self.rounds_clash or self.courses_clash

    def ended_there(self, attempt: Attempt) -> bool:
        """Whether the file has a finish for a round that is under way here."""
        result = self._ledger.result_for(attempt)
        return result is not None and result.outcome == FINISHED

    def outcome(self, take_theirs: bool = False) -> Imported:
        handover = Handover(self.mine, self.theirs, self._ledger, take_theirs and self.asks)
        state = self._state(handover.table, handover.course)
        going_on = {each.key for each in in_play(state.table, state.course) if not each.is_over}
        counted = {key for key, result in self._ledger.log.items() if result.counts} - going_on
        before = self._ledger.counted_here
        return Imported(
            state,
            len(counted - before),
            len(before - counted),
            Change(self._fate_of_round(state), self._offer_of_round(state)),
            self._change_of_course(state, handover.has_their_course),
        )

    def _state(self, table: Attempt | None, course: Course | None) -> State:
        ledger, mine, theirs = self._ledger, self.mine, self.theirs
        kept = {attempt.key: attempt for attempt in in_play(table, course)}
        overruled = ledger.overruled
        for attempt in kept.values():
            if not attempt.is_over and (result := ledger.result_for(attempt)):
                overruled = overruled.plus(result)
        if course:
            on_card = [(hole, ledger.log.get(hole.key, hole)) for hole in course.holes]
            holes = tuple(logged if logged.counts else hole for hole, logged in on_card)
            course = course._replace(holes=holes, parked=self._updated(course.parked))
        book = Scorebook.of([r for key, r in ledger.log.items() if key not in kept], ledger.moves)
        book.extras = mine.book.extras.joined(theirs.book.extras)._replace(overruled=overruled)
        book.secret = mine.book.secret
        return State(self._updated(table), course, _settings(mine.settings, theirs.settings), book)

    def _updated(self, attempt: Attempt | None) -> Attempt | None:
        if attempt is None:
            return None
        record = self._ledger.log[attempt.key]
        attempt = attempt._replace(start=record.start)
        if attempt.is_over:
            return attempt._replace(
                rating=record.rating, last_active=record.ended, opponent=record.opponent
            )
        if opponent := attempt.opponent:
            has_met = self._ledger.has_met(attempt, opponent.name)
            attempt = attempt._replace(opponent=opponent._replace(is_rematch=has_met))
        if record.counts:  # so that it cannot end in the very way that is being overruled
            return attempt._replace(milliseconds=max(attempt.milliseconds, record.milliseconds + 1))
        return attempt

    def _fate_of_round(self, after: State) -> Fate:
        table = self.mine.table
        if table is None:
            return Fate.NONE
        if after.table and after.table.key == table.key:
            return Fate.KEPT if _is_same(table, after.table) else Fate.CARRIED_ON
        if any(table.key == each.key for each in in_play(None, after.course)):
            return Fate.PARKED
        if self._ledger.result_for(table):
            return Fate.FILED if table.is_over else Fate.ENDED
        if table.is_over:
            return Fate.NONE  # counted among the withdrawn
        is_free = table.is_droppable or (table.start.hole and not table.is_touched)
        return Fate.NONE if is_free else Fate.GIVEN_UP

    def _offer_of_round(self, after: State) -> Offer:
        mine, theirs = self.mine.table, self.theirs.table
        if after.table and not (mine and mine.key == after.table.key):
            return Offer.TAKEN
        if theirs is None or theirs.is_over or theirs.start.hole or not theirs.is_touched:
            return Offer.NONE
        is_twin = mine is not None and mine.key == theirs.key
        if self._ledger.result_for(theirs) or is_twin:
            return Offer.NONE
        return Offer.DECLINED

    def _change_of_course(self, state: State, has_theirs: bool) -> Change:
        before, after = course_so_far(self.mine), course_so_far(state)
        offer = Offer.TAKEN if has_theirs else Offer.NONE
        if before is None or after is None or len(before.holes) == HOLES:
            return Change(Fate.NONE, offer)
        if has_theirs:
            return Change(Fate.GIVEN_UP if self.courses_clash else Fate.NONE, offer)
        if len(after.holes) == HOLES:
            return Change(Fate.ENDED, offer)
        if len(after.holes) == len(before.holes) and _is_same(before.parked, after.parked):
            return Change(Fate.KEPT, Offer.DECLINED if self.courses_clash else offer)
        return Change(Fate.CARRIED_ON, offer)


def plan_import(mine: State, theirs: State) -> Plan:
    return Plan(mine, theirs)


def merged(mine: State, theirs: State) -> State:
    """Both logs, and the choice of round and course that ends nothing here."""
    return plan_import(mine, theirs).outcome().state


def _is_same(before: Attempt | None, after: Attempt | None) -> bool:
    return (before and (before.round, before.conceded)) == (after and (after.round, after.conceded))


def _settings(mine: Settings, theirs: Settings) -> Settings:
    if mine == Settings():
        return theirs
    return mine._replace(name=theirs.name) if mine.name is None else mine
