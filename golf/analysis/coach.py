"""What to tell a player about a move, on what could be seen when it was made."""

from typing import NamedTuple

from golf.analysis.instinct import estimate, instinct_for
from golf.analysis.judge import NOTICEABLE, is_clear_lead, judge, judge_with_chain, stops_after
from golf.analysis.network import tuned_network
from golf.analysis.puzzles import way_out
from golf.analysis.reasons import Reason, reasons_for
from golf.analysis.review import Review
from golf.analysis.sight import sight_of
from golf.analysis.work import Work
from golf.engine.round import Round
from golf.engine.rules import DRAW, Mode, Position, legal_moves, plays

FINALISTS = 3  # moves that are judged in full for the round's best


class Advice(NamedTuple):
    """What to do instead of a mistake."""

    chain: str  # the cards to play before the next draw
    saving: float  # strokes, on average
    reason: Reason | None

    @property
    def move(self) -> str:
        return self.chain[:1] or DRAW


class BestMove(NamedTuple):
    at: int  # the move's index, from 0
    saving: float  # strokes on average, over the next best move


def advice_on(position: Position, mode: Mode, played: str) -> Work[Advice | None]:
    """None if the move was sound: then any strokes that it cost were bad luck."""
    verdict, chain = yield from judge_with_chain(position, mode, played)
    if not verdict.mistake:
        return None
    reasons = yield from reasons_for(sight_of(position, mode), chain, played)
    return Advice(chain, verdict.margin, reasons[0] if reasons else None)


def is_as_sound(position: Position, mode: Mode, move: str, advice: Advice) -> Work[bool]:
    """Whether a move answers a mistake: it is the advice, or nothing is clearly better."""
    return move == advice.move or not (yield from judge(position, mode, move)).mistake


def best_move(round: Round, found: Review) -> Work[BestMove | None]:
    """The move that lost nothing and most clearly beat the next best, if any clearly did.

    Choosing between cards, or passing one over, counts before playing the only one there is.
    """
    slips, promising = {slip.index for slip in found.slips}, []
    for at, (position, move) in enumerate(zip(round.positions, round.moves, strict=False)):
        if at not in slips and len(legal_moves(position, round.mode)) > 1:
            lead = yield from _estimated_lead(position, round.mode, move)
            if lead > NOTICEABLE:
                promising.append((plays(position, round.mode) == [move], -lead, at))
    promising.sort()
    for is_obvious in (False, True):
        for at in [at for obvious, _lead, at in promising if obvious == is_obvious][:FINALISTS]:
            verdict = yield from judge(round.positions[at], round.mode, round.moves[at])
            if is_clear_lead(-verdict.margin, verdict.noise):
                return BestMove(at, -verdict.margin)
    return None


def last_way_out(puzzle: Round) -> Work[tuple[int, str]]:
    """The most moves of a puzzle that can be kept, and a chain that clears it from there."""
    kept = len(puzzle.moves)
    while (chain := (yield from way_out(puzzle.positions[kept]))) is None:
        kept -= 1
    return kept, chain


def _estimated_lead(position: Position, mode: Mode, played: str) -> Work[float]:
    """By the network alone, which is quick enough to ask about every move of a round."""
    sight = sight_of(position, mode)
    instinct = yield from instinct_for(sight, (yield from tuned_network(sight.wraps)))
    strokes: dict[str, list[float]] = {}
    for move in legal_moves(position, mode):
        for layout in (yield from stops_after(instinct.tableau, sight, move)):
            table = instinct.table(layout, sight.unseen)
            strokes.setdefault(move, []).append(estimate(table, len(sight.unseen)))
            yield
    own = min(strokes.pop(played))
    return min(map(min, strokes.values())) - own
