"""Deal codes and links: written one way, read as people send them."""

from typing import NamedTuple

from golf.engine.deal import daily_date
from golf.engine.faults import LONGEST_TEXT, BadCode, Fault
from golf.engine.pasted import Pasted, read_pasted
from golf.engine.rules import Mode

# `LONGEST_TEXT` and `BadCode` are released names here, and are defined in `faults`.
__all__ = ["LONGEST_TEXT", "BadCode", "Link", "course_code", "deal_code", "link_in", "read_code"]


class Link(NamedTuple):
    number: int
    is_course: bool = False
    mode: Mode | None = None
    beat: str | None = None  # the sender's moves, not yet checked

    @property
    def code(self) -> str:
        return course_code(self.number) if self.is_course else deal_code(self.number)

    @property
    def address(self) -> str:
        address = f"#course={self.code[1:]}" if self.is_course else f"#deal={self.code}"
        if self.mode:
            address += f"&mode={self.mode.name}"
        return f"{address}&beat={self.beat}" if self.beat else address


def deal_code(deal: int) -> str:
    return str(daily_date(deal) or deal)


def course_code(course: int) -> str:
    return f"C{course:09d}"


def read_code(text: str) -> Link:
    return link_in(read_pasted(text))


def link_in(pasted: Pasted) -> Link:
    kind, number, _level = pasted.target
    if kind == "puzzle":
        raise BadCode.because(Fault.NOT_A_DEAL)
    return Link(number, kind == "course", pasted.mode, pasted.beat)
