"""Which round and course stay in play when another device's state is imported."""

from golf.engine.deal import HOLES
from golf.records.attempt import Attempt
from golf.records.course import Course, finished_cards, in_play
from golf.records.ledger import Ledger, Log
from golf.records.result import FINISHED, Result, in_order
from golf.records.scorebook import Scorebook
from golf.records.state import State

__all__ = ["Handover", "Log", "course_so_far", "in_play", "rounds_to_keep"]


class Handover:
    """Wherever play here and the file's cannot both go on, `take_theirs` decides."""

    def __init__(self, mine: State, theirs: State, ledger: Ledger, take_theirs: bool) -> None:
        self._ledger, self._take_theirs = ledger, take_theirs
        self.rounds_clash = self.courses_clash = False
        self.has_their_course = False  # as opposed to this device's, however far it was carried
        self.course = self._choose_course(course_so_far(mine), course_so_far(theirs))
        self.table = self._choose_table(mine, theirs)

    # The course

    def _choose_course(self, mine: Course | None, theirs: Course | None) -> Course | None:
        if theirs and self._was_left_behind(theirs):
            theirs = None
        if mine and theirs and self._extends(mine, theirs):
            return _with_twin(mine, theirs)
        if mine and theirs and self._extends(theirs, mine):
            return _with_twin(theirs, mine)
        mine = mine and self._caught_up(mine)
        if theirs is None or (mine and not _is_under_way(theirs)):
            return mine
        if mine and _is_under_way(mine):
            self.courses_clash = True
            if not self._take_theirs:
                return mine
        self.has_their_course = True
        return theirs

    def _was_left_behind(self, course: Course) -> bool:
        """Whether the next hole of the file's course has since been played here."""
        if course.parked and self._ledger.result_for(course.parked):
            return True
        if not 0 < len(course.holes) < HOLES or (course.parked and course.parked.is_touched):
            return False
        last = self._ledger.log.get(course.holes[-1].key, course.holes[-1])
        return any(
            (result.deal, result.mode) == (course.next_deal, course.mode)
            and result.start.hole
            and result.outcome == FINISHED
            and in_order(result) > in_order(last)
            for result in self._ledger.log.values()
        )

    def _extends(self, later: Course, earlier: Course) -> bool:
        """Whether `later` holds all the play that `earlier` does."""
        behind = [hole.key for hole in later.holes[: len(earlier.holes)]]
        if later.link != earlier.link or behind != [hole.key for hole in earlier.holes]:
            return False
        hole = earlier.parked
        if hole is None:
            return True
        if later.parked and later.parked.key == hole.key:
            return _carries_on(later.parked, hole)
        if not hole.is_touched:
            return bool(later.parked or len(later.holes) > len(earlier.holes))
        return self._ended_later(hole)

    def _caught_up(self, course: Course) -> Course:
        """With what the other device played of it before going on to another course."""
        own = {each.key for each in (*course.holes, course.parked) if each}
        for card in finished_cards(self._ledger.log.values()):
            whole = course._replace(holes=card.holes, parked=None)
            if own & {hole.key for hole in card.holes} and self._extends(whole, course):
                return whole
        result = course.parked and self._ledger.result_for(course.parked)
        if not (course.parked and result and result.outcome == FINISHED):
            return course
        if not self._ended_later(course.parked):
            self.courses_clash = True
            if not self._take_theirs:
                return course
        return course._replace(holes=(*course.holes, result), parked=None)

    # The table

    def _choose_table(self, mine: State, theirs: State) -> Attempt | None:
        hole = self.course and self.course.parked
        at_hole = bool(mine.table and mine.table.start.hole)
        here = hole if at_hole else _unfinished(mine.table)
        there = _unfinished(theirs.table)
        if there and (there.start.hole or there.is_droppable or self._ledger.result_for(there)):
            there = None
        table = self._choose_round(here, there)
        if table is None or (table.is_droppable and not table.start.hole):
            follows_them = hole and theirs.table and theirs.table.key == hole.key
            if follows_them and self.course != course_so_far(mine):
                table = hole
            else:
                table = self._finish_to_show(mine, theirs) or table
        if self.course and table and table.start.hole:
            holes = self.course.holes[:-1] if table.is_over else self.course.holes
            self.course = self.course._replace(holes=holes, parked=None)
        return table

    def _choose_round(self, here: Attempt | None, there: Attempt | None) -> Attempt | None:
        if here is None or (there and here.start.hole and not here.is_touched):
            return there
        if here.start.hole:
            return self._either(here, there) if there and there.is_touched else here
        if result := self._ledger.result_for(here):
            if self._is_overtaken(here, result):
                return there
            if result.outcome == FINISHED:
                return self._either(here, there)
        if there is None or here.is_droppable:
            return there or here
        if here.key != there.key:
            return self._either(here, there) if there.is_touched else here
        if _carries_on(here, there):
            return _joined(here, there)
        if _carries_on(there, here) or self._either(here, there) is there:
            return _joined(there, here)
        return _joined(here, there)

    def _either(self, here: Attempt, there: Attempt | None) -> Attempt | None:
        self.rounds_clash = True
        return there if self._take_theirs else here

    def _finish_to_show(self, mine: State, theirs: State) -> Attempt | None:
        """A finished round is counted after all others, so only the latest can be on the table."""
        tables = [mine.table]
        if theirs.table and theirs.table.key not in self._ledger.counted_here:
            tables.append(theirs.table)
        course = self.course
        last_hole = course.holes[-1].key if course and course.holes and not course.parked else None
        for table in tables:
            belongs = table and (not table.start.hole or table.key == last_hole)
            if table and belongs and table.is_over and self._ledger.is_latest(table):
                return table
        return None

    def _is_overtaken(self, attempt: Attempt, result: Result) -> bool:
        """Leaving a copy at the point where it was handed over does not end the round."""
        moves = self._ledger.moves.get(attempt.key)
        went_on = result.outcome == FINISHED or result.strokes < attempt.round.strokes
        went_on = went_on or moves not in (None, attempt.round.moves)
        return attempt.is_droppable or (went_on and self._ended_later(attempt))

    def _ended_later(self, attempt: Attempt) -> bool:
        """Whether the attempt has a result that was reached by playing on from where it stands."""
        result = self._ledger.result_for(attempt)
        if result is None:
            return False
        moves = self._ledger.moves.get(attempt.key)
        if moves is None:  # too old for its moves to be kept
            return (
                result.progress >= attempt.result.progress and result.ended >= attempt.last_active
            )
        return _leads_to(attempt, moves, result.undos, result.ended)


