"""The record of one round, whether it is under way, finished or abandoned, and its line of text."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote, unquote

from golf.analysis.opponents import OPPONENTS
from golf.engine.codes.link import Link
from golf.engine.codes.names import clean_name
from golf.engine.deal import LAST_DEAL
from golf.engine.packing import DIGITS, PACKED, base36, count_moves, pack, unpack
from golf.engine.round import Round
from golf.engine.rules import MODES, MOST_STROKES, Mode

PLAYING, FINISHED, ABANDONED = "playing", "finished", "abandoned"
LAST_SECOND = 36**7  # the latest time that a line holds
_MOST_MOVES = MOST_STROKES + 16  # every card played, and the whole stock drawn
_DAY = 86_400


class Score(NamedTuple):
    strokes: int
    spare: int | None = None  # the stock that a clear left, if its moves are known

    @staticmethod
    def of(round: Round) -> "Score":
        return Score(round.strokes, None if round.strokes else len(round.position.stock))

    @property
    def rank(self) -> tuple[int, int]:
        """Lower is better."""
        return self.strokes, -(self.spare or 0)


class Played(NamedTuple):
    # Its key, the same on every device
    deal: int
    started: int  # seconds since 1970
    tag: str  # three random digits
    # Fixed when it starts
    mode: Mode
    replay: bool = False  # see `Game._deal`
    seen: bool = False  # these cards were played before, in any mode
    on_time: bool = False  # a Daily that was started within a day of its date
    card: str = ""  # shared by the holes of one scorecard
    opponent: str = ""
    friend: str | None = None  # None for the player's own, and "" if a friend gave no name
    # Changed by play
    outcome: str = PLAYING
    ended: int = 0  # or last played, while it is under way
    packed: str = "0"  # its moves; empty if only the score is known
    strokes: int = MOST_STROKES
    longest_chain: int = 0
    milliseconds: int = 0
    hints: int = 0
    undos: int = 0
    # Worked out in the background
    best: int | None = None
    par: int | None = None
    opponent_score: Score | None = None
    choices: float | None = None  # the cards that its choices cost, on average

    @property
    def key(self) -> str:
        return f"{self.deal}.{self.tag}{base36(self.started)}"

    @property
    def link(self) -> Link:
        """To its course, if it is a hole."""
        if self.card:
            return Link(self.deal // 10, is_course=True, mode=self.mode)
        return Link(self.deal, mode=self.mode)

    @property
    def hole(self) -> int:
        return self.deal % 10

    @property
    def round(self) -> Round | None:
        """None if its moves are not known, or do not lead to its score."""
        try:
            round = unpack(self.deal, self.mode, self.packed)
        except ValueError:
            return None
        fits = round.strokes == self.strokes and round.is_over == self.is_finished
        return round if fits else None

    @property
    def score(self) -> Score:
        if self.strokes or not self.packed:
            return Score(self.strokes)
        return Score(0, _MOST_MOVES - count_moves(self.packed))

    @property
    def has_ended(self) -> bool:
        return self.outcome != PLAYING

    @property
    def is_finished(self) -> bool:
        return self.outcome == FINISHED

    @property
    def is_clear(self) -> bool:
        return self.strokes == 0

    @property
    def is_helped(self) -> bool:
        return bool(self.hints or self.undos)

    @property
    def is_unaided(self) -> bool:
        """A finished first attempt with no help."""
        return self.outcome == FINISHED and not (self.hints or self.undos or self.seen)

    @property
    def is_touched(self) -> bool:
        """Until then it is on the table only, and leaves no record."""
        return self.packed != "0" or self.is_helped or self.has_ended

    @property
    def can_take_the_table(self) -> bool:
        """A key may name a friend's copy of a round, or one whose moves were not kept."""
        return self.friend is None and self.round is not None

    def is_same_attempt(self, other: "Played") -> bool:
        """However far each copy of it has been played."""
        return (self.deal, self.started, self.tag) == (other.deal, other.started, other.tag)

    def with_moves(self, round: Round) -> "Played":
        return self._replace(
            outcome=FINISHED if round.is_over else PLAYING,
            packed=pack(round),
            strokes=round.strokes,
            longest_chain=max(round.chains),
        )


def further_on(one: Played, other: Played) -> Played:
    """Of two copies of a round, the one that stands."""
    return one if one == other else max(one, other, key=_progress)


def _progress(played: Played) -> tuple[object, ...]:
    """One total order, so that a union is the same however it is come to."""
    strokes, less_spare = played.score.rank if played.is_finished else (0, 0)
    figures = played.best, played.par, played.opponent_score, played.choices
    return (
        played.friend is None,
        (played.is_finished, -strokes, -less_spare),
        count_moves(played.packed) if played.packed else -1,
        played.has_ended,
        # The rest only breaks ties, in favour of the copy that tells more.
        (bool(played.card), played.hints + played.undos, played.milliseconds),
        -figures.count(None),
        write_line(played),
    )


