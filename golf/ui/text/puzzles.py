"""Puzzles in words."""

from golf.records.training import PuzzleCount, Standing
from golf.ui.text.language import _, pgettext


def level_name(level: int) -> str:
    return _("Level {level}").format(level=level)


def standing_name(standing: Standing) -> str:
    return {
        Standing.NEW: pgettext("puzzle", "Not tried yet"),
        Standing.TRIED: pgettext("puzzle", "Not solved yet"),
        Standing.SOLVED: _("Solved"),
        Standing.FIRST_TRY: _("Solved at the first try"),
    }[standing]


def solved_so_far(count: PuzzleCount) -> str:
    words = _("Solved at this level: {solved}. At the first try: {first}.")
    return words.format(solved=count.solved, first=count.first_try)
