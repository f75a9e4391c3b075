"""A rival is a name and a round. A match sets that round, or nine of them, against the player's."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from golf.engine.codes import Link
from golf.engine.deal import HOLES, hole_deal
from golf.engine.round import Round
from golf.engine.rules import IllegalMove, MalformedMove, Mode

_BETWEEN_HOLES, _CONCEDED = "-", "x"


class Rival(NamedTuple):
    name: str  # empty for a friend who gave none
    is_opponent: bool = False  # one of the computer's players


class Verdict(IntEnum):
    """For the player. Each is its place in a Tally."""

    WON = 0
    TIED = 1
    LOST = 2

    @staticmethod
    def of(lead: int) -> "Verdict":
        return Verdict.WON if lead > 0 else Verdict.LOST if lead < 0 else Verdict.TIED


class Tally(NamedTuple):
    won: int = 0
    tied: int = 0
    lost: int = 0

    @staticmethod
    def of(verdicts: Sequence[Verdict | None]) -> "Tally":
        return Tally(*map(verdicts.count, Verdict))


class MatchPlay(NamedTuple):
    up: int  # holes won less holes lost
    to_play: int


class Match(NamedTuple):
    rival: Rival
    link: Link
    theirs: tuple[int, ...]  # strokes, for the deal or for each hole, as far as they are known
    mine: tuple[int, ...]
    rounds: tuple[Round, ...] = ()  # theirs, if they can be watched

    @property
    def holes(self) -> Tally:
        """Of those that both have played."""
        pairs = zip(self.mine, self.theirs, strict=False)
        return Tally.of([Verdict.of(theirs - mine) for mine, theirs in pairs])

    @property
    def play(self) -> MatchPlay:
        holes = self.holes
        return MatchPlay(holes.won - holes.lost, (HOLES if self.link.is_course else 1) - sum(holes))

    @property
    def verdict(self) -> Verdict | None:
        up, to_play = self.play
        return None if to_play else Verdict.of(up)


class BadRound(ValueError):
    """Moves that are not a whole round, or course, on a link's cards."""

    def __init__(self, is_cut_short: bool) -> None:
        cause = "was cut short" if is_cut_short else "has moves that these cards do not allow"
        super().__init__(cause)
        self.is_cut_short = is_cut_short


def write_beat(rounds: Sequence[Round]) -> str:
    return _BETWEEN_HOLES.join(each.moves + _CONCEDED * (not each.is_over) for each in rounds)


def read_beat(link: Link, mode: Mode) -> tuple[Round, ...]:
    """The sender's round, or nine. Raises BadRound."""
    beat = link.beat or ""
    if not link.is_course:
        return (_whole_round(link.number, mode, beat, is_conceded=False),)
    holes = beat.split(_BETWEEN_HOLES)
    if len(holes) != HOLES:
        raise BadRound(is_cut_short=len(holes) < HOLES)
    return tuple(
        _whole_round(
            hole_deal(link.number, hole),
            mode,
            moves.removesuffix(_CONCEDED),
            moves.endswith(_CONCEDED),
        )
        for hole, moves in enumerate(holes, 1)
    )


def _whole_round(deal: int, mode: Mode, moves: str, is_conceded: bool) -> Round:
    try:
        played = Round.of(deal, mode, moves)
    except (IllegalMove, MalformedMove):
        raise BadRound(is_cut_short=False) from None
    if not (played.is_over or is_conceded):
        raise BadRound(is_cut_short=True)
    return played
