"""The personal bests that a result sets. A first figure of its kind beats nothing."""

from enum import Enum, auto

from golf.engine.deal import daily_date
from golf.records.result import Result
from golf.records.totals import Totals

_MILESTONES = (7, 30, 100)  # days, and then every full year


class Best(Enum):
    LONGEST_CHAIN = auto()
    FASTEST_CLEAR = auto()
    LONGEST_STREAK = auto()  # of clears
    DAILY_STREAK = auto()
    BEST_COURSE = auto()
    FIRST_WIN = auto()  # over the result's opponent
    MOST_TO_SPARE = auto()


def bests_set(result: Result, before: Totals) -> list[Best]:
    after = before.plus([result])
    old, new = before[result.mode], after[result.mode]
    name = result.opponent and result.opponent.name
    longest, runner_up = after.daily_streaks[:2]
    old_record = max(runner_up, 1)  # after a best of 5, day 6 is announced and day 7 is not
    is_set = {
        Best.LONGEST_CHAIN: 0 < old.longest_chain < new.longest_chain,
        Best.FASTEST_CLEAR: old.fastest_win not in (None, new.fastest_win),
        Best.LONGEST_STREAK: 0 < old.best_streak < new.best_streak,
        Best.DAILY_STREAK: before.best_daily_streak == old_record < longest,
        Best.BEST_COURSE: old.best_course not in (None, new.best_course),
        Best.FIRST_WIN: name and before.against(name).won == 0 < after.against(name).won,
        Best.MOST_TO_SPARE: old.most_to_spare not in (None, new.most_to_spare),
    }
    return [best for best in Best if is_set[best]]


def milestone_reached(result: Result, before: Totals) -> int | None:
    """The days in the Daily streak, if this result brought it to a round number."""
    day, after = daily_date(result.deal), before.plus([result])
    if day is None or after.daily_days == before.daily_days:
        return None
    days = after.daily_streak(day)
    return days if days in _MILESTONES or days % 365 == 0 else None
