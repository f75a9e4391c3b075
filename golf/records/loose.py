"""Changing many pages when storage has no room for the old and the new together.

The change is committed as loose pages: the old ones, then pages of just the lines that differ.
The new pages then take their place one at a time, and every list on the way reads the same.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from golf.records.plain import checksum
from golf.records.result import Result, in_order, salvage
from golf.records.scorebook import write_pages


class Step(NamedTuple):
    pages: list[str]
    gone: list[str] | None  # the keys to leave out of loose pages; None once they are in order


def read_loose(pages: Iterable[str], gone: Iterable[str]) -> list[Result]:
    results = _by_key(pages)
    for key in gone:
        results.pop(key, None)
    return sorted(results.values(), key=in_order)


def steps_between(old: list[str], new: tuple[str, ...]) -> Iterator[Step]:
    """The lists of pages to commit in turn.

    There are none unless `new` is sorted, since `read_loose` would change its order.
    """
    before, after = _by_key(old), _by_key(new)
    if list(after.values()) != sorted(after.values(), key=in_order):
        return
    gone = sorted(before.keys() - after.keys())
    loose = [*old, *write_pages([r for key, r in after.items() if before.get(key) != r])]
    yield Step(loose, gone)
    places = {result.key: place for place, page in enumerate(new) for result in salvage(page)}
    needed_until = {page: max(places.get(key, 0) for key in _by_key([page])) for page in loose}
    for place in range(len(new) - 1):
        yield Step([*(p for p in loose if needed_until[p] > place), *new[: place + 1]], gone)
    yield Step(list(new), None)


def replaces_any(names: list[str], new: tuple[str, ...]) -> bool:
    return not set(map(checksum, new)).issuperset(names)


def _by_key(pages: Iterable[str]) -> dict[str, Result]:
    return {result.key: result for page in pages for result in salvage(page)}
