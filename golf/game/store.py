"""Keeps a save in storage, as small keys that are rewritten in place. docs/formats.md has them.

Each key stands alone, so a write that is cut off between two of them leaves a save that opens.
"""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from golf.engine.packing import checksum
from golf.game import legacy
from golf.game.book import ROUNDS, Book
from golf.game.save import VERSION, Save, Visits, field, read_json, read_seat, write_seat
from golf.game.settings import Settings, read_settings
from golf.game.storage import PREFIX, Storage, StorageError
from golf.game.training import PUZZLES, Mistake, Puzzles, read_mistake, write_mistake

T = TypeVar("T")
OWNER, TABLE, SETTINGS = PREFIX + "owner", PREFIX + "table", PREFIX + "settings"
VISITS, MISTAKES, ASIDE = PREFIX + "visits", PREFIX + "mistakes", PREFIX + "aside:"
_OURS = re.compile(f"({ROUNDS}|{PUZZLES})[0-9]+|{TABLE}|{SETTINGS}|{VISITS}|{MISTAKES}|{ASIDE}.*")


class TakenOver(Exception):
    """Another tab owns the save."""


class Store:
    def __init__(self, storage: Storage, tab: str) -> None:
        self._storage, self._tab = storage, tab
        self._stored: dict[str, str] = {}  # as this tab last saw or wrote it
        self._aside: dict[str, str] = {}
        self._is_readable = True  # what could not be read must not be written over
        self.has_found_damage = False
        self.is_from_newer_release = False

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

    def set_aside(self, save: Save) -> list[str]:
        """Text that could not be read, as it was found."""
        for pages in (save.book.pages, save.puzzles.pages):
            self._put_aside(pages.unreadable)
            pages.unreadable = []
        return list(self._aside.values())

    def load(self) -> Save:
        try:
            names = self._storage.names()
            self._stored = self._get_all(filter(_OURS.fullmatch, names))
            older = self._get_all(legacy.keys_among(names))
        except StorageError:
            self._is_readable = False
            return Save()
        self._aside = {name: text for name, text in self._stored.items() if name.startswith(ASIDE)}
        save = self._read()
        self._is_readable = not self.is_from_newer_release
        if self._is_readable and older:
            self._migrate(save, older)
        return save

    def write(self, save: Save, picture: object = None) -> None:
        """Only the keys that have changed. Raises StorageError or TakenOver."""
        self._require_ownership()
        self.set_aside(save)
        pages = save.book.pages.texts | save.puzzles.pages.texts
        wanted = self._aside | pages | _small_keys(save, picture)
        for name in self._stored.keys() - wanted.keys():
            self._storage.remove(name)
            del self._stored[name]
        self._set_changed(wanted)

    def erase_leftovers(self) -> None:
        """What no save holds: text that was set aside, and keys that are yet to be migrated."""
        self._aside = {}
        with suppress(StorageError):
            self._remove_older_keys()

    def _get_all(self, names: Iterable[str]) -> dict[str, str]:
        return {name: self._storage.get(name) or "" for name in names}

    def _read(self) -> Save:
        save = Save()
        save.book, save.puzzles = Book(self._stored), Puzzles(self._stored)
        save.settings = self._read_key(SETTINGS, read_settings) or save.settings
        save.visits = self._read_key(VISITS, _read_visits) or save.visits
        lines = self._stored.get(MISTAKES, "").splitlines()
        save.mistakes = tuple(filter(None, (self._try(read_mistake, line) for line in lines)))
        version = self._read_key(TABLE, lambda plain: field(plain, "version", int))
        self.is_from_newer_release = (version or 0) > VERSION
        if version and not self.is_from_newer_release:
            save.seat = self._read_key(TABLE, read_seat)
        _reseat(save)
        return save

    def _read_key(self, name: str, read: Callable[[dict[str, Any]], T]) -> T | None:
        if name not in self._stored:
            return None
        return self._try(lambda text: read(read_json(text)), self._stored[name])

    def _try(self, read: Callable[[str], T], text: str) -> T | None:
        try:
            return read(text)
        except ValueError:
            self._put_aside([text])
            return None

    def _put_aside(self, texts: list[str]) -> None:
        if text := "\n".join(texts):
            self._aside[ASIDE + checksum(text, 6)] = text
            self.has_found_damage = True

    def _migrate(self, save: Save, older: dict[str, str]) -> None:
        """A union with the older keys, which go only once all that they hold is stored."""
        old = legacy.OldSave(older, save.book.rounds())
        self._put_aside(old.unreadable)
        if TABLE not in self._stored:
            save.settings, save.visits = old.contents.settings, old.visits
            save.seat = old.contents.seat
        self.set_aside(save)
        with suppress(StorageError, TakenOver):
            self._move_results(old, save.book)
        save.unite(old.contents)
        _reseat(save)
        with suppress(StorageError, TakenOver):  # the next start goes on from there
            self.write(save)
            self._remove_older_keys()

    def _move_results(self, old: legacy.OldSave, book: Book) -> None:
        """Each old key is cut down as its rounds are stored, so little room is needed."""
        self._require_ownership()
        self._set_changed(self._aside)
        for rounds, name, rest in old.steps():
            book.unite(rounds)
            changed = (book.pages.page_of[played.key] for played in rounds)
            self._set_changed({page: book.pages.texts[page] for page in changed})
            if rest:
                self._storage.set(name, rest)
            else:
                self._storage.remove(name)

    def _remove_older_keys(self) -> None:
        for name in legacy.keys_among(self._storage.names()):
            self._storage.remove(name)

    def _set_changed(self, wanted: dict[str, str]) -> None:
        for name, text in wanted.items():
            if self._stored.get(name) != text:
                self._storage.set(name, text)
                self._stored[name] = text

    def _require_ownership(self) -> None:
        if not self._is_readable:
            raise StorageError
        owner = self._storage.get(OWNER)
        if owner is None:  # storage may have been cleared, so everything is written again
            self._stored = dict.fromkeys(self._stored, "")
            self.claim()
        elif owner != self._tab:
            raise TakenOver


def _reseat(save: Save) -> None:
    """The table's copy of its round has the latest time, but a page may be a move ahead."""
    if save.seat is None:
        return
    played = save.seat.played
    if played.is_touched:
        save.book.unite([played])
    standing = save.book.copy_of(played)
    if standing and standing != played and standing.can_take_the_table:
        save.seat = save.seat._replace(played=standing, undone="")


def _small_keys(save: Save, picture: object) -> dict[str, str]:
    keys = _seldom_changed(save.settings, save.visits, save.mistakes)
    if save.seat is None:
        return keys
    table = {"version": VERSION, **write_seat(save.seat), "picture": picture}
    return keys | {TABLE: json.dumps(table, separators=(",", ":"), check_circular=False)}


@lru_cache(maxsize=1)
def _seldom_changed(
    settings: Settings, visits: Visits, mistakes: tuple[Mistake, ...]
) -> dict[str, str]:
    return {
        SETTINGS: json.dumps(settings._asdict()),
        VISITS: json.dumps(visits._asdict()),
        MISTAKES: "\n".join(map(write_mistake, mistakes)),
    }


def _read_visits(plain: dict[str, Any]) -> Visits:
    return Visits(*(field(plain, name, int) for name in Visits._fields))
