"""The personal bests that a result sets. A first figure of its kind beats nothing."""

from enum import Enum, auto

from golf.records.result import Result
from golf.records.totals import Totals


class Best(Enum):
    LONGEST_CHAIN = auto()
    FASTEST_CLEAR = auto()
    LONGEST_STREAK = auto()  # of clears
    DAILY_STREAK = auto()
    BEST_COURSE = auto()
    FIRST_WIN = auto()  # over the result's opponent


def bests_set(result: Result, before: Totals) -> list[Best]:
    after = before.plus([result])
    old, new = before[result.mode], after[result.mode]
    name = result.opponent and result.opponent.name
    is_set = {
        Best.LONGEST_CHAIN: 0 < old.longest_chain < new.longest_chain,
        Best.FASTEST_CLEAR: old.fastest_win not in (None, new.fastest_win),
        Best.LONGEST_STREAK: 0 < old.best_streak < new.best_streak,
        Best.DAILY_STREAK: 0 < before.best_daily_streak < after.best_daily_streak,
        Best.BEST_COURSE: old.best_course not in (None, new.best_course),
        Best.FIRST_WIN: name and before.against(name).won == 0 < after.against(name).won,
    }
    return [best for best in Best if is_set[best]]
