"""Puzzles that were tried, and mistakes from reviews that wait to be tried again."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from golf.engine.round import Round
from golf.engine.rules import MODES, Mode
from golf.records.plain import MODE, Plain, checksum, field, matches_in

KEPT_MISTAKES = 30
_FEWEST_FOR_A_HABIT = 3
_MISTAKE = rf"([0-9]{{1,12}}) ([0-9]{{1,21}}) {MODE} ([1-7d]{{0,51}})([1-7d]) (.*)"


class Standing(Enum):
    """How far the player has got with one puzzle."""

    NEW = auto()
    TRIED = auto()  # so it can no longer be solved at the first try
    SOLVED = auto()
    FIRST_TRY = auto()

    @property
    def is_solved(self) -> bool:
        return self in (Standing.SOLVED, Standing.FIRST_TRY)


class PuzzleCount(NamedTuple):
    tried: int
    solved: int
    first_try: int


class Puzzles(NamedTuple):
    """Names such as "2-20261227". `first_try` is within `solved`, which is within `tried`."""

    tried: frozenset[str] = frozenset()
    solved: frozenset[str] = frozenset()
    first_try: frozenset[str] = frozenset()

    def standing(self, level: int, number: int) -> Standing:
        return list(Standing)[sum(f"{level}-{number}" in names for names in self)]

    def counts(self, level: int) -> PuzzleCount:
        prefix = f"{level}-"
        return PuzzleCount(*(sum(name.startswith(prefix) for name in names) for names in self))

    def spoilt(self, level: int, number: int) -> "Puzzles":
        return self._replace(tried=self.tried | {f"{level}-{number}"})

    def with_solved(self, level: int, number: int) -> "Puzzles":
        name = frozenset([f"{level}-{number}"])
        return self.joined(Puzzles(name, name, name - self.tried))

    def joined(self, other: "Puzzles") -> "Puzzles":
        return Puzzles(*(mine | theirs for mine, theirs in zip(self, other, strict=True)))

    def to_plain(self) -> Plain:
        """Each puzzle once, under the best that was done with it."""
        sets = self.tried - self.solved, self.solved - self.first_try, self.first_try
        return {
            name: " ".join(sorted(names)) for name, names in zip(self._fields, sets, strict=True)
        }

    @staticmethod
    def from_plain(plain: Any) -> "Puzzles":
        lists = [field(plain, name, str) for name in Puzzles._fields]
        if re.search(r"[^0-9 -]", "".join(lists)):
            raise ValueError("a puzzle is unreadable")
        tried, solved, first_try = (frozenset(names.split()) for names in lists)
        return Puzzles(tried | solved | first_try, solved | first_try, first_try)


class Mistake(NamedTuple):
    deal: int
    mode: Mode
    before: str  # the moves that led to it
    move: str
    kind: str  # empty if it has none

    @property
    def round(self) -> Round:
        """As it stood before the mistake."""
        return Round.of(self.deal, self.mode, self.before)

    @property
    def key(self) -> str:
        """Names the position, so that two wrong moves from it are one thing to retry."""
        return checksum(f"{self.deal} {self.mode.name} {self.before}")


class Mistakes(NamedTuple):
    found: tuple[tuple[int, Mistake], ...] = ()  # the latest, newest first, each with its time
    answered: frozenset[str] = frozenset()  # keys, kept so that a second review brings none back

    @property
    def waiting(self) -> list[Mistake]:
        return [mistake for _, mistake in self.found if mistake.key not in self.answered]

    def plus(self, mistakes: Iterable[Mistake], now: int) -> "Mistakes":
        known = self.answered | {mistake.key for _, mistake in self.found}
        at = max(now, self.found[0][0] + 1) if self.found else now
        return self.joined(Mistakes(tuple((at, m) for m in mistakes if m.key not in known)))

    def with_answer(self, mistake: Mistake) -> "Mistakes":
        return self._replace(answered=self.answered | {mistake.key})

    def joined(self, other: "Mistakes") -> "Mistakes":
        latest = {entry[1].key: entry for entry in sorted(self.found + other.found)}
        found = sorted(latest.values(), reverse=True)[:KEPT_MISTAKES]
        return Mistakes(tuple(found), self.answered | other.answered)

    def to_plain(self) -> Plain:
        lines = [f"{at} {m.deal} {m.mode.name} {m.before}{m.move} {m.kind}" for at, m in self.found]
        return {"found": lines, "answered": " ".join(sorted(self.answered))}

    @staticmethod
    def from_plain(plain: Any) -> "Mistakes":
        found = tuple(
            (int(at), Mistake(int(deal), MODES[mode], before, move, kind))
            for at, deal, mode, before, move, kind in matches_in(plain, "found", _MISTAKE)
        )
        return Mistakes(found[:KEPT_MISTAKES], frozenset(field(plain, "answered", str).split()))


def usual_kind(mistakes: Sequence[Mistake]) -> str | None:
    """The kind that makes up most of them, if one does."""
    for kind, count in Counter(mistake.kind for mistake in mistakes).most_common(1):
        if kind and count >= _FEWEST_FOR_A_HABIT and 2 * count > len(mistakes):
            return kind
    return None
