"""All that the coach finds in one round. Hindsight is quick, so it comes before the verdicts."""

from typing import NamedTuple

from golf.analysis.coach import Advice, BestMove, advice_on, best_move
from golf.analysis.review import Review, review_with_chains
from golf.analysis.work import Work
from golf.engine.round import Round


class Study(NamedTuple):
    """Moves are named by their index in the round."""

    round: Round
    review: Review
    hindsight: dict[int, str]  # for each slip, the chain that was best with this stock
    mistakes: dict[int, Advice] | None = None  # the costliest first; None until they are judged
    best: BestMove | None = None

    @property
    def unlucky(self) -> list[int]:
        return [] if self.mistakes is None else sorted(self.hindsight.keys() - self.mistakes)

    @property
    def kinds(self) -> dict[int, str]:
        """Each mistake's kind of reason, or "" if it has none."""
        mistakes = (self.mistakes or {}).items()
        return {at: advice.reason.kind if advice.reason else "" for at, advice in mistakes}

    def cost(self, *moves: int) -> int:
        scores = self.review.reachable
        return sum(scores[at + 1] - scores[at] for at in moves)


def study(round: Round) -> Work[Study]:
    found, chains = yield from review_with_chains(round)
    pairs = zip(found.slips, chains, strict=True)
    return Study(round, found, {slip.index: chain for slip, chain in pairs})


def judged(studied: Study) -> Work[Study]:
    round, mistakes = studied.round, {}
    for at in studied.hindsight:
        if advice := (yield from advice_on(round.positions[at], round.mode, round.moves[at])):
            mistakes[at] = advice
    order = sorted(mistakes, key=lambda at: (-studied.cost(at), -mistakes[at].saving))
    best = yield from best_move(round, studied.review)
    return studied._replace(mistakes={at: mistakes[at] for at in order}, best=best)
