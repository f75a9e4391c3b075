"""Which round and which course stay in play after an import.

One copy carries on unasked if its moves, or its holes, continue the other's. Any other two that
are under way clash, and `take_theirs` is the player's answer.
"""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from golf.engine.deal import HOLES
from golf.records.attempt import Attempt, continues
from golf.records.course import Course, finished_cards
from golf.records.endings import ending, was_undone
from golf.records.ledger import Ledger
from golf.records.result import FINISHED, Result
from golf.records.state import State, course_so_far


class Fate(Enum):
    """What became of this device's round or course."""

    NONE = auto()  # there was none, or nothing in it to lose
    KEPT = auto()
    CARRIED_ON = auto()  # it now stands where the other device took it
    ENDED = auto()  # it was ended on the other device, and that result counts
    FILED = auto()  # it was over, and has left the table for the scorebook
    PARKED = auto()
    GIVEN_UP = auto()  # the player chose the file's instead; no loss is recorded


class Offer(Enum):
    """What became of the file's round or course."""

    NONE = auto()  # it had none that was new here
    TAKEN = auto()
    DECLINED = auto()


class Change(NamedTuple):
    mine: Fate
    theirs: Offer


class RoundDecision(NamedTuple):
    table: Attempt | None
    mine: Fate
    theirs: Offer = Offer.NONE
    is_clash: bool = False


class CourseDecision(NamedTuple):
    course: Course | None  # with no hole on the table, as `course_so_far` gives it
    mine: Fate
    theirs: Offer = Offer.NONE
    is_clash: bool = False


# An attempt that is under way on one device, and has ended on the other


def _new_ending(attempt: Attempt | None, ledger: Ledger) -> Result | None:
    """An attempt's ending, unless the player undid it or has already chosen to play on."""
    result = attempt and ledger.result_for(attempt)
    if not (attempt and result) or was_undone(result):
        return None
    is_known = attempt.other_ending and ending(attempt.other_ending) == ending(result)
    return None if is_known else result


def _has_ended(attempt: Attempt, ledger: Ledger) -> bool:
    """Whether the file's unfinished attempt has an ending that counts, and so is not taken.

    It is still taken if the player chose to play on despite that ending, and this device has no
    result for it.
    """
    result = ledger.result_for(attempt)
    plays_on = attempt.other_ending and attempt.key not in ledger.counted_here
    return result is not None and not (was_undone(result) or plays_on)


def _with_most_help(kept: Attempt, other_copy: Attempt) -> Attempt:
    """With the greater time, hints and undos of two copies, so an import hides no help."""
    if kept.key != other_copy.key:
        return kept
    if other_copy.opponent and not kept.opponent:  # the first release saves none
        kept = kept._replace(opponent=other_copy.opponent, opponent_moves=other_copy.opponent_moves)
    return kept._replace(
        asked=kept.asked and other_copy.asked,
        milliseconds=max(kept.milliseconds, other_copy.milliseconds),
        hints=max(kept.hints, other_copy.hints),
        undos=max(kept.undos, other_copy.undos),
        rating=kept.rating.filled_from(other_copy.rating),
    )


# The course


def decide_course(mine: State, theirs: State, ledger: Ledger, take_theirs: bool) -> CourseDecision:
    before, there = course_so_far(mine), course_so_far(theirs)
    hole = before and before.parked
    result = _new_ending(hole, ledger)
    is_disputed = bool(hole and result and not continues(result, hole))
    keeps_hole = not result or (is_disputed and not take_theirs)
    here = before and _brought_up_to_date(before, ledger, keeps_hole)
    if there:
        is_open = not (there.parked and _has_ended(there.parked, ledger))
        there = _brought_up_to_date(there, ledger, is_open)
        if not (is_open or (here and _holes_continue(there, here))):
            there = None  # an old copy of a course that has since gone on, or been given up

    if here and there and _holes_continue(here, there):
        kept = _with_parked_hole_joined(here, there)
    elif here and there and _holes_continue(there, here):
        kept = _with_parked_hole_joined(there, here)
    elif there is None or (here and not _is_under_way(there)):
        return CourseDecision(here, _fate_of_course(before, here), is_clash=is_disputed)
    elif here is None or not _is_under_way(here):
        is_finished = _fate_of_course(before, here) is Fate.ENDED
        fate = Fate.ENDED if is_finished else Fate.NONE
        return CourseDecision(there, fate, Offer.TAKEN, is_disputed)
    elif take_theirs:
        return CourseDecision(there, Fate.GIVEN_UP, Offer.TAKEN, is_clash=True)
    else:
        return CourseDecision(here, _fate_of_course(before, here), Offer.DECLINED, is_clash=True)
    return CourseDecision(kept, _fate_of_course(before, kept), is_clash=is_disputed)


