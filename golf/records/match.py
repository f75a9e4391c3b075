"""A rival is a name and a round. A match sets that round, or nine of them, against the player's."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from golf.engine.codes import Link
from golf.engine.deal import HOLES
from golf.engine.round import Round
from golf.records.beat import BadRound as BadRound  # released name
from golf.records.beat import read_beat as read_beat  # released name
from golf.records.beat import write_beat as write_beat  # released name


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
    """`mine` and `theirs` are the scores that count, which may not be the latest.

    Abandon a round on 35 against an opponent, start again and clear: `mine` stays (35,), and the 0
    is in `rematch`.
    """

    rival: Rival
    link: Link
    theirs: tuple[int, ...]  # strokes, for the deal or for each hole, as far as they are known
    mine: tuple[int, ...]
    rounds: tuple[Round, ...] = ()  # theirs, if they can be watched
    conceded: tuple[bool, ...] = ()  # for each of a friend's holes
    is_answer: bool = False  # to a challenge that the player sent, so the exchange is over
    rematch: "Match | None" = None  # a later round on these cards, which is shown but not counted

    @property
    def is_rematch(self) -> bool:
        return self.rematch is not None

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
