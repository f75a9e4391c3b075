"""Processor time, which other programs on the machine disturb less than they do the clock."""

from collections.abc import Callable, Iterable
from time import process_time
from typing import TypeVar

T = TypeVar("T")


def timed(task: Callable[[int], T], deals: Iterable[int]) -> tuple[list[T], list[float]]:
    """Each deal's result, and its seconds."""
    results, seconds = [], []
    for deal in deals:
        start = process_time()
        results.append(task(deal))
        seconds.append(process_time() - start)
    return results, seconds
