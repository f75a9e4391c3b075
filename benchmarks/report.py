"""How the browser benchmarks compare and state their figures."""

from collections.abc import Callable, Sequence
from operator import truediv
from statistics import quantiles
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Row(NamedTuple):
    measure: str
    figure: str
    baseline: str = ""
    target: str = ""
    met: bool = True


def in_turn(pairs: int, one: Callable[[], T], other: Callable[[], T]) -> tuple[list[T], list[T]]:
    """Neighbours share the machine's load, and each side goes first as often as the other."""
    results: tuple[list[T], list[T]] = [], []
    for pair in range(pairs):
        for side in (0, 1) if pair % 2 else (1, 0):
            results[side].append((one, other)[side]())
    return results


def ratio_row(
    measure: str,
    times: Sequence[float],
    baseline_times: Sequence[float],
    baseline: str,
    most: float | None = None,
) -> Row:
    """The median of the pairs' ratios, and the middle half of them."""
    ratios = list(map(truediv, times, baseline_times))
    low, ratio, high = quantiles(ratios, method="inclusive")
    figure = f"{ratio:.2f} ({low:.2f}–{high:.2f})"
    return Row(measure, figure, baseline, f"{most:.2f}" if most else "", not most or ratio <= most)


def markdown_table(rows: Sequence[Row]) -> str:
    heading = ["Measure", "Figure", "Against", "At most"]
    cells = ([*row[:3], row.target + ("" if row.met else " (missed)")] for row in rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in (heading, ["---"] * 4, *cells))
