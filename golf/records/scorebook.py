"""The log of every round that was left, kept as text so that a long one costs nothing to open.

The log is sealed pages, whose totals are known, followed by an open page that takes new lines.
In a page every line begins with a newline, so a deal is found by plain substring search.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

from golf.engine.packing import pack
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.records.extras import Extras
from golf.records.result import (
    MODE_LETTERS,
    UNKNOWN,
    UNPLAYED,
    Rating,
    Result,
    read_line,
    write_line,
)
from golf.records.totals import Totals

LATEST = 14
PAGE_LINES = 100
_LINES_KEPT_OPEN = 20  # the latest results may still be waiting for their par


class PagesDamaged(Exception):
    """The sealed pages are not as they were written."""

    def __init__(self, salvaged: list[Result]) -> None:
        self.salvaged = salvaged  # from all of them


class Scorebook:
    def __init__(
        self,
        sealed: Iterable[str] = (),
        open_page: str = "",
        moves: dict[str, str] | None = None,
        sealed_totals: Totals | None = None,
    ) -> None:
        self._sealed = tuple(sealed)
        self._changed_pages = self._sealed  # for `stamp`, which reading a page must not change
        self._unread: Iterator[str] | None = None
        self._may_hold: Callable[[str], bool] = lambda _: True
        self.open_page = open_page
        self._sealed_totals = sealed_totals
        # By UNKNOWN or UNPLAYED: the sealed pages that were found to be without it.
        self._known_to_lack: dict[str, tuple[str, ...]] = {}
        self.extras = Extras()
        self.secret: int | None = None  # a random number; see `game.links.address_tag`
        self.add_moves(moves or {})

    @staticmethod
    def of(results: list[Result], moves: dict[str, str] | None = None) -> "Scorebook":
        book = Scorebook(open_page=write_page(results), sealed_totals=Totals())
        book._seal(results)
        book.add_moves(moves or {})
        return book

    def read_later(self, pages: Iterator[str], may_hold: Callable[[str], bool]) -> None:
        """Take the sealed pages only when they are needed. They may end in PagesDamaged.

        `may_hold` tells, without reading them, whether a piece of text could be in one.
        """
        self._unread, self._may_hold = pages, may_hold

    @property
    def is_read(self) -> bool:
        return self._unread is None

    def read_a_page(self) -> None:
        if self._unread is None:
            return
        try:
            self._sealed += (next(self._unread),)
        except StopIteration:
            self._unread = None
        except PagesDamaged as damage:
            still_open = {result.key for result in _read_page(self.open_page)}
            kept = [result for result in damage.salvaged if result.key not in still_open]
            self._sealed = self._changed_pages = write_pages(kept)
            self._unread = self._sealed_totals = None

    def read_all(self) -> None:
        while not self.is_read:
            self.read_a_page()

    @property
    def sealed(self) -> tuple[str, ...]:
        """Asking for them reads any that are still in storage."""
        self.read_all()
        return self._sealed

    @property
    def stamp(self) -> object:
        """Compares equal for as long as nothing that is saved changes."""
        return self._changed_pages, self.open_page, self.extras, self.secret

    def file(self, result: Result, moves: str = "", opponent_moves: str = "") -> None:
        """`moves` and `opponent_moves` are released names: a result now carries its moves."""
        self.open_page += write_page([result])
        self.add_moves({result.key: moves} if moves else {})
        if self.open_page.count("\n") >= PAGE_LINES + _LINES_KEPT_OPEN:
            self._seal(_read_page(self.open_page))

    def keep(self, **kinds: Any) -> None:
        """Replace kinds of extras, by name."""
        self.extras = self.extras._replace(**kinds)

    def rate(self, result: Result, rating: Rating) -> None:
        """Released name: `amend`, for a best score or par."""
        self.amend(result, result._replace(rating=result.rating.filled_from(rating)))

    def amend(self, filed: Result, amended: Result) -> None:
        """Rewrite the line that has `filed`'s key."""
        start, line = f"\n{filed.key},", write_page([amended])

        def rewritten(page: str) -> str:
            before, found, rest = page.partition(start)
            return before + line + "".join(rest.partition("\n")[1:]) if found else page

        if start in self.open_page:
            self.open_page = rewritten(self.open_page)
        elif (pages := tuple(map(rewritten, self.sealed))) != self.sealed:
            self._sealed = self._changed_pages = pages
            self._sealed_totals = None

    @property
    def moves(self) -> dict[str, str]:
        """Released name: the moves of each mode's latest results, by key."""
        rounds = {result.key: result.round for mode in MODE_LETTERS for result in self.latest(mode)}
        return {key: played.moves for key, played in rounds.items() if played}

    def add_moves(self, moves: dict[str, str]) -> None:
        """Give results that have none their moves, by key, if those lead to their scores."""
        for key, played in moves.items():
            if (result := self.named(key)) and not result.packed:
                with suppress(ValueError):
                    whole = Round.of(result.deal, result.mode, played)
                    if whole.strokes == result.strokes:
                        self.amend(result, result._replace(packed=pack(whole)))

    @property
    def sealed_totals(self) -> Totals:
        if self._sealed_totals is None:
            self._sealed_totals = Totals().plus(_read_page("".join(self.sealed)))
        return self._sealed_totals

    @property
    def filed_totals(self) -> Totals:
        """Shared, so only for reading. `totals` gives a copy."""
        return _with_page(self.sealed_totals, self.open_page)

    def totals(self, current: Iterable[Result] = ()) -> Totals:
        return self.filed_totals.plus(current)

    def lines(self) -> list[str]:
        return "".join(self._pages()).split("\n")[1:]

    def results(self) -> list[Result]:
        return list(map(read_line, self.lines()))

    def latest(self, mode: Mode) -> list[Result]:
        """Newest first."""
        results = self._newest_with(MODE_LETTERS[mode])
        return list(islice((result for result in results if result.counts), LATEST))

    def attempts(self, deal: int) -> list[Result]:
        """Every time a deal was started and left, dropped ones too."""
        return list(self._starting_with(f"{deal},"))

    def named(self, key: str) -> Result | None:
        """The result that counts under this key."""
        return next((each for each in self._starting_with(f"{key},") if each.counts), None)

    def attempts_at(self, deals: set[int]) -> list[Result]:
        """For many deals at once, oldest first."""
        if len(deals) < 2:
            return [result for deal in deals for result in self.attempts(deal)]
        wanted = frozenset(map(str, deals))
        return [*_sealed_at(self.sealed, wanted), *_results_at(self.open_page, wanted)]

    def last_holes(self, mode: Mode) -> Iterator[Result]:
        """The results that completed a course, newest first."""
        with_a_total = re.compile(rf"{MODE_LETTERS[mode]}(?:[^,;]*,){{4}}")
        for page in reversed(self._pages()):
            for found in reversed(list(with_a_total.finditer(page))):
                yield _result_around(page, found.start())

    def dailies(self, year: int, month: int) -> list[Result]:
        first = year * 10_000 + month * 100
        found = self._starting_with(f"{year}{month:02d}")
        return [result for result in found if first < result.deal <= first + 31]

    def unrated(self) -> Result | None:
        """The newest result that still lacks its best score or its par, once the pages are read."""
        return self._newest_awaiting(UNKNOWN)

    def unopposed(self) -> Result | None:
        """The newest result that still lacks its opponent's score, once the pages are read."""
        return self._newest_awaiting(UNPLAYED)

    def _newest_awaiting(self, sign: str) -> Result | None:
        if not self.is_read:
            return None
        if self._known_to_lack.get(sign) is self.sealed and sign not in self.open_page:
            return None  # asked after every move, so the sealed pages are searched only once
        result = next(self._newest_with(sign), None)
        if result is None:
            self._known_to_lack[sign] = self.sealed
        return result

    def _pages(self) -> tuple[str, ...]:
        return (*self.sealed, self.open_page)

    def _newest_with(self, letter: str) -> Iterator[Result]:
        for page in reversed(self._pages()):
            place = len(page)
            while (place := page.rfind(letter, 0, place)) >= 0:
                yield _result_around(page, place)

    def _starting_with(self, prefix: str) -> Iterator[Result]:
        is_wanted = self.is_read or self._may_hold("\n" + prefix)
        for page in self._pages() if is_wanted else [self.open_page]:
            place = -1
            while (place := page.find("\n" + prefix, place + 1)) >= 0:
                yield _result_around(page, place + 1)

    def _seal(self, open_results: list[Result]) -> None:
        count = max(0, len(open_results) - _LINES_KEPT_OPEN) // PAGE_LINES * PAGE_LINES
        lines = ["\n" + line for line in self.open_page.split("\n")[1:]]
        self.read_all()
        self._sealed_totals = self.sealed_totals.plus(open_results[:count])
        self._sealed += tuple(
            "".join(lines[at : at + PAGE_LINES]) for at in range(0, count, PAGE_LINES)
        )
        self._changed_pages = self._sealed
        self.open_page = "".join(lines[count:])


def opponents_key(key: str) -> str:
    """Released name: where version 2 kept the opponent's moves, beside a result's own."""
    return f"{key} opponent"


@lru_cache(maxsize=8)
def _sealed_at(pages: tuple[str, ...], deals: frozenset[str]) -> list[Result]:
    return _results_at("".join(pages), deals)


def _results_at(page: str, deals: frozenset[str]) -> list[Result]:
    return [read_line(line) for line in page.split("\n") if line.partition(",")[0] in deals]


@lru_cache(maxsize=1)
def _with_page(totals: Totals, page: str) -> Totals:
    return totals.plus(_read_page(page))


def _read_page(page: str) -> list[Result]:
    return list(map(read_line, page.split("\n")[1:]))


def write_page(results: Iterable[Result]) -> str:
    return "".join("\n" + write_line(result) for result in results)


def write_pages(results: list[Result]) -> tuple[str, ...]:
    starts = range(0, len(results), PAGE_LINES)
    return tuple(write_page(results[at : at + PAGE_LINES]) for at in starts)


def _result_around(page: str, place: int) -> Result:
    return read_line(page[page.rindex("\n", 0, place) + 1 :].partition("\n")[0])
