"""Released names: where version 2 kept the moves of the latest holes. `upgrade` empties it."""

from typing import Any, NamedTuple

from golf.records.endings import ending
from golf.records.plain import Plain, matches_in
from golf.records.result import Result

KEPT_HOLES = 120


class HoleMoves(NamedTuple):
    holes: tuple[tuple[int, str, str], ...] = ()  # start, ending and moves, oldest first

    def of(self, hole: Result) -> str | None:
        wanted = ending(hole)
        return next((moves for _, ended, moves in self.holes if ended == wanted), None)

    def plus(self, hole: Result, moves: str) -> "HoleMoves":
        return self.joined(HoleMoves(((hole.start.at, ending(hole), moves),)))

    def joined(self, other: "HoleMoves") -> "HoleMoves":
        return HoleMoves(tuple(sorted({*self.holes, *other.holes})[-KEPT_HOLES:]))

    def to_plain(self) -> Plain:
        return {"holes": [f"{at} {ended}:{moves}" for at, ended, moves in self.holes]}

    @staticmethod
    def from_plain(plain: Any) -> "HoleMoves":
        found = matches_in(plain, "holes", "([0-9]{1,12}) ([^:]+):([1-7d]{0,51})")
        return HoleMoves(tuple((int(at), ended, moves) for at, ended, moves in found))
