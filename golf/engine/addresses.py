"""All that the page's address can name: a link with its sender and tag, or a puzzle."""

from datetime import date
from typing import NamedTuple

from golf.engine.codes import Link, link_in
from golf.engine.codes.names import clean_name
from golf.engine.codes.pasted import read_pasted
from golf.engine.deal import daily_deal


class Address(NamedTuple):
    link: Link
    tag: str | None = None  # lower-case letters and digits, by which a page knows its own address
    sender: str | None = None
    first: tuple[int, ...] = ()  # in a rematch link, the sender's first strokes
    is_name_in_doubt: bool = False  # words followed it, which may have been a part of it

    @property
    def fragment(self) -> str:
        """The round comes last, since it shows whether a link was cut short."""
        fragment = self.link._replace(beat=None).address
        if name := clean_name(self.sender or ""):
            fragment += f"&from={_encoded(name)}"
        if self.link.beat:
            fragment += f"&beat={self.link.beat}"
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
    link = link_in(pasted)
    return Address(link, pasted.tag, pasted.sender, pasted.first, pasted.is_name_in_doubt)


def _encoded(name: str) -> str:
    # quote() leaves ".", "_", "-" and "~", which chats cut from a link or take for emphasis.
    return "".join(
        chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in name.encode()
    )
