"""Released names: what they did is now in `carrying_on` and `merge`."""

from golf.records.attempt import Attempt
from golf.records.carrying_on import Offer
from golf.records.course import Course, in_play
from golf.records.ledger import Ledger, Log
from golf.records.merge import Plan
from golf.records.scorebook import Scorebook
from golf.records.state import State, course_so_far

__all__ = ["Handover", "Log", "course_so_far", "in_play", "rounds_to_keep"]


class Handover:
    def __init__(self, mine: State, theirs: State, ledger: Ledger, take_theirs: bool) -> None:
        plan = Plan(mine, theirs)
        imported = plan.outcome(take_theirs)
        self.rounds_clash, self.courses_clash = plan.rounds_clash, plan.courses_clash
        self.table, self.course = imported.state.table, imported.state.course
        self.has_their_course = imported.course.theirs is Offer.TAKEN


def rounds_to_keep(
    mine: State, theirs: State, my_log: Log, their_log: Log
) -> tuple[Attempt | None, Course | None]:
    mine = mine._replace(book=Scorebook.of(list(my_log.values())))
    theirs = theirs._replace(book=Scorebook.of(list(their_log.values())))
    return Plan(mine, theirs).outcome().state[:2]
