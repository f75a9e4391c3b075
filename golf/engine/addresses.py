"""All that the page's address can name: a link with its sender and tag, or a puzzle."""

from datetime import date
from typing import NamedTuple

from golf.engine.codes import Link, link_in
from golf.engine.deal import daily_deal
from golf.engine.names import LONGEST_NAME, clean_name
from golf.engine.pasted import names_something, read_pasted
from golf.engine.targets import PUZZLE_LEVELS

# Besides its own, these are released names that were first defined here.
__all__ = [
    "LONGEST_NAME",
    "PUZZLE_LEVELS",
    "Address",
    "PuzzleCode",
    "clean_name",
    "daily_puzzle",
    "names_something",
    "read_address",
]


class Address(NamedTuple):
    link: Link
    tag: str | None = None  # lower-case letters and digits, by which a page knows its own address
    sender: str | None = None
    first: tuple[int, ...] = ()  # in a rematch, the sender's earlier strokes, which count

    @property
    def fragment(self) -> str:
        fragment = self.link.address
        if self.first:  # ahead of the moves, which show whether a link was cut short
            strokes = "-".join(map(str, self.first))
            fragment = fragment.replace("&beat=", f"&first={strokes}&beat=")
        if name := clean_name(self.sender or ""):
            fragment += f"&from={_encoded(name)}"
        return f"{fragment}&tag={self.tag}" if self.tag else fragment


class PuzzleCode(NamedTuple):
    level: int
    number: int

    @property
    def code(self) -> str:
        return f"P{self.level}-{self.number}"

    @property
    def fragment(self) -> str:
        return f"#puzzle={self.level}-{self.number}"


def daily_puzzle(day: date, level: int) -> PuzzleCode:
    return PuzzleCode(level, daily_deal(day))


def read_address(text: str) -> Address | PuzzleCode:
    """Raises BadCode."""
    pasted = read_pasted(text)
    if pasted.target.kind == "puzzle":
        return PuzzleCode(pasted.target.level, pasted.target.number)
    return Address(link_in(pasted), pasted.tag, pasted.sender, pasted.first)


def _encoded(name: str) -> str:
    # quote() leaves ".", "_", "-" and "~", which chats cut from a link or take for emphasis.
    return "".join(
        chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in name.encode()
    )
