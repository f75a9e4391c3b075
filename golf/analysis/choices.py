"""What a player's choices cost on average, against the pro's choice in the same position.

The coach aims for the stop that the pro would choose. Any order of cards that can still reach it
is sound. A move that cannot is a detour: the coach then aims for the best stop that is left, and
the detour costs the difference. So a chain's detours add up to its loss against the pro's.
"""

from math import fsum
from typing import NamedTuple

from golf.analysis.pro import DRAWS_A_CHOICE, choose_chain, played_on
from golf.analysis.sight import sight_of
from golf.analysis.turn import QUICK_DRAWS, Turn, is_clear_lead
from golf.analysis.work import Work
from golf.engine.round import Round
from golf.engine.rules import DRAW

# Playouts overstate a detour's cost, as the pro recovers better. This share of it counts.
REAL_SHARE = 0.9


class Detour(NamedTuple):
    at: int  # the move's index, from 0
    move: str
    chain: str  # the sound one, from that position
    sound_stop: int
    stop: int  # the best that the move left
    cost: float  # strokes, on average; below zero where the move proves better than the pro's
    noise: float  # the standard error of the cost; 0 when it is exact

    @property
    def is_mistake(self) -> bool:
        return is_clear_lead(self.cost, self.noise)


class _Aim(NamedTuple):
    chains: dict[int, str]  # by the stop that each leads to, the empty one first
    stop: int


def sound_chain(round: Round) -> Work[str]:
    """The cards that the coach would play before the next draw. It cannot see the stock."""
    start = turn_start(round, len(round.moves))
    *_, aim = yield from _aims(round, start, turn_from(round, start))
    return aim.chains[aim.stop]


def turn_start(round: Round, at: int) -> int:
    """The index of the first move of the turn that this move belongs to."""
    return round.moves.rfind(DRAW, 0, at) + 1


def turn_starts(round: Round) -> list[int]:
    return sorted({turn_start(round, at) for at in range(len(round.moves))})


def turn_from(round: Round, start: int) -> Turn:
    return Turn(sight_of(round.positions[start], round.mode))


def chain_from(round: Round, at: int) -> str:
    """The cards that were played from this move until the next draw."""
    return round.moves[at:].partition(DRAW)[0]


def detours_in(round: Round, first: int, turn: Turn) -> Work[list[Detour]]:
    """Those of one turn, from the move with the index `first` on."""
    start = turn_start(round, first)
    aims, detours = (yield from _aims(round, start, turn)), []
    stops = [aim.stop for aim in aims[1:]]
    if DRAW in round.moves[start:]:
        stops.append(next(iter(aims[-1].chains)))
    for at, (aim, stop) in enumerate(zip(aims, stops, strict=False), start):
        if at >= first and stop != aim.stop:
            cost, noise = yield from turn.saving(aim.stop, stop)
            if noise:
                cost, noise = REAL_SHARE * cost, REAL_SHARE * noise
            chain = aim.chains[aim.stop]
            detours.append(Detour(at, round.moves[at], chain, aim.stop, stop, cost, noise))
    return detours


def cost_of_choices(round: Round, detours: list[Detour]) -> Work[float]:
    """Leaving a round is a choice too. It costs the cards that the pro would still have cleared."""
    finished = yield from played_on(round, choose_chain)
    return fsum(detour.cost for detour in detours) + round.strokes - finished.strokes


def _aims(round: Round, start: int, turn: Turn) -> Work[list[_Aim]]:
    """One for each position of a turn."""
    aims: list[_Aim] = []
    for position in round.positions[start : start + len(chain_from(round, start)) + 1]:
        chains = yield from turn.chains(sight_of(position, round.mode))
        if not aims:
            stop = yield from turn.best_stop(chains, DRAWS_A_CHOICE)
        elif stop not in chains:
            stop = yield from turn.best_stop(chains, QUICK_DRAWS)
        aims.append(_Aim(chains, stop))
    return aims
