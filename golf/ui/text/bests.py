"""Personal bests in words."""

from golf.records.bests import Best
from golf.ui.text.language import _


def personal_best(best: Best) -> str:
    return {
        Best.LONGEST_CHAIN: _("Your longest chain yet!"),
        Best.FASTEST_CLEAR: _("Your fastest clear yet!"),
        Best.LONGEST_STREAK: _("Your most clears in a row!"),
        Best.DAILY_STREAK: _("Your longest Daily streak yet!"),
        Best.BEST_COURSE: _("Your best course yet!"),
        Best.FIRST_WIN: _("Your first win over this opponent!"),
        Best.MOST_TO_SPARE: _("Your most cards to spare yet!"),
    }[best]