def in_order(played: Played) -> tuple[int, int, int, str]:
    """Sorts rounds by when they ended."""
    return played.ended, played.started, played.deal, played.tag


def after(time: int, earlier: Iterable[int]) -> int:
    """The time, or just after the earlier ones if the clock has stood still or slipped back."""
    return max([time, *(each + 1 for each in earlier if each - time < _DAY)])


# docs/formats.md describes the line.
_MODE_LETTERS = {"relaxed": "R", "classic": "C", "strict": "S", "challenge": "X"}
_MODES = {_MODE_LETTERS[name]: mode for name, mode in MODES.items()}
_OUTCOMES = {outcome[0]: outcome for outcome in (PLAYING, FINISHED, ABANDONED)}
_OPPONENTS = {name[0]: name for name in OPPONENTS}
_FIGURES = {digit: number for number, digit in enumerate(DIGITS)}
_LINE = re.compile(
    r"([1-9][0-9]{0,20})\.([0-9a-z]{3})([0-9a-z]{1,7}),([0-9a-z]{1,7})"
    rf"([{''.join(_MODES)}])([pfa])([0-7])([0-9a-z])([0-9a-z])([0-9a-z?])([0-9a-z?])"
    rf"(?:([nmcp])([0-9a-z?])([0-9a-z]?))?,([0-9a-z]{{0,9}}),({PACKED})?,([0-9a-z]{{3}})?,"
    r"([0-9a-z]{0,6}),([0-9a-z]{0,6}),(-?[0-9]{1,4})?,(?:@([\w.~%-]{0,300}))?,*",
    re.ASCII,
)


def write_line(played: Played) -> str:
    marks = played.replay + 2 * played.seen + 4 * played.on_time
    figures = marks, played.strokes, played.longest_chain, played.best, played.par
    summary = _MODE_LETTERS[played.mode.name] + played.outcome[0] + "".join(map(_digit, figures))
    if played.opponent:
        strokes, spare = played.opponent_score or (None, None)
        summary += played.opponent[0] + _digit(strokes) + _digit(spare).strip("?")
    fields = (
        played.key,
        base36(played.ended - played.started) + summary,
        _count(played.milliseconds),
        played.packed,
        played.card,
        _count(played.hints),
        _count(played.undos),
        "" if played.choices is None else str(round(10 * played.choices)),
        "" if played.friend is None else "@" + quote(played.friend, safe=""),
    )
    return ",".join(fields).rstrip(",")


def read_line(line: str) -> Played:
    """Raises ValueError."""
    found = _LINE.fullmatch(line + ",,,,,,,")
    if not found or int(found[1]) > LAST_DEAL:
        raise ValueError("a round is unreadable")
    deal, tag, started, length, mode, outcome, marks, strokes, chain, *rest = found.groups("")
    best, par, opponent, theirs, spare, milliseconds, packed, card, hints, undos, choices, _ = rest
    played = Played(
        int(deal),
        int(started, 36),
        tag,
        _MODES[mode],
        replay=marks in "1357",
        seen=marks in "2367",
        on_time=marks in "4567",
        card=card,
        opponent=_OPPONENTS.get(opponent, ""),
        friend=found[21] and clean_name(unquote(found[21])),
        outcome=_OUTCOMES[outcome],
        ended=int(started, 36) + int(length, 36),
        packed=packed,
        strokes=_FIGURES[strokes],
        longest_chain=_FIGURES[chain],
        milliseconds=int(milliseconds or "0", 36),
        hints=int(hints or "0", 36),
        undos=int(undos or "0", 36),
        best=_FIGURES.get(best),
        par=_FIGURES.get(par),
        opponent_score=Score(_FIGURES[theirs], _FIGURES.get(spare)) if theirs in _FIGURES else None,
        choices=int(choices) / 10 if choices else None,
    )
    return checked(played)


def checked(played: Played) -> Played:
    """Raises ValueError for a record that no play could have made."""
    is_misplaced = played.card and not (played.hole and played.deal < 10**10)
    cannot_go_on = not played.has_ended and not played.can_take_the_table
    if is_misplaced or cannot_go_on or not 0 <= played.started <= played.ended < LAST_SECOND:
        raise ValueError("a round is impossible")
    return played


def _digit(figure: int | None) -> str:
    return "?" if figure is None else DIGITS[figure]


def _count(number: int) -> str:
    return base36(number) if number else ""
