"""What is remembered of a round once it is left, and its one-line stored form."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from golf.engine.deal import LAST_DEAL, daily_date
from golf.engine.packing import DIGITS, PACKED, base36, count_moves, unpack
from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC, MOST_STROKES, RELAXED, Mode
from golf.records.opponents import OPPONENTS, Opponent

FINISHED, ABANDONED = "f", "a"
DROPPED = "d"  # dealt and left untouched: in no total, but its cards have been seen

MODE_LETTERS = {RELAXED: "R", CLASSIC: "C", CHALLENGE: "X"}  # a line's only capital
_LETTER_MODES = {letter: mode for mode, letter in MODE_LETTERS.items()}
UNKNOWN = "?"
LINE = (
    r"([1-9][0-9]{0,20}),([0-9a-z]{3})([0-9a-z]{1,7}),([0-9a-z]{1,7}),"
    r"([RCX])([fad])([0-9a-f])([0-9a-z])([0-9a-z])([0-9a-z?])([0-9a-z?]),"
    r"([0-9a-z]{0,9}),([0-9a-z]{0,6}),([0-9a-z]{0,6})(?:,([0-9a-z]{1,2})(!?))?;"
)
UNPLAYED = "*"  # an opponent's strokes, until they are known
MARK_LENGTH = 4
# These follow the semicolon, so that an earlier release still finds the rest of the line.
_OPPONENT = r"(?:([nmcp])([0-9a-z*])(!?))?"
_MOVES = rf"(?::({PACKED}))?(?:~((?:[0-9a-z]{{{MARK_LENGTH}}})+))?"
_WHOLE_LINE = rf"{LINE}([nmcp][0-9a-z*]!?)?{_MOVES}"
TAGS = 36**3
_MOST_MOVES = MOST_STROKES + 16  # every card played, and the whole stock drawn


class Start(NamedTuple):
    """What is fixed when an attempt begins."""

    at: int  # seconds since 1970
    tag: int  # random, to tell apart attempts begun in the same second
    replay: bool = False
    seen_before: bool = False  # started before in any mode, Replay or not
    on_its_day: bool = False  # a Daily Deal started on its own date, or the day before
    hole: bool = False

    def marked(self, deal: int, mode: Mode, earlier_modes: Sequence[Mode]) -> "Start":
        """With `seen_before` and `replay` set, if the deal was started before in these modes."""
        if not earlier_modes:
            return self
        replay = mode in earlier_modes if daily_date(deal) else mode == CHALLENGE
        return self._replace(replay=self.replay or replay, seen_before=True)


class Rating(NamedTuple):
    """What the deal allowed. Each figure is None until it has been worked out."""

    best: int | None = None
    par: int | None = None

    def filled_from(self, other: "Rating") -> "Rating":
        """Known figures never change."""
        return Rating(
            other.best if self.best is None else self.best,
            other.par if self.par is None else self.par,
        )


class CourseScore(NamedTuple):
    total: int
    replay: bool


class Result(NamedTuple):
    deal: int
    mode: Mode
    start: Start
    ended: int
    outcome: str
    strokes: int
    longest_chain: int
    milliseconds: int
    hints: int
    undos: int
    rating: Rating = Rating()
    course: CourseScore | None = None  # on the hole that completed a course
    opponent: Opponent | None = None
    packed: str = ""  # its moves; empty if an earlier release had let them go
    undone_endings: tuple[str, ...] = ()  # marks of the earlier endings that the player undid

    @property
    def round(self) -> Round | None:
        """None if its moves are gone."""
        try:
            return unpack(self.deal, self.mode, self.packed)
        except ValueError:
            return None

    @property
    def cards_to_spare(self) -> int | None:
        """How much of the stock a clear left, if its moves are known."""
        return _MOST_MOVES - count_moves(self.packed) if self.won and self.packed else None

    @property
    def key(self) -> str:
        """Names the attempt, on any device. A stored line begins with it."""
        return attempt_key(self.deal, self.start)

    @property
    def counts(self) -> bool:
        return self.outcome != DROPPED

    @property
    def won(self) -> bool:
        return self.strokes == 0

    @property
    def assisted(self) -> bool:
        return bool(self.hints or self.undos)

    @property
    def is_first_sight(self) -> bool:
        return not (self.start.seen_before or self.start.replay)

    @property
    def progress(self) -> tuple[int, bool, bool, int]:
        """Released name: `endings.merit` now orders two records of one attempt."""
        return self.undos, self.outcome == FINISHED, self.counts, -self.strokes


def in_order(result: Result) -> tuple[int, int, int, int]:
    """The sort key that puts results from any devices in one order."""
    return result.ended, result.start.at, result.deal, result.start.tag


def attempt_key(deal: int, start: Start) -> str:
    return f"{deal},{base36(start.tag):0>3}{base36(start.at)}"


def write_line(result: Result) -> str:
    start = result.start
    marks = start.replay | start.seen_before << 1 | start.on_its_day << 2 | start.hole << 3
    figures = (marks, result.strokes, result.longest_chain, *result.rating)
    fields = [
        result.key,
        base36(result.ended - start.at),
        MODE_LETTERS[result.mode]
        + result.outcome
        + "".join(UNKNOWN if figure is None else DIGITS[figure] for figure in figures),
        *map(_count, (result.milliseconds, result.hints, result.undos)),
    ]
    if result.course:
        fields.append(base36(result.course.total) + "!" * result.course.replay)
    return ",".join(fields) + ";" + write_opponent(result.opponent) + write_moves(result)


def write_moves(result: Result) -> str:
    packed, undone = result.packed, "".join(result.undone_endings)
    return (packed and f":{packed}") + (undone and f"~{undone}")


def read_marks(text: str) -> tuple[str, ...]:
    return tuple(text[at : at + MARK_LENGTH] for at in range(0, len(text), MARK_LENGTH))


def write_opponent(opponent: Opponent | None) -> str:
    if opponent is None:
        return ""
    strokes = UNPLAYED if opponent.strokes is None else DIGITS[opponent.strokes]
    return opponent.name[0] + strokes + "!" * opponent.is_rematch


def read_opponent(text: str) -> Opponent | None:
    if not text:
        return None
    if not (match := re.fullmatch(_OPPONENT, text)):
        raise ValueError("an opponent is unreadable")
    name = next(name for name in OPPONENTS if name.startswith(match[1]))
    return Opponent(name, None if match[2] == UNPLAYED else int(match[2], 36), bool(match[3]))


def read_line(line: str) -> Result:
    match = re.fullmatch(_WHOLE_LINE, line)
    if not match or int(match[1]) > LAST_DEAL:
        raise ValueError("a result is unreadable")
    deal, tag, at, took, mode, outcome, marks, strokes, chain, best, par, *rest = match.groups()
    milliseconds, hints, undos, course_total, course_replay, opponent, packed, undone = rest
    bits, started = int(marks, 16), int(at, 36)
    return Result(
        int(deal),
        _LETTER_MODES[mode],
        Start(started, int(tag, 36), bits & 1 > 0, bits & 2 > 0, bits & 4 > 0, bits & 8 > 0),
        started + int(took, 36),
        outcome,
        int(strokes, 36),
        int(chain, 36),
        int(milliseconds or "0", 36),
        int(hints or "0", 36),
        int(undos or "0", 36),
        Rating(
            None if best == UNKNOWN else int(best, 36), None if par == UNKNOWN else int(par, 36)
        ),
        CourseScore(int(course_total, 36), bool(course_replay)) if course_total else None,
        read_opponent(opponent),
        packed or "",
        read_marks(undone) if undone else (),
    )


def salvage(text: str) -> list[Result]:
    """Every whole result in damaged text."""
    found = re.finditer(rf'(?:^|(?<=["\n])|(?<=\\n)){_WHOLE_LINE}', text)
    return [read_line(match[0]) for match in found if int(match[1]) <= LAST_DEAL]


def _count(number: int) -> str:
    """Zero is written as nothing: most counts are zero, and every character is stored often."""
    return base36(number) if number > 0 else ""
