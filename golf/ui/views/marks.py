"""What may be said of a result in a list, a calendar or a scorecard."""

from golf.game import Game
from golf.game.results import is_hidden
from golf.records.result import FINISHED, Result
from golf.ui.text import scores
from golf.ui.text.language import _


def known_par(game: Game, result: Result) -> int | None:
    """Nothing is given away about cards that an unfinished Challenge round is using."""
    return None if is_hidden(game, result.deal) else result.rating.par


def in_words(result: Result) -> str:
    unfinished = "" if result.outcome == FINISHED else _("Left unfinished")
    return scores.facts(unfinished, scores.score(result.strokes))
