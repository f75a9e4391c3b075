"""Why a code or a link did not open."""

from golf.engine.faults import LONGEST_TEXT, BadCode, Fault
from golf.ui.text.language import _, formats


def code_refusal(error: BadCode) -> str:
    if error.reason is Fault.AMBIGUOUS_DATE:
        first, second = error.days
        return _(
            "That date is ambiguous: {first} or {second}? Write {first_code} or {second_code}."
        ).format(
            first=formats().date(first, "day"),
            second=formats().date(second, "day"),
            first_code=first.isoformat(),
            second_code=second.isoformat(),
        )
    return (_link_refusals() | _number_refusals() | _date_refusals())[error.reason]


def _link_refusals() -> dict[Fault, str]:
    return {
        Fault.TOO_LONG: _(
            "That text is too long: a code or link has at most {limit} characters."
        ).format(limit=formats().number(LONGEST_TEXT)),
        Fault.NO_CODE: _(
            "There is no code there. Enter a number, a date, a course code or a link."
        ),
        Fault.CUT_SHORT: _("That link has no deal in it. It may have been cut short."),
        Fault.SEVERAL: _(
            "That text names more than one deal, mode or round. Give one link at a time."
        ),
        Fault.UNCLEAR_END: _(
            "It is not clear where that code ends. Leave out the spaces, or what follows it."
        ),
        Fault.UNKNOWN_MODE: _("That link’s mode is not Relaxed, Classic or Challenge."),
    }


def _number_refusals() -> dict[Fault, str]:
    return {
        # Translators: digits such as ² and ③.
        Fault.RAISED_DIGITS: _("That code has raised or circled digits. Write it in plain ones."),
        # Translators: keep the letter C, which begins a course's code in every language.
        Fault.LETTERS: _(
            "A deal’s code has no letters. It is a number, a date, or C and nine digits."
        ),
        Fault.NEGATIVE: _("A deal’s number cannot be negative. Deals start at 1."),
        Fault.NOT_WHOLE: _(
            "That is neither a whole number nor a full date, such as 906 or 2026-12-25."
        ),
        Fault.ODD_GROUPS: _(
            "That could be more than one number. Write one deal’s number, with no gaps."
        ),
        Fault.ZERO: _("There is no deal 0. Deals start at 1."),
        Fault.TOO_LARGE: _(
            "That number is too large. The last deal is a 1 followed by twenty zeros."
        ),
        # Translators: keep the letter C.
        Fault.BAD_COURSE: _("A course’s code is C and nine digits."),
        # Translators: keep the letter P and the example.
        Fault.BAD_PUZZLE: _(
            "A puzzle’s code is P, a level from 1 to 3 and a number, as in P2-20261227."
        ),
        Fault.NOT_A_DEAL: _("That is the code of a puzzle, not of a deal."),
    }


def _date_refusals() -> dict[Fault, str]:
    return {
        # Translators: here and below, keep 2026-12-25 as it is: it is a code to type.
        Fault.NO_DAY: _("That date needs its day, as in 2026-12-25."),
        Fault.NO_YEAR: _("That date needs a four-digit year, as in 2026-12-25."),
        Fault.NO_DAY_OR_YEAR: _("A date needs its day and a four-digit year, as in 2026-12-25."),
        Fault.MISTYPED_DATE: _(
            "That looks like a mistyped date. Write 2026-12-25, or a number with no gaps."
        ),
        Fault.NO_SUCH_DATE: _("There is no such date in the calendar."),
        # Translators: an abbreviation fits two months, as "jui" does in French.
        Fault.AMBIGUOUS_MONTH: _("That month is ambiguous. Write its name in full."),
        Fault.WRONG_WEEKDAY: _(
            "That date falls on another day of the week. Check it, or leave the weekday out."
        ),
        Fault.NOT_DAILY_YEAR: _("Daily Deals run from the year 2000 to 2099."),
    }