def _brought_up_to_date(course: Course, ledger: Ledger, keeps_hole: bool) -> Course:
    """With the endings that count on its card, and with the holes that finished it elsewhere."""
    logged = (ledger.log[hole.key] for hole in course.holes)
    holes, parked = tuple(takewhile(lambda hole: hole.counts, logged)), course.parked
    if len(holes) < len(course.holes):  # its last finish was undone
        parked = None
    elif parked and not keeps_hole:
        result, parked = ledger.log[parked.key], None
        holes += (result,) * (result.outcome == FINISHED)
    updated = course._replace(holes=holes, parked=parked)
    own = {each.key for each in (*course.holes, course.parked) if each}
    on_course = (result for result in ledger.log.values() if result.deal // 10 == course.number)
    for card in finished_cards(on_course):
        whole = course._replace(holes=card.holes, parked=None)
        if card.holes[0].key in own and _holes_continue(whole, updated):
            return whole
    return updated


def _holes_continue(later: Course, earlier: Course) -> bool:
    """Whether `later` has all of `earlier`'s holes, and the moves of its parked hole."""
    count, hole = len(earlier.holes), earlier.parked
    keys = [each.key for each in later.holes[:count]]
    if later.link != earlier.link or keys != [each.key for each in earlier.holes]:
        return False
    if hole is None:
        return True
    same_hole = later.holes[count] if len(later.holes) > count else later.parked
    if isinstance(same_hole, Result) and was_undone(same_hole):
        return True  # the course went on from a finish that this copy undid
    return same_hole is not None and (not hole.is_touched or continues(same_hole, hole))


def _with_parked_hole_joined(course: Course, other: Course) -> Course:
    if course.parked and other.parked:
        return course._replace(parked=_with_most_help(course.parked, other.parked))
    return course


def _is_under_way(course: Course) -> bool:
    is_begun = bool(course.holes or (course.parked and course.parked.is_touched))
    return is_begun and len(course.holes) < HOLES


def _fate_of_course(before: Course | None, after: Course | None) -> Fate:
    if before is None or after is None or len(before.holes) == HOLES:
        return Fate.NONE
    if len(after.holes) == HOLES:
        return Fate.ENDED
    was, now = ((len(each.holes), each.parked and each.parked.round) for each in (before, after))
    return Fate.KEPT if was == now else Fate.CARRIED_ON


# The table


def decide_round(
    mine: State, theirs: State, ledger: Ledger, course: Course | None, take_theirs: bool
) -> RoundDecision:
    """`course` is the one that stays."""
    there = theirs.table
    if there and (there.is_over or there.start.hole or there.is_droppable):
        there = None
    if there and _has_ended(there, ledger):
        there = None
    own = _own_round(mine.table, ledger, course, take_theirs)
    decision = _choose_round(own, there, take_theirs) if there else own
    if decision.table and not _is_free_to_leave(decision.table):
        return decision

    fate = Fate.NONE if decision.table else decision.mine  # an untouched deal is no loss
    hole = course and course.parked
    is_at_their_hole = hole and theirs.table and theirs.table.key == hole.key
    if is_at_their_hole and course != course_so_far(mine):
        return decision._replace(table=hole, mine=fate, theirs=Offer.TAKEN)
    if mine.table and _may_show_finish(mine.table, ledger, course):
        return decision._replace(table=mine.table, mine=Fate.KEPT)
    finish = theirs.table
    is_new = finish and finish.key not in ledger.counted_here and not finish.other_ending
    if finish and is_new and _may_show_finish(finish, ledger, course):
        return decision._replace(table=finish, mine=fate, theirs=Offer.TAKEN)
    return decision


def _own_round(
    table: Attempt | None, ledger: Ledger, course: Course | None, take_theirs: bool
) -> RoundDecision:
    """What is left under way here, before the file's round is looked at."""
    if table is None:
        return RoundDecision(None, Fate.NONE)
    has_ended = ledger.result_for(table) is not None
    if table.start.hole and course and course.parked and not table.is_over:
        is_same = (course.parked.key, course.parked.round) == (table.key, table.round)
        return RoundDecision(course.parked, Fate.KEPT if is_same else Fate.NONE)
    if table.is_over:
        return RoundDecision(None, Fate.FILED if has_ended else Fate.NONE)
    if table.start.hole:
        return RoundDecision(None, Fate.ENDED if has_ended else Fate.NONE)
    result = _new_ending(table, ledger)
    is_clash = result is not None and not continues(result, table)
    if result is None or (is_clash and not take_theirs):
        return RoundDecision(table, Fate.KEPT, is_clash=is_clash)
    return RoundDecision(None, Fate.ENDED, is_clash=is_clash)


def _choose_round(own: RoundDecision, there: Attempt, take_theirs: bool) -> RoundDecision:
    """Chooses between what is under way here and the file's unfinished round."""
    here = own.table
    if here is None:
        return own._replace(table=there, theirs=Offer.TAKEN)
    if continues(here, there):
        return own._replace(table=_with_most_help(here, there))
    if continues(there, here):
        return own._replace(table=_with_most_help(there, here), mine=Fate.CARRIED_ON)
    if _is_free_to_leave(here) or (here.start.hole and not here.is_touched):
        return RoundDecision(there, Fate.PARKED if here.start.hole else Fate.NONE, Offer.TAKEN)
    if not there.is_touched:
        return own
    if not take_theirs:
        return RoundDecision(_with_most_help(here, there), own.mine, Offer.DECLINED, is_clash=True)
    fate = Fate.PARKED if here.start.hole else Fate.GIVEN_UP
    return RoundDecision(_with_most_help(there, here), fate, Offer.TAKEN, is_clash=True)


def _is_free_to_leave(table: Attempt) -> bool:
    return table.is_droppable and not table.start.hole


def _may_show_finish(table: Attempt, ledger: Ledger, course: Course | None) -> bool:
    """Whether a finished round may be on the table, showing its result, after the import.

    Totals add the table's result last, so it must be the latest, or streaks would differ between
    devices.
    """
    result = ledger.result_for(table)
    if not (result and table.is_over):
        return False
    last_hole = course.holes[-1].key if course and course.holes and not course.parked else None
    if table.start.hole and table.key != last_hole:
        return False
    if ledger.other_ending(table):  # then it is filed already, so the order is safe
        return ending(result) == ending(table.result) and not was_undone(result)
    return ledger.is_latest(table) and not was_undone(result)
