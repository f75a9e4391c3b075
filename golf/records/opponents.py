"""The computer opponents as the scorebook knows them, and when to move up to the next."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from golf.engine.rules import Mode
from golf.records.match import Tally

# Mean strokes without wrapping, and with it. docs/pro.md has the method.
_MEANS = {"novice": (9.4, 5.7), "member": (7.6, 3.8), "champion": (4.8, 1.7), "pro": (3.5, 0.9)}
OPPONENTS = tuple(_MEANS)  # the weakest first
LEAD_TO_STEP_UP = 3  # wins more than losses


class Opponent(NamedTuple):
    """Who an attempt was played against."""

    name: str
    strokes: int | None = None  # None until their round has been worked out
    is_rematch: bool = False  # on cards that they have met on before, so it is in no tally


def step_up(opponent: str, tally_against: Callable[[str], Tally]) -> str | None:
    """The next opponent up, while the player leads this one well and has never met that one."""
    if opponent not in OPPONENTS[:-1]:
        return None
    tally, above = tally_against(opponent), OPPONENTS[OPPONENTS.index(opponent) + 1]
    is_earned = tally.won - tally.lost >= LEAD_TO_STEP_UP
    return above if is_earned and not any(tally_against(above)) else None


def suggest(mode: Mode, recent_strokes: Sequence[int], tallies: Mapping[str, Tally]) -> str:
    """Released name: the nearest to the recent scores, or the first above not usually beaten."""
    nearest = OPPONENTS[0]
    if recent_strokes:
        mean = sum(recent_strokes) / len(recent_strokes)
        nearest = min(OPPONENTS, key=lambda name: abs(_MEANS[name][mode.wraps] - mean))
    ladder = OPPONENTS[OPPONENTS.index(nearest) :]
    return next((n for n in ladder if 2 * tallies[n].won <= sum(tallies[n])), OPPONENTS[-1])
