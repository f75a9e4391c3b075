"""Why a text is not a code."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from typing import Self

LONGEST_TEXT = 2000


class Fault(Enum):
    """A reason, with its message for programs and the command line."""

    TOO_LONG = f"That text is too long: a code or link has at most {LONGEST_TEXT:,} characters."
    NO_CODE = "There is no code there. Enter a number, a date, a course code or a link."
    CUT_SHORT = "That link has no deal in it. It may have been cut short."
    SEVERAL = "That text names more than one deal, mode or round. Give one link at a time."
    UNCLEAR_END = "It is not clear where that code ends. Leave out the spaces, or what follows it."
    UNKNOWN_MODE = "That link’s mode is not Relaxed, Classic or Challenge."
    RAISED_DIGITS = "That code has raised or circled digits. Write it in plain ones."
    LETTERS = "A deal’s code has no letters. It is a number, a date, or C and nine digits."
    NEGATIVE = "A deal’s number cannot be negative. Deals start at 1."
    NOT_WHOLE = "That is neither a whole number nor a full date, such as 906 or 2026-12-25."
    ODD_GROUPS = "That could be more than one number. Write one deal’s number, with no gaps."
    ZERO = "There is no deal 0. Deals start at 1."
    TOO_LARGE = "That number is too large. The last deal is a 1 followed by twenty zeros."
    BAD_COURSE = "A course’s code is C and nine digits."
    BAD_PUZZLE = "A puzzle’s code is P, a level from 1 to 3 and a number, as in P2-20261227."
    NOT_A_DEAL = "That is the code of a puzzle, not of a deal."
    NO_DAY = "That date needs its day, as in 2026-12-25."
    NO_YEAR = "That date needs a four-digit year, as in 2026-12-25."
    NO_DAY_OR_YEAR = "A date needs its day and a four-digit year, as in 2026-12-25."
    MISTYPED_DATE = "That looks like a mistyped date. Write 2026-12-25, or a number with no gaps."
    NO_SUCH_DATE = "There is no such date in the calendar."
    AMBIGUOUS_DATE = "That date is ambiguous: {meanings}? Write {spellings}."
    AMBIGUOUS_MONTH = "That month is ambiguous. Write its name in full."
    WRONG_WEEKDAY = (
        "That date falls on another day of the week. Check it, or leave the weekday out."
    )
    NOT_DAILY_YEAR = "Daily Deals run from the year 2000 to 2099."


class BadCode(ValueError):
    """Text that names no deal. The message says why in English, and `reason` for a translator."""

    reason = Fault.NO_CODE
    days: Sequence[date] = ()  # the meanings of an ambiguous date

    @classmethod
    def because(cls, reason: Fault, **details: str) -> Self:
        error = cls(reason.value.format(**details))
        error.reason = reason
        return error
