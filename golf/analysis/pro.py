"""The club pro, who plays without seeing the stock."""

from collections.abc import Callable

from golf.analysis.chains import CLEARED, Tableau, layout_of
from golf.analysis.endgame import ENDGAME_STOCK, Endgame
from golf.analysis.instinct import instinct_for
from golf.analysis.network import tuned_network
from golf.analysis.race import Playouts, favourites, race
from golf.analysis.sight import Sight, sight_of
from golf.analysis.work import Work
from golf.engine.round import Round
from golf.engine.rules import DRAW, Mode

__all__ = ["Sight", "Strategy", "choose_chain", "pro_round", "round_played_by", "sight_of"]

DRAWS_A_CHOICE = 12_000  # counted, not timed, so that every device plays the same round

Strategy = Callable[[Sight], Work[str]]  # chooses the cards to play before the next draw


def pro_round(deal: int, mode: Mode) -> Work[Round]:
    return round_played_by(choose_chain, deal, mode)


def round_played_by(strategy: Strategy, deal: int, mode: Mode) -> Work[Round]:
    round = Round.of(deal, mode)
    while not round.is_over:
        round = round.play((yield from strategy(sight_of(round.position, mode))))
        if not round.is_over:
            round = round.play(DRAW)
    return round


def choose_chain(sight: Sight, draws: int = DRAWS_A_CHOICE) -> Work[str]:
    """The cards to play before the next draw, after playouts of about so many draws."""
    tableau = Tableau(sight.columns, sight.wraps)
    chains = yield from tableau.chains(layout_of(sight.columns), sight.top)
    longest = next(reversed(chains))
    if len(chains) == 1 or longest == CLEARED or not sight.unseen:
        return chains[longest]
    instinct = yield from instinct_for(sight, (yield from tuned_network(sight.wraps)))
    tables = yield from favourites(reversed(chains), sight, instinct)
    if len(sight.unseen) > ENDGAME_STOCK:
        layout, _ = yield from race(tables, Playouts(sight, instinct), draws)
        return chains[layout]
    endgame, strokes = Endgame(tableau), {}
    for layout, _ in tables:
        strokes[chains[layout]] = yield from endgame.expected_strokes(layout, sight.unseen)
    return min(strokes, key=lambda chain: (strokes[chain], -len(chain)))
