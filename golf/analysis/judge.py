"""Sets one move against all the others, on what could be seen."""

from typing import NamedTuple

from golf.analysis.chains import CLEARED, Tableau, layout_of, spot_at
from golf.analysis.sight import Sight, sight_of
from golf.analysis.turn import QUICK_DRAWS, Turn, is_clear_lead
from golf.analysis.work import Work
from golf.engine.rules import COLUMN_MOVES, DRAW, Mode, Position, after, legal_moves


class Verdict(NamedTuple):
    mistake: bool
    sounder: str | None  # the move that was clearly better, for a mistake
    margin: float  # the strokes that the best other move was expected to save; may be negative
    noise: float  # the standard error of the margin; 0 when it is exact


def judge(position: Position, mode: Mode, played: str) -> Work[Verdict]:
    """Released name: the verdict of `judge_with_chain`."""
    verdict, _chain = yield from judge_with_chain(position, mode, played)
    return verdict


def judge_with_chain(position: Position, mode: Mode, played: str) -> Work[tuple[Verdict, str]]:
    """Released name: the verdict, and the best chain that starts with another move.

    Raises MalformedMove or IllegalMove.
    """
    after(position, played, mode)
    turn = Turn(sight_of(position, mode))
    own, others = yield from chains_by_first_move(turn, position, mode, played)
    if not others:
        return Verdict(False, None, 0.0, 0.0), ""
    rival = yield from turn.best_stop(others, QUICK_DRAWS)
    margin, noise = yield from turn.saving(rival, (yield from turn.best_stop(own, QUICK_DRAWS)))
    mistake, chain = is_clear_lead(margin, noise), others[rival]
    return Verdict(mistake, (chain[:1] or DRAW) if mistake else None, margin, noise), chain


def chains_by_first_move(
    turn: Turn, position: Position, mode: Mode, played: str
) -> Work[tuple[dict[int, str], dict[int, str]]]:
    """As `stops_after`: for this move, and for all the others together."""
    sight = sight_of(position, mode)
    others: dict[int, str] = {}
    for move in legal_moves(position, mode):
        if move != played:
            others |= yield from stops_after(turn.tableau, sight, move)
    return (yield from stops_after(turn.tableau, sight, played)), others


def stops_after(tableau: Tableau, sight: Sight, move: str) -> Work[dict[int, str]]:
    """The layouts at which the next draw could come after this move, each with its chain."""
    layout = layout_of(sight.columns)
    if move == DRAW:
        return {layout: ""}
    column = COLUMN_MOVES.index(move)
    spot = spot_at(column, len(sight.columns[column]))
    chains = yield from tableau.chains(layout - spot // 2, tableau.rank_at[spot])
    stops = [CLEARED] if CLEARED in chains else reversed(chains)
    return {stop: move + chains[stop] for stop in stops}
