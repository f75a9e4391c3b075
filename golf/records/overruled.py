"""Results that no longer count, because their round was carried on by another device."""

from typing import Any, NamedTuple

from golf.records.plain import Plain, lines_in
from golf.records.result import Result


class Overruled(NamedTuple):
    endings: frozenset[str] = frozenset()

    def covers(self, result: Result) -> bool:
        return bool(self.endings) and ending(result) in self.endings

    def plus(self, result: Result) -> "Overruled":
        return Overruled(self.endings | {ending(result)})

    def joined(self, other: "Overruled") -> "Overruled":
        return Overruled(self.endings | other.endings)

    def to_plain(self) -> Plain:
        return {"endings": sorted(self.endings)}

    @staticmethod
    def from_plain(plain: Any) -> "Overruled":
        return Overruled(frozenset(lines_in(plain, "endings")))


def ending(result: Result) -> str:
    """Tells apart the ways in which copies of one attempt ended."""
    figures = result.strokes, result.longest_chain, result.milliseconds, result.hints, result.undos
    return " ".join([result.key, result.outcome, *map(str, figures)])