def rounds_to_keep(
    mine: State, theirs: State, my_log: Log, their_log: Log
) -> tuple[Attempt | None, Course | None]:
    """The choice that ends nothing here."""
    mine, theirs = (
        state._replace(book=Scorebook.of(list(log.values()), state.book.moves))
        for state, log in ((mine, my_log), (theirs, their_log))
    )
    handover = Handover(mine, theirs, Ledger(mine, theirs), take_theirs=False)
    return handover.table, handover.course


def course_so_far(state: State) -> Course | None:
    """The course, with a hole that is on the table put on its card or parked."""
    table, course = state.table, state.course
    return course.stepped_off(table) if course and table and table.start.hole else course


def _is_under_way(course: Course) -> bool:
    is_begun = bool(course.holes or (course.parked and course.parked.is_touched))
    return is_begun and len(course.holes) < HOLES


def _unfinished(table: Attempt | None) -> Attempt | None:
    return table if table and not table.is_over else None


def _carries_on(later: Attempt, earlier: Attempt) -> bool:
    return _leads_to(earlier, later.round.moves, later.undos, later.last_active)


def _leads_to(attempt: Attempt, moves: str, undos: int, at: int) -> bool:
    """Whether playing on could have given these moves. Each later undo excuses one difference."""
    played = attempt.round.moves
    undone = undos - attempt.undos if at >= attempt.last_active else 0
    return undos >= attempt.undos and moves.startswith(played[: max(0, len(played) - undone)])


def _with_twin(course: Course, other: Course) -> Course:
    if course.parked and other.parked and course.parked.key == other.parked.key:
        return course._replace(parked=_joined(course.parked, other.parked))
    return course


def _joined(kept: Attempt, twin: Attempt) -> Attempt:
    """Help and time that went into either copy of an attempt went into the attempt."""
    if twin.opponent and not kept.opponent:  # the first release saves none
        kept = kept._replace(opponent=twin.opponent, opponent_moves=twin.opponent_moves)
    return kept._replace(
        asked=kept.asked and twin.asked,
        milliseconds=max(kept.milliseconds, twin.milliseconds),
        hints=max(kept.hints, twin.hints),
        undos=max(kept.undos, twin.undos),
        rating=kept.rating.filled_from(twin.rating),
        rival=kept.rival or twin.rival,
    )
