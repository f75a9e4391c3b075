"""Released names: version 2's list of results that an import set aside. It decides nothing now."""

from typing import Any, NamedTuple

from golf.records.endings import ending
from golf.records.plain import Plain, lines_in
from golf.records.result import Result

__all__ = ["Overruled", "ending"]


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
