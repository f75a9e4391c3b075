"""A score as a scorecard marks it: a circle under par, a square over it."""

from golf.game import Game
from golf.records.result import FINISHED, Result
from golf.ui.text import scores
from golf.ui.text.language import _


def known_par(game: Game, result: Result) -> int | None:
    """Nothing is given away about cards that an unfinished Challenge round is using."""
    return None if game.is_secret(result.deal) else result.rating.par


def standing(strokes: int, par: int | None) -> str | None:
    if par is None:
        return None
    return "level" if strokes == par else "under" if strokes < par else "over"


def in_words(result: Result, par: int | None) -> str:
    return scores.facts(
        scores.score(result.strokes),
        "" if result.outcome == FINISHED else _("Left unfinished"),
        "" if par is None else scores.golf_score(result.strokes - par),
    )
