"""A round being played: its moves so far, and what will go into its result."""

from enum import Enum, auto
from typing import NamedTuple

from golf.engine.codes import Link
from golf.engine.deal import daily_date
from golf.engine.packing import pack
from golf.engine.round import Round
from golf.engine.rules import CLASSIC, DRAW, Mode, legal_moves, plays
from golf.records.beat import read_beat
from golf.records.endings import mark_of, merit
from golf.records.opponents import Opponent
from golf.records.result import ABANDONED, DROPPED, FINISHED, Rating, Result, Start, attempt_key


class Reason(Enum):
    ROUND_OVER = auto()
    COLUMN_EMPTY = auto()
    STOCK_EMPTY = auto()
    NOT_NEIGHBOURS = auto()
    CARD_PLAYABLE = auto()
    NO_ASSISTS = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()


class Refusal(Exception):
    """An action that changes nothing, and why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason


class Attempt(NamedTuple):
    round: Round
    start: Start
    undone: str = ""  # the moves that redo would play, next first
    milliseconds: int = 0
    hints: int = 0
    undos: int = 0
    conceded: bool = False
    last_active: int = 0  # seconds since 1970
    rating: Rating = Rating()
    rival: Round | None = None  # released name: a friend's round is now kept with the friends
    asked: bool = True  # False for a deal that the game dealt by itself
    opponent: Opponent | None = None
    opponent_moves: str = ""  # empty until they are worked out
    undone_endings: tuple[str, ...] = ()  # `mark_of` each, so that no import brings one back
    other_ending: Result | None = None  # from another device, and so already in the scorebook

    @property
    def deal(self) -> int:
        return self.round.deal

    @property
    def mode(self) -> Mode:
        return self.round.mode

    @property
    def key(self) -> str:
        return attempt_key(self.round.deal, self.start)

    @property
    def is_over(self) -> bool:
        return self.conceded or self.round.is_over

    @property
    def is_touched(self) -> bool:
        return bool(self.round.moves or self.hints or self.undos)

    @property
    def is_droppable(self) -> bool:
        """Whether leaving it counts nothing, as with a deal that has had no move and no hint.

        The exception is a Challenge deal, a Daily or a hole that the player asked for, unless it is
        a Replay. Otherwise one could look at the cards, and skip the hard ones for free.
        """
        matters = not self.round.mode.assists or self.start.hole or daily_date(self.round.deal)
        is_at_stake = matters and self.asked and not self.start.replay
        return not (is_at_stake or self.is_touched or self.conceded)

    @property
    def result(self) -> Result:
        """What would count if the round were left now."""
        own, other = self.own_result, self.other_ending
        if other is None:
            return own
        best = max(own, other._replace(undone_endings=self.undone_endings), key=merit)
        rating = self.rating.filled_from(other.rating)
        return best._replace(ended=other.ended, rating=rating, opponent=self.opponent)

    @property
    def own_result(self) -> Result:
        """As this copy of the attempt stands, whatever happened on another device."""
        played = self.round
        outcome = DROPPED if self.is_droppable else FINISHED if played.is_over else ABANDONED
        return Result(
            played.deal,
            played.mode,
            self.start,
            max(self.start.at, self.last_active),
            outcome,
            played.strokes,
            max(played.chains),
            self.milliseconds,
            self.hints,
            self.undos,
            Rating(0, 0) if outcome == DROPPED else self.rating,  # nothing to work out later
            opponent=None if outcome == DROPPED else self.opponent,
            packed="" if outcome == DROPPED else pack(played),
            undone_endings=self.undone_endings,
        )

    def played(self, move: str, guard_draw: bool = False) -> "Attempt":
        """With `guard_draw`, a draw is refused while a card plays."""
        if self.is_over:
            raise Refusal(Reason.ROUND_OVER)
        if self.round.position.card_for(move) is None:
            raise Refusal(Reason.STOCK_EMPTY if move == DRAW else Reason.COLUMN_EMPTY)
        if move not in legal_moves(self.round.position, self.round.mode):
            raise Refusal(Reason.NOT_NEIGHBOURS)
        if guard_draw and move == DRAW and plays(self.round.position, self.round.mode):
            raise Refusal(Reason.CARD_PLAYABLE)
        return self._replace(round=self.round.play(move), undone="")

    def taken_back(self, count: int = 1) -> "Attempt":
        self.require_assists()
        marks = self.undone_endings
        if self.is_over:
            marks = tuple(sorted({*marks, mark_of(self.own_result)}))
        if self.conceded:
            return self._replace(conceded=False, undos=self.undos + 1, undone_endings=marks)
        kept = len(self.round.moves) - count
        if kept < 0:
            raise Refusal(Reason.NOTHING_TO_UNDO)
        undone = self.round.moves[kept:] + self.undone
        return self._replace(
            round=self.round.rewound(kept),
            undone=undone,
            undos=self.undos + count,
            undone_endings=marks,
        )

    def redone(self) -> "Attempt":
        self.require_assists()
        if not self.undone:
            raise Refusal(Reason.NOTHING_TO_REDO)
        return self.played(self.undone[0])._replace(undone=self.undone[1:])

    def hinted(self) -> "Attempt":
        self.require_assists()
        return self._replace(hints=self.hints + 1)

    def against(self, moves: str) -> "Attempt":
        """Released name: sets `rival`. Raises ValueError unless the moves finish a round."""
        [rival] = read_beat(Link(self.round.deal, beat=moves), self.round.mode)
        return self._replace(rival=rival)

    def require_assists(self) -> None:
        if not self.round.mode.assists:
            raise Refusal(Reason.NO_ASSISTS)


def practice_from(played: Round) -> Attempt:
    """An attempt that is never filed. It has hints and undo, even on a Challenge deal."""
    return Attempt(played if played.mode.assists else played._replace(mode=CLASSIC), Start(0, 0))


def continues(later: Attempt | Result, earlier: Attempt | Result) -> bool:
    """Whether `later` is the same attempt with the same moves, and perhaps some more."""
    if later.key != earlier.key:
        return False
    after, before = later.round, earlier.round
    return bool(after and before and after.moves.startswith(before.moves))
