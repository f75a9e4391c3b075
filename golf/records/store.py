"""Keeps the state in key-value storage, so that a write cut off anywhere leaves a save that opens.

Pages and parts are named by their checksum and written first. The head, which lists them, is one
write, and is the moment of commit. docs/formats.md has the keys.
"""

from contextlib import suppress
from typing import Any

from golf.records.attempt import Attempt
from golf.records.head import write_head
from golf.records.loading import Loading, Loss, Trouble
from golf.records.loose import Step, replaces_any, steps_between
from golf.records.plain import Plain, checksum, write_json
from golf.records.scorebook import Scorebook
from golf.records.shelf import Shelf
from golf.records.state import State, write_state
from golf.records.storage import (
    ASIDE,
    CLOCK,
    HEAD,
    OWNER,
    PAGE,
    PART,
    PREFIX,
    TOTALS,
    Storage,
    StorageError,
    keys_under,
)

# Besides its own, these are released names that were first defined here.
__all__ = [
    "ASIDE",
    "CLOCK",
    "HEAD",
    "OWNER",
    "PAGE",
    "PREFIX",
    "TOTALS",
    "Loss",
    "Storage",
    "StorageError",
    "Store",
    "TakenOver",
    "Trouble",
]


class TakenOver(Exception):
    """Another tab owns the save."""


class Store:
    def __init__(self, storage: Storage, tab: str) -> None:
        self._storage = storage
        self._tab = tab
        self._loading = Loading(storage)
        self._gone: list[str] | None = None  # see golf.records.loose
        self._parts: dict[str, tuple[str, Any]] = {}  # each kind's name in storage, and its value

    @property
    def trouble(self) -> Trouble | None:
        """What the last load ran into."""
        return self._loading.trouble

    @trouble.setter
    def trouble(self, trouble: Trouble | None) -> None:
        self._loading.trouble = trouble

    @property
    def loss(self) -> Loss:
        return self._loading.loss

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
        self._loading.book.read_all()  # now, while its pages are still there
        self._loading, self._gone, self._parts = Loading(self._storage), None, {}
        return self._loading.read()

    def save(self, state: State, picture: Plain | None = None) -> None:
        """Raises StorageError or TakenOver, and then the last save stands with nothing added."""
        rounds = state.book.filed_totals.rounds  # first, as it may read pages and find damage
        self._require_ownership()
        waiting = self._loading.to_set_aside
        while waiting:
            self._storage.set(ASIDE + checksum(waiting[-1]), waiting[-1])
            waiting.pop()
        fields = {"rounds": rounds, "secret": state.book.secret} | write_state(state)
        try:
            self._write(fields, state.book, picture)
        except StorageError:
            self._loading.shelf.sweep()
            try:
                self._write_in_less_room(fields, state.book, picture)
            finally:
                self._loading.shelf.sweep()

    def save_clock(self, table: Attempt) -> None:
        """A few characters, cheap enough for every tick, so that a killed tab keeps its time."""
        self._require_ownership()
        self._storage.set(CLOCK, f"{table.key} {table.milliseconds}")

    def set_aside(self) -> list[str]:
        """The saves that could not be read in full, as they were found."""
        try:
            stored = [self._storage.get(key) or "" for key in keys_under(self._storage, ASIDE)]
        except StorageError:
            stored = []
        return list(dict.fromkeys(stored + self._loading.to_set_aside))

    def discard_set_aside(self) -> None:
        self._loading.to_set_aside = []
        with suppress(StorageError):
            for key in keys_under(self._storage, ASIDE):
                self._storage.remove(key)

    def _require_ownership(self) -> None:
        if self.trouble is Trouble.BLOCKED:  # what could not be read must not be written over
            raise StorageError
        owner = self._storage.get(OWNER)
        if owner is None:  # storage was cleared under us, so everything must be written again
            loading = self._loading
            loading.shelf, loading.tidy_pages, loading.page_names = Shelf(self._storage), None, []
            self._parts = {}
            self.claim()
        elif owner != self._tab:
            raise TakenOver

    def _write(self, fields: Plain, book: Scorebook, picture: Plain | None) -> None:
        is_resealed = book.is_read and book.sealed != self._loading.tidy_pages
        self._commit(fields, book, picture, Step(list(book.sealed), None) if is_resealed else None)

    def _write_in_less_room(self, fields: Plain, book: Scorebook, picture: Plain | None) -> None:
        """For full storage: replaces the pages a few at a time, as `loose` describes."""
        loading = self._loading
        if book.is_read and replaces_any(loading.page_names, book.sealed):
            old = [loading.shelf.fetch(PAGE + name) for name in loading.page_names]
            steps = steps_between(list(filter(None, old)), book.sealed)
            if first := next(steps, None):
                self._commit(fields, book, picture, first)
                with suppress(StorageError):  # loose pages are a whole save too
                    for step in steps:
                        self._commit(fields, book, picture, step)
                return
        self._write(fields, book, picture)

    def _commit(
        self, fields: Plain, book: Scorebook, picture: Plain | None, step: Step | None
    ) -> None:
        """`step` has the pages, unless they stay as they are."""
        loading, shelf = self._loading, self._loading.shelf
        names = [shelf.put(PAGE, page) for page in step.pages] if step else loading.page_names
        gone = step.gone if step else self._gone
        parts = {name: self._part(name, kind) for name, kind in book.extras.kinds().items()}
        are_new_parts, part_names = parts != self._parts, [name for name, _ in parts.values()]
        lists = {"parts": " ".join(part_names), "pages": " ".join(names)}
        lists |= {} if gone is None else {"gone": " ".join(gone)}
        self._storage.set(HEAD, write_head(fields | lists | {"open": book.open_page}, picture))

        loading.page_names, self._gone, self._parts = names, gone, parts
        if step or are_new_parts:
            shelf.needed = {PAGE + name for name in names} | {PART + name for name in part_names}
            if not book.is_read:  # an unlisted page may be needed if a listed one proves damaged
                shelf.needed |= set(keys_under(self._storage, PAGE))
            shelf.sweep()
        with suppress(StorageError):
            while loading.read_back:
                self._storage.remove(loading.read_back[-1])
                loading.read_back.pop()
            if step:
                loading.tidy_pages = book.sealed
                self._keep_totals(book, lists["pages"] if gone is None else "")

    def _part(self, name: str, kind: Any) -> tuple[str, Any]:
        """Only a kind that has changed is written."""
        if name in self._parts and self._parts[name][1] is kind:
            return self._parts[name]
        return self._loading.shelf.put(PART, write_json({name: kind.to_plain()})), kind

    def _keep_totals(self, book: Scorebook, page_list: str) -> None:
        if page_list:
            totals = write_json(book.sealed_totals.to_plain())
            self._storage.set(TOTALS, f"{checksum(page_list + totals)} {totals}")
        else:
            self._storage.remove(TOTALS)
