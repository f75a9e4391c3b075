"""What is sent when a result is shared: a few short lines that name no card, then a link.

The first line names the deal or course and its mode, so that it opens when pasted without the link.
"""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from golf.records.course import Scorecard
from golf.records.result import FINISHED, Result
from golf.ui.text import scores
from golf.ui.text.language import _, formats, ngettext


class Scale(NamedTuple):
    """Marks for ranges of a count. Each has its own shape, so that no reader needs its colour."""

    marks: str
    starts: tuple[int, ...]  # the lowest count that has each mark

    def row(self, counts: list[int]) -> str:
        return "".join(self.marks[bisect_right(self.starts, count) - 1] for count in counts)

    @property
    def key(self) -> str:
        ends = [f"–{later - 1}" * (later > start + 1) for start, later in pairwise(self.starts)]
        entries = zip(self.marks, self.starts, [*ends, "+"], strict=True)
        return "\u2003".join(f"{mark}\u00a0{start}{end}" for mark, start, end in entries)


CHAINS = Scale("·🔸🟢⭐", (0, 1, 3, 6))
HOLES = Scale("⭐🟢🔸·", (0, 1, 4, 8))


class Post(NamedTuple):
    lines: list[str]
    meaning: str = ""  # of its marks, if it has any
    key: str = ""


def of_round(result: Result, par: int | None, rest_of_day: str = "") -> Post:
    score = scores.facts(
        scores.cleared(result.cards_to_spare) if result.won else scores.score(result.strokes),
        "" if result.outcome == FINISHED else _("Left unfinished"),
        _if_par_or_better(result.strokes, par),
        *_admissions(result),
    )
    title = _title(scores.deal_name(result.deal), scores.mode_name(result.mode))
    if (played := result.round) is None:
        return Post([title, score, rest_of_day])
    meaning = _("Each mark is the length of one chain:")
    return Post([title, score, CHAINS.row(played.chains), rest_of_day], meaning, CHAINS.key)


def of_course(card: Scorecard) -> Post:
    name, code = scores.course_name(card.link), scores.course_code(card.link)
    score = scores.facts(
        name * (name != code),
        scores.total_left(card.total),
        _if_par_or_better(card.total, card.par),
        *_admissions(card),
    )
    lines = [_title(code, scores.mode_name(card.holes[0].mode)), score, HOLES.row([*card.strokes])]
    return Post(lines, _("On a course, each mark is the cards left on one hole:"), HOLES.key)


def rest_of_day(streak: int, puzzles: list[bool], card: Scorecard | None) -> str:
    """What a Daily's post adds: the streak, the day's puzzles and the week's finished course."""
    days = ngettext("{count}-day streak", "{count}-day streak", streak)
    # Translators: how many of the day's three puzzles were solved, in a shared result.
    solved = _("Puzzles {solved}/{count}").format(solved=sum(puzzles), count=len(puzzles))
    return scores.facts(
        f"🔥 {days.format(count=formats().number(streak))}" * bool(streak),
        f"🧩 {solved}" * any(puzzles),
        f"⛳ {scores.course_name(card.link)}: {scores.score(card.total)}" if card else "",
    )


def rematch(strokes: tuple[int, ...]) -> str:
    # Translators: in a shared result. {score} is, for example, "7 cards left".
    words = _("A rematch. My score that counts: {score}")
    return words.format(score=scores.score(sum(strokes))) if strokes else ""


def invitation(link: str, is_challenge: bool, is_answer: bool) -> str:
    if is_answer:
        # Translators: ends a result that is sent back to the friend who set the challenge.
        return _("My answer: {link}").format(link=link)
    words = _("Can you beat it? {link}") if is_challenge else _("Play it: {link}")
    return words.format(link=link)


def _title(name: str, mode: str) -> str:
    return scores.facts(_("Golf Solitaire"), name, mode)


def _if_par_or_better(strokes: int, par: int | None) -> str:
    return "" if par is None or strokes > par else scores.against_par(strokes - par)


def _admissions(played: Result | Scorecard) -> list[str]:
    return [
        _("Not a first attempt") * (not played.is_first_sight),
        _("With help") * played.assisted,
    ]
