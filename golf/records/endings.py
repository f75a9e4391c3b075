"""One attempt may end on several devices. This is the order that says which ending counts."""

from typing import Any, NamedTuple

from golf.records.plain import Plain, lines_in, short_checksum
from golf.records.result import FINISHED, MARK_LENGTH, Result, read_line, write_line


def ending(result: Result) -> str:
    """Tells apart the ways in which copies of one attempt ended."""
    figures = result.strokes, result.longest_chain, result.milliseconds, result.hints, result.undos
    return " ".join([result.key, result.outcome, *map(str, figures)])


def mark_of(result: Result) -> str:
    """A checksum of an ending, kept when it is undone so that no import brings it back."""
    return short_checksum(f"{ending(result)} {result.packed}", MARK_LENGTH)


def was_undone(result: Result) -> bool:
    return bool(result.undone_endings) and mark_of(result) in result.undone_endings


def merit(result: Result) -> tuple[bool, bool, bool, int, int, str, str]:
    """A finish beats an abandonment, and then the lower score wins. The rest only breaks ties."""
    is_valid, is_finish = not was_undone(result), result.outcome == FINISHED
    tie_break = -result.milliseconds, ending(result), result.packed
    return result.counts, is_valid, is_finish, -result.strokes, *tie_break


class Beaten(NamedTuple):
    """Finishes that lost to a better ending. One counts again if that ending is undone."""

    lines: frozenset[str] = frozenset()

    def results(self) -> list[Result]:
        """Raises ValueError."""
        return list(map(read_line, sorted(self.lines)))

    def plus(self, *results: Result) -> "Beaten":
        finishes = (r for r in results if r.outcome == FINISHED and not was_undone(r))
        return Beaten(self.lines.union(map(write_line, finishes)))

    def joined(self, other: "Beaten") -> "Beaten":
        return Beaten(self.lines | other.lines)

    def to_plain(self) -> Plain:
        return {"lines": sorted(self.lines)}

    @staticmethod
    def from_plain(plain: Any) -> "Beaten":
        return Beaten(frozenset(lines_in(plain, "lines")))
