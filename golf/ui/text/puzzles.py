"""Puzzles in words."""

from golf.engine.round import Round
from golf.records.training import PuzzleCount
from golf.ui.text import cards
from golf.ui.text.commentary import Comment
from golf.ui.text.language import _


def level_name(level: int) -> str:
    return _("Level {level}").format(level=level)


def unsolved(played: Round, is_showing: bool) -> Comment:
    if is_showing:
        return Comment(_("Here is one way"), _("The numbers give the order."))
    if not played.is_over:
        rule = _("Plan ahead. Go one higher or one lower, but not between Ace and King.")
        return Comment(_("Clear every card in one chain"), rule)
    if played.strokes:
        return Comment(_("A dead end"), cards.prospects(played))
    return Comment(_("That is how it goes"), _("Now try it yourself."))


def solved(is_first_try: bool, finishes_the_day: bool, count: PuzzleCount) -> Comment:
    title = _("Solved at the first try") if is_first_try else _("Solved")
    words = _("Solved at this level: {solved}. At the first try: {first}.")
    text = words.format(solved=count.solved, first=count.first_try)
    return Comment(_("All done for today!") if finishes_the_day else title, text)
