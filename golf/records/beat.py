"""The `beat` field of a link: the sender's round, or nine of them. docs/codes.md has the format."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from golf.engine.codes import Link
from golf.engine.deal import HOLES, hole_deal
from golf.engine.packing import DIGITS, PACKED, pack, unpack
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.records.plain import short_checksum

SENDER_LENGTH = 4
_CHECK_LENGTH = 3
_CHALLENGE, _ANSWER = "c", "a"  # no move is written so, which tells packed moves from plain ones
_BETWEEN_HOLES, _CONCEDED = "-", "x"


class BadRound(ValueError):
    """Moves that are not a whole round, or course, on a link's cards."""

    def __init__(self, is_cut_short: bool) -> None:
        cause = "was cut short" if is_cut_short else "has moves that these cards do not allow"
        super().__init__(cause)
        self.is_cut_short = is_cut_short


class SentRound(NamedTuple):
    strokes: int
    is_conceded: bool
    round: Round | None  # None if the sender no longer had its moves

    @staticmethod
    def of(played: Round) -> "SentRound":
        return SentRound(played.strokes, not played.is_over, played)


class Beat(NamedTuple):
    holes: tuple[SentRound, ...]  # just one for a deal
    sender: str = ""  # names the sender's attempt that counts; plain moves have none
    is_answer: bool = False  # to a challenge that the sender had opened

    @property
    def rounds(self) -> tuple[Round, ...]:
        return tuple(hole.round for hole in self.holes if hole.round)

    def written(self, cards: Link) -> str:
        holes = [_write_hole(hole) for hole in self.holes]
        text = (_ANSWER if self.is_answer else _CHALLENGE) + "-".join([*holes, self.sender])
        return text + _check(cards, text)

    @staticmethod
    @lru_cache(maxsize=8)  # the rival's round is asked for at every move
    def of(link: Link, mode: Mode) -> "Beat":
        """Raises BadRound."""
        text, cards = link.beat or "", link._replace(mode=mode, beat=None)
        is_packed = text.startswith((_CHALLENGE, _ANSWER))
        return _read_packed(cards, mode, text) if is_packed else _read_plain(cards, mode, text)


def write_beat(rounds: Sequence[Round]) -> str:
    """As plain moves, which any release can read."""
    return _BETWEEN_HOLES.join(each.moves + _CONCEDED * (not each.is_over) for each in rounds)


def read_beat(link: Link, mode: Mode) -> tuple[Round, ...]:
    """The sender's rounds, without any that were sent as a score alone. Raises BadRound."""
    return Beat.of(link, mode).rounds


def _deals(cards: Link) -> list[int]:
    holes = range(1, HOLES + 1)
    return [hole_deal(cards.number, hole) for hole in holes] if cards.is_course else [cards.number]


def _check(cards: Link, text: str) -> str:
    return short_checksum(f"{cards.address} {text}", _CHECK_LENGTH)


def _write_hole(hole: SentRound) -> str:
    """A score alone follows a zero, which no packed number begins with."""
    if hole.round:
        return pack(hole.round)
    return "0" + DIGITS[hole.strokes] + _CONCEDED * hole.is_conceded


def _read_hole(deal: int, mode: Mode, text: str) -> SentRound:
    if score := re.fullmatch(f"0([0-9a-z])({_CONCEDED}?)", text):
        return SentRound(int(score[1], 36), bool(score[2]), None)
    return SentRound.of(unpack(deal, mode, text))


def _read_packed(cards: Link, mode: Mode, text: str) -> Beat:
    *parts, tail = text[1:].split(_BETWEEN_HOLES)
    deals = _deals(cards)
    if len(parts) < len(deals) or len(tail) < SENDER_LENGTH + _CHECK_LENGTH:
        raise BadRound(is_cut_short=True)
    pattern = f"(?:{PACKED}-)+[0-9a-z]{{{SENDER_LENGTH + _CHECK_LENGTH}}}"
    if not (re.fullmatch(pattern, text) and text.endswith(_check(cards, text[:-_CHECK_LENGTH]))):
        raise BadRound(is_cut_short=False)
    try:
        holes = tuple(_read_hole(deal, mode, part) for deal, part in zip(deals, parts, strict=True))
    except ValueError:
        raise BadRound(is_cut_short=False) from None
    if holes[0].is_conceded and not cards.is_course:
        raise BadRound(is_cut_short=True)
    return Beat(holes, tail[:SENDER_LENGTH], text.startswith(_ANSWER))


def _read_plain(cards: Link, mode: Mode, text: str) -> Beat:
    parts, deals = text.split(_BETWEEN_HOLES) if cards.is_course else [text], _deals(cards)
    if len(parts) != len(deals):
        raise BadRound(is_cut_short=len(parts) < len(deals))
    holes = []
    for deal, part in zip(deals, parts, strict=True):
        moves = part.removesuffix(_CONCEDED) if cards.is_course else part
        try:
            played = Round.of(deal, mode, moves)
        except ValueError:
            raise BadRound(is_cut_short=False) from None
        if moves == part and not played.is_over:
            raise BadRound(is_cut_short=True)
        holes.append(SentRound.of(played))
    return Beat(tuple(holes))
