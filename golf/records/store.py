"""Keeps the state in key-value storage, so that a write cut off anywhere leaves a save that opens.

Sealed pages are named by their checksum and written first. The head, which lists them, is one
write, and is the moment of commit. docs/formats.md has the keys.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Protocol, TypeVar
from zlib import crc32

from golf.records.attempt import Attempt
from golf.records.damage import is_kept_whole, legible_parts, salvage_all
from golf.records.scorebook import PagesDamaged, Scorebook
from golf.records.settings import Settings
from golf.records.state import (
    VERSION,
    Plain,
    State,
    field,
    is_next_hole,
    is_too_nested,
    read_attempt,
    read_course,
    read_moves,
    read_settings,
    write_state,
)
from golf.records.totals import Totals

PREFIX = "golf-solitaire:"
HEAD, CLOCK, TOTALS, OWNER = (PREFIX + name for name in ("head", "clock", "totals", "owner"))
PAGE, ASIDE = PREFIX + "page:", PREFIX + "aside:"

T = TypeVar("T")
_write_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class StorageError(Exception):
    """Storage is full or blocked."""


class TakenOver(Exception):
    """Another tab owns the save."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
    def mentions(self, text: str) -> bool: ...


class Trouble(Enum):
    BLOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()


class Store:
    def __init__(self, storage: Storage, tab: str) -> None:
        self._storage = storage
        self._tab = tab
        self.trouble: Trouble | None = None  # what the last load ran into
        self._to_set_aside: list[str] = []
        self._stored_pages: set[str] = set()
        self._sealed: tuple[str, ...] | None = None  # the pages that _page_list names
        self._page_list = ""
        self._opened = Scorebook()

    def claim(self) -> None:
        try:
            self._storage.set(OWNER, self._tab)
        except StorageError:  # a tab that cannot write must still be able to play
            with suppress(StorageError):
                self._tab = self._storage.get(OWNER) or self._tab

    @property
    def is_owner(self) -> bool:
        try:
            return self._storage.get(OWNER) in (self._tab, None)
        except StorageError:
            return True

    def load(self) -> State:
        state = self.load_lazily()
        state.book.read_all()
        return state

    def load_lazily(self) -> State:
        """Sealed pages wait until they are needed, so `trouble` may come later."""
        self._opened.read_all()  # now, so that it cannot report on this save later
        self.trouble, self._to_set_aside, self._sealed = None, [], None
        try:
            return self._read()
        except StorageError:
            self.trouble = Trouble.BLOCKED
            return State(None, None, Settings(), Scorebook())

    def save(self, state: State, picture: Plain | None = None) -> None:
        """Raises StorageError or TakenOver, and then the last save still stands."""
        self._require_ownership()
        while self._to_set_aside:
            self._storage.set(ASIDE + _checksum(self._to_set_aside[-1]), self._to_set_aside[-1])
            self._to_set_aside.pop()
        book = state.book
        resealed = book.is_read and book.sealed != self._sealed
        page_list = self._write_pages(book.sealed) if resealed else self._page_list
        head = write_state(state) | {"pages": page_list, "open": book.open_page, "picture": picture}
        self._storage.set(HEAD, _write_json(head))
        if resealed:
            self._sealed, self._page_list = book.sealed, page_list
            with suppress(StorageError):
                self._tidy(book)

    def save_clock(self, table: Attempt) -> None:
        """A few characters, cheap enough for every tick, so that a killed tab keeps its time."""
        self._require_ownership()
        self._storage.set(CLOCK, f"{table.key} {table.milliseconds}")

    def set_aside(self) -> list[str]:
        """The saves that could not be read in full, as they were found."""
        try:
            stored = [self._storage.get(key) or "" for key in self._keys(ASIDE)]
        except StorageError:
            stored = []
        return list(dict.fromkeys(stored + self._to_set_aside))

    def discard_set_aside(self) -> None:
        self._to_set_aside = []
        with suppress(StorageError):
            for key in self._keys(ASIDE):
                self._storage.remove(key)

    def _require_ownership(self) -> None:
        if self.trouble is Trouble.BLOCKED:  # what could not be read must not be written over
            raise StorageError
        owner = self._storage.get(OWNER)
        if owner is None:  # storage was cleared under us, so the pages must be written again
            self._stored_pages, self._sealed = set(), None
            self.claim()
        elif owner != self._tab:
            raise TakenOver

    def _keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self._storage.keys() if key.startswith(prefix))  # noqa: SIM118

    def _write_pages(self, pages: tuple[str, ...]) -> str:
        names = list(map(_checksum, pages))
        for name, page in zip(names, pages, strict=True):
            if name not in self._stored_pages:
                self._storage.set(PAGE + name, page)
                self._stored_pages.add(name)
        return " ".join(names)

    def _tidy(self, book: Scorebook) -> None:
        """Drop the pages that the head no longer lists, and keep the totals of those it does."""
        self._stored_pages = set(self._page_list.split())
        for key in self._keys(PAGE):
            if key.removeprefix(PAGE) not in self._stored_pages:
                self._storage.remove(key)
        if book.sealed:
            totals = _write_json(book.sealed_totals.to_plain())
            self._storage.set(TOTALS, f"{_checksum(self._page_list + totals)} {totals}")
        else:
            self._storage.remove(TOTALS)

    def _read(self) -> State:
        text = self._storage.get(HEAD)
        names = [key.removeprefix(PAGE) for key in self._keys(PAGE)]
        self._stored_pages = set()
        if text is None and not names:
            return State(None, None, Settings(), Scorebook())
        legible = "" if text is None or is_too_nested(text) else text
        head = self._attempt(_read_json, legible) or legible_parts(legible)
        version = self._attempt(field, head, "version", int)
        table = self._attempt(read_attempt, head.get("table"))
        course = self._attempt(read_course, head.get("course"))
        if table and table.start.hole and not is_next_hole(table, course):
            self.trouble = Trouble.DAMAGED
            table = table._replace(start=table.start._replace(hole=False))
        settings, settings_whole = read_settings(head.get("settings"))
        moves = self._attempt(read_moves, head.get("moves")) or {}
        book = self._attempt(self._read_book, head, names, moves) if version == VERSION else None
        if version != VERSION or not settings_whole:
            self.trouble = Trouble.NEWER if (version or 0) > VERSION else Trouble.DAMAGED
        if self.trouble and text:
            self._to_set_aside.append(text)
        if book is None:
            book = Scorebook.of(salvage_all([*self._fetch_for_salvage(), text or ""]), moves)
        return State(table and self._with_clock(table), course, settings, book)

    def _attempt(self, read: Callable[..., T], *arguments: Any) -> T | None:
        try:
            return read(*arguments)
        except ValueError:
            self.trouble = Trouble.DAMAGED
            return None

    def _read_book(self, head: Plain, stored: list[str], moves: dict[str, str]) -> Scorebook:
        page_list, open_page = field(head, "pages", str), field(head, "open", str)
        names = page_list.split()
        if not set(stored).issuperset(names) or not is_kept_whole(open_page):
            raise ValueError("results are missing or unreadable")
        checksum, _, totals = (self._storage.get(TOTALS) or "").partition(" ")
        is_current = checksum == _checksum(page_list + totals)
        sealed_totals = Totals.from_plain(json.loads(totals)) if is_current else None
        self._page_list = page_list
        self._opened = Scorebook((), open_page, moves, sealed_totals)
        pages = self._fetch_pages(names, is_tidy=is_current and len(names) == len(stored))
        self._opened.read_later(pages, self._may_hold)
        return self._opened

    def _may_hold(self, text: str) -> bool:
        try:
            return self._storage.mentions(text)
        except StorageError:
            return True

    def _fetch_pages(self, names: list[str], is_tidy: bool) -> Iterator[str]:
        pages = []
        try:
            for name in names:
                pages.append(self._fetch_page(name))
                if name not in self._stored_pages:
                    self.trouble = Trouble.DAMAGED
                    self._to_set_aside += filter(None, pages[-1:])
                    raise PagesDamaged(salvage_all(self._fetch_for_salvage()))
                yield pages[-1]
        except StorageError:
            self.trouble = Trouble.BLOCKED
            raise PagesDamaged(salvage_all(pages)) from None
        if is_tidy:  # so the next save has only the head to write
            self._sealed = tuple(pages)

    def _fetch_for_salvage(self) -> list[str]:
        """Every page, listed or not. Those that cannot be kept whole are set aside."""
        pages = [self._fetch_page(key.removeprefix(PAGE)) for key in self._keys(PAGE)]
        self._to_set_aside += [page for page in pages if not is_kept_whole(page)]
        return pages

    def _fetch_page(self, name: str) -> str:
        page = self._storage.get(PAGE + name) or ""
        if name == _checksum(page):
            self._stored_pages.add(name)
        return page

    def _with_clock(self, table: Attempt) -> Attempt:
        clock = re.fullmatch(r"(\S+) ([0-9]{1,12})", self._storage.get(CLOCK) or "")
        if clock and clock[1] == table.key:
            return table._replace(milliseconds=max(table.milliseconds, int(clock[2])))
        return table


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _read_json(text: str) -> Plain:
    head = json.loads(text)
    if not isinstance(head, dict):
        raise ValueError("the save is not an object")
    return head
