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

ID_LENGTH, _SHORT_ID_LENGTH, _CHECK_LENGTH = 4, 2, 3
_MOST_ANSWERED = 5
# A packed field's first letter: (is a rematch, is an answer). Plain moves begin with 1-7 or d.
_KINDS = {"c": (False, False), "a": (False, True), "r": (True, False), "b": (True, True)}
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
    attempt_id: str = ""  # of the sender's attempt that counts; plain moves have none
    first: tuple[int, ...] = ()  # in a rematch, that attempt's strokes, which are what count
    answered: tuple[str, ...] = ()  # the attempts whose challenges the sender had opened

    def answers(self, attempt_id: str) -> bool:
        """Whether the sender had opened that attempt's challenge before sending this."""
        return _short(attempt_id) in map(_short, self.answered)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return tuple(hole.round for hole in self.holes if hole.round)

    def written(self, cards: Link) -> str:
        kind = next(k for k, v in _KINDS.items() if v == (bool(self.first), bool(self.answered)))
        notes = [DIGITS[strokes] for strokes in self.first]
        notes += map(_short, self.answered[-_MOST_ANSWERED:])
        parts = "".join(notes), *map(_write_hole, self.holes), self.attempt_id
        text = kind + _BETWEEN_HOLES.join(filter(None, parts))
        return text + _check(cards, text)

    @staticmethod
    @lru_cache(maxsize=8)  # the rival's round is asked for at every move
    def of(link: Link, mode: Mode) -> "Beat":
        """Raises BadRound."""
        text, cards = link.beat or "", link._replace(mode=mode, beat=None)
        is_packed = text[:1] in _KINDS
        return _read_packed(cards, mode, text) if is_packed else _read_plain(cards, mode, text)


def write_beat(rounds: Sequence[Round]) -> str:
    """As plain moves, which any release can read."""
    return _BETWEEN_HOLES.join(each.moves + _CONCEDED * (not each.is_over) for each in rounds)


def read_beat(link: Link, mode: Mode) -> tuple[Round, ...]:
    """The sender's rounds, without any that were sent as a score alone. Raises BadRound."""
    return Beat.of(link, mode).rounds


def id_of(key: str) -> str:
    """What links call the attempt with this key. For a course, it is the last hole's."""
    return short_checksum(key, ID_LENGTH)


def _short(attempt_id: str) -> str:
    return attempt_id[:_SHORT_ID_LENGTH].zfill(_SHORT_ID_LENGTH)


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
    deals, (is_rematch, is_answer) = _deals(cards), _KINDS[text[0]]
    notes = parts.pop(0) if parts and (is_rematch or is_answer) else ""
    if len(parts) < len(deals) or len(tail) < ID_LENGTH + _CHECK_LENGTH:
        raise BadRound(is_cut_short=True)
    pattern = f"(?:{PACKED}-)+[0-9a-z]{{{ID_LENGTH + _CHECK_LENGTH}}}"
    if not (re.fullmatch(pattern, text) and text.endswith(_check(cards, text[:-_CHECK_LENGTH]))):
        raise BadRound(is_cut_short=False)
    try:
        holes = tuple(_read_hole(deal, mode, part) for deal, part in zip(deals, parts, strict=True))
    except ValueError:
        raise BadRound(is_cut_short=False) from None
    if holes[0].is_conceded and not cards.is_course:
        raise BadRound(is_cut_short=True)
    first = tuple(int(digit, 36) for digit in notes[: len(deals) * is_rematch])
    answered = re.findall("." * _SHORT_ID_LENGTH, notes[len(first) :])
    return Beat(holes, tail[:ID_LENGTH], first, tuple(answered))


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
