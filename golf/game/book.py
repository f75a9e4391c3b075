"""The one set of rounds, the player's and their friends'. Every figure is a function of it."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, Concatenate, ParamSpec, TypeVar

from golf.game.pages import Pages
from golf.game.played import Played, further_on, in_order, read_line, write_line
from golf.game.storage import PREFIX

ROUNDS = PREFIX + "rounds:"
T = TypeVar("T")
P = ParamSpec("P")


class Book:
    """Its pages are read when they are needed, so a long one costs nothing to open."""

    def __init__(self, stored: dict[str, str] | None = None) -> None:
        self.pages = Pages(ROUNDS, stored or {}, read_line)
        self.answers: dict[object, Any] = {}  # see `derived`
        self._unread = list(self.pages.texts)
        self._searched: set[int] = set()
        self._by_deal: dict[int, dict[tuple[int, str], Played]] = {}
        self._history: list[Played] | None = None

    def on(self, deal: int) -> list[Played]:
        """Everyone's rounds of one deal, in the order that they ended."""
        return sorted(self._of_deal(deal).values(), key=in_order)

    def own(self, deal: int) -> list[Played]:
        return [played for played in self.on(deal) if played.friend is None]

    def named(self, key: str) -> Played | None:
        deal = key.partition(".")[0]
        rounds = self.on(int(deal)) if deal.isdecimal() else []
        return next((played for played in rounds if played.key == key), None)

    def copy_of(self, played: Played) -> Played | None:
        """The search can stop at it, which is soon for the round in play."""
        if not self.is_read and played.key not in self.pages.page_of:
            self._hold(islice(self.pages.starting(f"{played.key},"), 1))
        return self._by_deal.get(played.deal, {}).get((played.started, played.tag))

    def rounds(self) -> list[Played]:
        """All of them, in no order."""
        self.read_all()
        return [played for rounds in self._by_deal.values() for played in rounds.values()]

    @property
    def history(self) -> list[Played]:
        """The player's own rounds that have ended, oldest first."""
        if self._history is None:
            self._history = sorted(filter(_counts, self.rounds()), key=in_order)
        return self._history

    @property
    def is_unplayed(self) -> bool:
        """Whether it has no round of the player's own. One that is not read yet is long."""
        return (
            self.is_read and not self.history and all(r.friend is not None for r in self.rounds())
        )

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read_all(self) -> None:
        while not self.is_read:
            self.read_a_page()

    def read_a_page(self) -> None:
        self._hold(self.pages.read_page(self._unread.pop()))

    def unite(self, theirs: Iterable[Played]) -> list[Played]:
        """The union: of two copies of a round, the one further on. Gives the rounds it changed."""
        changed = []
        for played in theirs:
            mine = self.copy_of(played)
            if mine is None or further_on(mine, played) != mine:
                self._history = None  # sorting once is quicker than keeping it in order
                self.put(played)
                changed.append(played)
        return changed

    def put(self, played: Played) -> None:
        """In place of any other copy, as after a move or an undo."""
        self._note_change(self.copy_of(played), played)
        self._hold([played])
        self.pages.put(write_line(played))

    def remove(self, played: Played) -> None:
        self._note_change(self._of_deal(played.deal).pop((played.started, played.tag)), None)
        self.pages.remove(played.key)

    def _of_deal(self, deal: int) -> dict[tuple[int, str], Played]:
        if not self.is_read and deal not in self._searched:
            self._searched.add(deal)
            self._hold(self.pages.starting(f"{deal}."))
        return self._by_deal.get(deal, {})

    def _hold(self, rounds: Iterable[Played]) -> None:
        for played in rounds:
            self._by_deal.setdefault(played.deal, {})[played.started, played.tag] = played

    def _note_change(self, old: Played | None, new: Played | None) -> None:
        if any(played and played.has_ended for played in (old, new)):
            self.answers.clear()
        if self._history is None:
            return
        if old and _counts(old):
            del self._history[bisect_left(self._history, in_order(old), key=in_order)]
        if new and _counts(new):
            insort(self._history, new, key=in_order)


def derived(question: Callable[Concatenate[Book, P], T]) -> Callable[Concatenate[Book, P], T]:
    """For a function of the rounds that have ended: its answer is kept until one changes."""

    def remembered(book: Book, /, *values: P.args, **named: P.kwargs) -> T:
        key = question, values, *named.items()
        if key not in book.answers:
            book.answers[key] = question(book, *values, **named)
        answer: T = book.answers[key]
        return answer

    return remembered


def _counts(played: Played) -> bool:
    return played.friend is None and played.has_ended
