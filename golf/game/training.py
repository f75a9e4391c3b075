"""Puzzles that were tried, and mistakes that wait to be tried again. They are in no total."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from golf.engine.addresses import PuzzleCode
from golf.engine.round import Round
from golf.engine.rules import MODES, Mode
from golf.game.pages import Pages
from golf.game.storage import PREFIX

PUZZLES = PREFIX + "puzzles:"
KEPT_MISTAKES = 60  # about twenty rounds' worth
_FEWEST_FOR_A_HABIT = 3


class Standing(IntEnum):
    """How far the player has got with one puzzle."""

    NEW = 0
    TRIED = 1  # so it can no longer be solved at the first try
    SOLVED = 2
    FIRST_TRY = 3


class Puzzles:
    def __init__(self, stored: dict[str, str] | None = None) -> None:
        self.pages = Pages(PUZZLES, stored or {}, read_puzzle)

    @cached_property
    def standings(self) -> dict[PuzzleCode, Standing]:
        return dict(pair for page in list(self.pages.texts) for pair in self.pages.read_page(page))

    def standing(self, code: PuzzleCode) -> Standing:
        return self.standings.get(code, Standing.NEW)

    def is_solved(self, code: PuzzleCode) -> bool:
        return self.standing(code) >= Standing.SOLVED

    def count(self, level: int, at_least: Standing = Standing.SOLVED) -> int:
        pairs = self.standings.items()
        return sum(code.level == level and standing >= at_least for code, standing in pairs)

    def spoil(self, code: PuzzleCode) -> None:
        """After a dead end or any help, a puzzle cannot be solved at the first try."""
        self.unite({code: Standing.TRIED})

    def solve(self, code: PuzzleCode) -> None:
        is_new = self.standing(code) is Standing.NEW
        self.unite({code: Standing.FIRST_TRY if is_new else Standing.SOLVED})

    def unite(self, theirs: dict[PuzzleCode, Standing]) -> None:
        for code, standing in theirs.items():
            if standing > self.standing(code):
                self.standings[code] = standing
                self.pages.put(write_puzzle(code, standing))


def write_puzzle(code: PuzzleCode, standing: Standing) -> str:
    return f"{code.level}-{code.number},{standing:d}"


def read_puzzle(line: str) -> tuple[PuzzleCode, Standing]:
    """Raises ValueError."""
    if not (found := re.fullmatch("([1-9])-([1-9][0-9]{0,20}),([1-3])", line)):
        raise ValueError("a puzzle is unreadable")
    return PuzzleCode(int(found[1]), int(found[2])), Standing(int(found[3]))


class Mistake(NamedTuple):
    deal: int
    mode: Mode
    before: str  # the moves that led to it
    move: str
    kind: str  # of the coach's reason; empty if it has none
    cost: float = 0.0  # in cards, on average
    made: int = 0  # seconds since 1970
    is_answered: bool = False

    @property
    def round(self) -> Round:
        """As it stood before the mistake. Raises ValueError if a save was tampered with."""
        return Round.of(self.deal, self.mode, self.before + self.move).rewound(len(self.before))

    @property
    def position(self) -> tuple[int, str, str]:
        """Two wrong moves from one position are one thing to retry."""
        return self.deal, self.mode.name, self.before


def latest_mistakes(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """One for each position, newest first. An answer is never taken back."""
    by_merit = sorted(mistakes, key=lambda each: (each.is_answered, each.made, each))
    distinct = {each.position: each for each in by_merit}.values()
    return tuple(sorted(distinct, key=lambda each: (-each.made, each))[:KEPT_MISTAKES])


def costliest_habit(mistakes: Iterable[Mistake]) -> str | None:
    """The kind that has cost most, of those that were made several times."""
    counts: Counter[str] = Counter()
    costs: dict[str, float] = {}
    for mistake in mistakes:
        counts[mistake.kind] += 1
        costs[mistake.kind] = costs.get(mistake.kind, 0) + mistake.cost
    habits = [kind for kind, count in counts.items() if kind and count >= _FEWEST_FOR_A_HABIT]
    return max(habits, key=lambda kind: (costs[kind], counts[kind]), default=None)


def write_mistake(mistake: Mistake) -> str:
    deal, mode, before, move, kind, cost, made, is_answered = mistake
    return f"{made},{deal},{mode.name},{before}{move},{kind},{round(10 * cost)},{is_answered:d}"


def read_mistake(line: str) -> Mistake:
    """Raises ValueError. Its moves are not checked, since that would slow every start."""
    pattern = r"(\d{1,12}),(\d{1,21}),(\w+),([1-7d]{0,50})([1-7d]),([\w-]{0,30}),(\d{1,3}),([01])"
    found = re.fullmatch(pattern, line, re.ASCII)
    if not found or found[3] not in MODES:
        raise ValueError("a mistake is unreadable")
    made, deal, mode, before, move, kind, cost, answered = found.groups()
    return Mistake(
        int(deal), MODES[mode], before, move, kind, int(cost) / 10, int(made), answered == "1"
    )
