"""A new player's first deal is one that can be cleared."""

from golf.analysis.solver import best_strokes
from golf.analysis.work import finish
from golf.game import Game
from golf.game.links import new_deal


def make_first_deal_clearable(game: Game) -> None:
    """Deals until one can be cleared, on a first visit only.

    It blocks, so that the player never sees a deal that is then replaced.
    """
    if game.book.extras.visits.last or game.book.filed_totals.rounds:
        return
    while finish(best_strokes(game.table.round.position, game.mode)):
        game.open(new_deal(game, game.mode), asked=False)
