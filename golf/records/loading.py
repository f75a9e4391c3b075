"""Reads a save from storage: the head at once, and its pages when they are needed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from golf.records.attempt import Attempt
from golf.records.damage import is_kept_whole, mended, salvage_all, salvage_extras
from golf.records.extras import Extras
from golf.records.head import Head
from golf.records.loose import read_loose
from golf.records.merge import merged
from golf.records.plain import checksum, read_json
from golf.records.result import Result, salvage
from golf.records.scorebook import PagesDamaged, Scorebook
from golf.records.settings import Settings
from golf.records.shelf import Shelf
from golf.records.state import State, read_settings
from golf.records.storage import (
    ASIDE,
    CLOCK,
    HEAD,
    PAGE,
    PART,
    TOTALS,
    Storage,
    StorageError,
    keys_under,
)
from golf.records.totals import Totals
from golf.records.upgrade import upgraded
from golf.records.versions import VERSION


class Trouble(Enum):
    BLOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()


class Loss(NamedTuple):
    """What is missing from a save that could not be read in full."""

    results: int | None = 0  # None if their number was lost too
    kept: int = 0  # how many results could be read
    round: bool = False
    course: bool = False
    extras: bool = False
    is_altered: bool = False  # what could be read may not be as it was written


class Loading:
    """One reading of the save, and what it has run into so far."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.shelf = Shelf(storage)
        self.trouble: Trouble | None = None
        self.loss = Loss()
        self.to_set_aside: list[str] = []
        self.read_back: list[str] = []  # keys of set-aside copies that were merged back in
        self.page_names: list[str] = []
        self.tidy_pages: tuple[str, ...] | None = None  # as stored, if they need no rewriting
        self.book = Scorebook()
        self._stored: list[str] = []  # the keys of pages, parts and copies

    def read(self) -> State:
        try:
            return self._read()
        except StorageError:
            self.trouble = Trouble.BLOCKED
            return State(None, None, Settings(), Scorebook())

    def _read(self) -> State:
        text = self._storage.get(HEAD)
        self._stored = keys_under(self._storage, PAGE, PART, ASIDE)
        if text is None and not self._stored_under(PAGE) + self._stored_under(PART):
            return State(None, None, Settings(), Scorebook())
        head = Head(text or "")
        self.loss = Loss(round=head.lost_round, course=head.lost_course, is_altered=head.is_altered)
        self.shelf.needed = {PAGE + name for name in head.names("pages")}
        self.shelf.needed |= {PART + name for name in head.names("parts")}
        book = self._listed_book(head) if head.is_whole else None
        if book is None:
            self._report(Trouble.NEWER if head.version > VERSION else Trouble.DAMAGED)
            self.to_set_aside += filter(None, [text])
            book = Scorebook.of(self._salvage(head, text or ""))
        book.extras = head.extras.joined(self._extras(head))
        book.secret = head.number("secret")
        self.book = book
        state = State(head.table and self._with_clock(head.table), head.course, head.settings, book)
        if head.version != VERSION or self.trouble:
            state = upgraded(state, head.moves)
        for key in self._stored_under(ASIDE):
            state = self._merged_with_copy(state, head, key)
        return state

    def _stored_under(self, prefix: str) -> list[str]:
        return [key for key in self._stored if key.startswith(prefix)]

    def _report(self, trouble: Trouble) -> None:
        self.trouble = self.trouble or trouble
        self.shelf.needed |= set(self._stored)  # anything may hold what is being recovered

    def _with_clock(self, table: Attempt) -> Attempt:
        clock = re.fullmatch(r"(\S+) ([0-9]{1,12})", self._storage.get(CLOCK) or "")
        if clock and clock[1] == table.key:
            return table._replace(milliseconds=max(table.milliseconds, int(clock[2])))
        return table

    # Results

    def _listed_book(self, head: Head) -> Scorebook | None:
        """The scorebook that the head lists, or None if it has to be salvaged."""
        names, stored = head.names("pages"), self._stored_under(PAGE)
        page_list, open_page = head.fields.get("pages"), head.fields.get("open")
        if not (isinstance(page_list, str) and isinstance(open_page, str)):
            return None
        cache = self._storage.get(TOTALS) or ""
        # Version 1 has no checksum. Stored pages and totals with no page listed mean damage.
        was_emptied = head.version == 1 and not names and stored and open_page and cache
        is_missing = not set(stored).issuperset(PAGE + name for name in names)
        if was_emptied or is_missing or not is_kept_whole(open_page):
            return None
        self.page_names = names
        if head.fields.get("gone") is not None:
            pages = [self.shelf.fetch(PAGE + name) for name in names]
            if not all(self.shelf.is_sound(PAGE + name) for name in names):
                return None
            results = read_loose(pages, head.names("gone")) + salvage(open_page)
            return Scorebook.of(results)
        totals = _read_totals(cache, page_list)
        is_tidy = len(names) == len(stored) and (totals is not None or not names)
        book = Scorebook(open_page=open_page, sealed_totals=totals)
        book.read_later(self._fetch_pages(head, is_tidy), self._may_hold)
        return book

    def _may_hold(self, text: str) -> bool:
        try:
            return self._storage.mentions(text)
        except StorageError:
            return True

    def _fetch_pages(self, head: Head, is_tidy: bool) -> Iterator[str]:
        pages = []
        try:
            for name in head.names("pages"):
                pages.append(self.shelf.fetch(PAGE + name))
                if not self.shelf.is_sound(PAGE + name):
                    self._report(Trouble.DAMAGED)
                    raise PagesDamaged(self._salvage(head, head.fields["open"]))
                yield pages[-1]
        except StorageError:
            self.trouble = Trouble.BLOCKED
            raise PagesDamaged(salvage_all(pages)) from None
        if is_tidy:
            self.tidy_pages = tuple(pages)

    def _salvage(self, head: Head, text: str) -> list[Result]:
        """From the text and every page, listed or not. Pages that are not whole are set aside."""
        pages = {key: self.shelf.fetch(key) for key in keys_under(self._storage, PAGE)}
        altered = [page for key, page in pages.items() if page and not self.shelf.is_sound(key)]
        self.to_set_aside += [p for p in pages.values() if p in altered or not is_kept_whole(p)]
        texts = [mended(page) if page in altered else page for page in pages.values()]
        results = salvage_all([*texts, mended(text) if head.is_altered else text])
        kept, expected = sum(result.counts for result in results), self._expected_results(head)
        lost = None if expected is None else max(0, expected - kept)
        is_altered = self.loss.is_altered or bool(altered)
        self.loss = self.loss._replace(results=lost, kept=kept, is_altered=is_altered)
        return results

    def _expected_results(self, head: Head) -> int | None:
        open_page = head.fields.get("open")
        if head.version != 1 or not isinstance(open_page, str):
            return head.number("rounds")
        try:  # version 1 did not count them, but its totals did
            cache = self._storage.get(TOTALS)
            modes = read_json(cache.partition(" ")[2])["modes"].values() if cache else []
            sealed: int = sum(sum(mode["by_strokes"]) for mode in modes)
        except (AttributeError, KeyError, TypeError, ValueError):
            return None
        return sealed + open_page.count("\n") - sum(not r.counts for r in salvage(open_page))

    # Extras

    def _extras(self, head: Head) -> Extras:
        listed = [PART + name for name in head.names("parts")]
        if not head.is_whole:
            listed = self._stored_under(PART)
        extras = Extras()
        for key in listed:
            text = self.shelf.fetch(key)
            is_damaged = not self.shelf.is_sound(key)
            try:
                part = salvage_extras(text) if is_damaged else Extras.from_plain(read_json(text))
            except ValueError:
                part, is_damaged = salvage_extras(text), True
            extras = extras.joined(part)
            if is_damaged or head.version > VERSION:
                self.to_set_aside += filter(None, [text])
            if is_damaged:
                if self.trouble is None:
                    self.loss = self.loss._replace(kept=head.number("rounds") or 0)
                self._report(Trouble.DAMAGED)
                self.loss = self.loss._replace(extras=True)
        return extras

    # Copies that an older release set aside

    def _merged_with_copy(self, state: State, head: Head, key: str) -> State:
        """Merges back a save that an older release set aside as too new, if it is whole."""
        text = self._storage.get(key) or ""
        copy = Head(text)
        if copy.version == 1 or not copy.is_whole:
            return state
        # If a page is gone, the older release took its results over, so `state` has them.
        pages = [self._stored_or_set_aside(PAGE, name) for name in copy.names("pages")]
        lines = "".join([*pages, str(copy.fields.get("open"))])
        is_loose = "gone" in copy.fields
        book = Scorebook.of(read_loose([lines], []) if is_loose else salvage(lines))
        for name in copy.names("parts"):
            with suppress(ValueError):
                part = Extras.from_plain(read_json(self._stored_or_set_aside(PART, name)))
                book.extras = book.extras.joined(part)
        self.read_back.append(key)
        self.shelf.needed |= set(self._stored)
        newer = upgraded(State(copy.table, copy.course, copy.settings, book), copy.moves)
        state = merged(state, newer)
        state.book.secret = head.number("secret") or copy.number("secret")
        return state._replace(settings=read_settings(copy.named_settings | head.named_settings)[0])

    def _stored_or_set_aside(self, prefix: str, name: str) -> str:
        if ASIDE + name in self._stored:
            self.read_back.append(ASIDE + name)
        return self._storage.get(prefix + name) or self._storage.get(ASIDE + name) or ""


def _read_totals(cache: str, page_list: str) -> Totals | None:
    """None unless they are of these very pages, and have just the fields that are kept today."""
    check, _, text = cache.partition(" ")
    if check != checksum(page_list + text):
        return None
    try:
        plain = read_json(text)
        totals = Totals.from_plain(plain)
    except (KeyError, TypeError, ValueError):
        return None
    return totals if totals.to_plain() == plain else None
