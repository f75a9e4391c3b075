"""The computer opponents as the scorebook knows them, and which of them to suggest."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from golf.engine.rules import Mode
from golf.records.match import Tally

# Mean strokes without wrapping, and with it. docs/pro.md has the method.
_MEANS = {"novice": (9.4, 5.7), "member": (7.6, 3.8), "champion": (4.8, 1.7), "pro": (3.5, 0.9)}
OPPONENTS = tuple(_MEANS)  # the weakest first


class Opponent(NamedTuple):
    """Who an attempt was played against."""

    name: str
    strokes: int | None = None  # None until their round has been worked out
    is_rematch: bool = False  # on cards that they have met on before, so it is in no tally


def suggest(mode: Mode, recent_strokes: Sequence[int], tallies: Mapping[str, Tally]) -> str:
    """The nearest to the recent scores, or the first above that is not usually beaten."""
    nearest = OPPONENTS[0]
    if recent_strokes:
        mean = sum(recent_strokes) / len(recent_strokes)
        nearest = min(OPPONENTS, key=lambda name: abs(_MEANS[name][mode.wraps] - mean))
    ladder = OPPONENTS[OPPONENTS.index(nearest) :]
    return next((n for n in ladder if 2 * tallies[n].won <= sum(tallies[n])), OPPONENTS[-1])
