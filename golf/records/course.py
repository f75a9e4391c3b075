"""Nine holes: the holes that are behind the player, and the scorecard they make."""

from collections.abc import Iterable
from typing import NamedTuple

from golf.engine.codes import Link
from golf.engine.deal import HOLES, hole_deal
from golf.engine.rules import Mode
from golf.records.attempt import Attempt
from golf.records.result import CourseScore, Result


class Course(NamedTuple):
    number: int
    mode: Mode
    holes: tuple[Result, ...] = ()  # those that were finished or conceded, and then left
    parked: Attempt | None = None  # the next hole as it stands, while another round is played

    @property
    def link(self) -> Link:
        return Link(self.number, is_course=True, mode=self.mode)

    @property
    def next_deal(self) -> int:
        return hole_deal(self.number, len(self.holes) + 1)

    def stepped_off(self, hole: Attempt) -> "Course":
        """After leaving this hole: on the card if it is over, and parked if it is not."""
        if hole.is_over:
            return self._replace(holes=(*self.holes, result_of(hole, self)))
        return self._replace(parked=hole)

    def scorecard(self, table: Attempt) -> "Scorecard":
        current = table if table.start.hole else self.parked
        if current and current.is_over:
            return Scorecard(self.link, (*self.holes, current.result), None)
        return Scorecard(self.link, self.holes, current)


class Scorecard(NamedTuple):
    link: Link
    holes: tuple[Result, ...]
    in_play: Attempt | None

    @property
    def is_complete(self) -> bool:
        return len(self.holes) == HOLES

    @property
    def strokes(self) -> tuple[int, ...]:
        return tuple(hole.strokes for hole in self.holes)

    @property
    def total(self) -> int:
        return sum(self.strokes)

    @property
    def par(self) -> int | None:
        return _sum_if_known([hole.rating.par for hole in self.holes])

    @property
    def best(self) -> int | None:
        return _sum_if_known([hole.rating.best for hole in self.holes])

    @property
    def replay(self) -> bool:
        replay_in_play = self.in_play is not None and self.in_play.start.replay
        return replay_in_play or any(hole.start.replay for hole in self.holes)

    @property
    def assisted(self) -> bool:
        return any(hole.assisted for hole in self.holes)

    @property
    def is_first_sight(self) -> bool:
        return all(hole.is_first_sight for hole in self.holes)


def in_play(table: Attempt | None, course: Course | None) -> list[Attempt]:
    return [attempt for attempt in (table, course and course.parked) if attempt]


def result_of(attempt: Attempt, course: Course | None) -> Result:
    """The result of the hole that completes a course carries its total, for the record."""
    card = course.scorecard(attempt) if course and attempt.start.hole else None
    score = CourseScore(card.total, card.replay) if card and card.is_complete else None
    return attempt.result._replace(course=score)


def hole_tag(course: Course, random_tag: int) -> int:
    """A `Start.tag` that differs from hole 1's only in its last digit, to tie it to the card."""
    return course.holes[0].start.tag // 36 * 36 + random_tag % 36 if course.holes else random_tag


def finished_cards(results: Iterable[Result]) -> list[Scorecard]:
    """The card of every course that these results complete, oldest first."""
    holes = [result for result in results if result.start.hole and result.counts]
    attempts: dict[tuple[int, Mode], list[tuple[int, Result]]] = {}
    for place, hole in enumerate(holes):
        attempts.setdefault((hole.deal, hole.mode), []).append((place, hole))
    cards = []
    for place, last in enumerate(holes):
        if last.course:
            earlier = range(last.deal - HOLES + 1, last.deal)
            choices = [_candidates(attempts.get((d, last.mode), []), last, place) for d in earlier]
            if all(choices):
                card = _adding_up_to(last.course.total, [*choices, [last]])
                cards.append(Scorecard(Link(last.deal // 10, True, last.mode), card, None))
    return cards


def with_course_totals(results: Iterable[Result]) -> list[Result]:
    """Each last hole, with its total counted again: one of its holes may have a new ending."""
    return [
        card.holes[-1]._replace(course=CourseScore(card.total, card.replay))
        for card in finished_cards(results)
    ]


def _candidates(attempts: list[tuple[int, Result]], last: Result, place: int) -> list[Result]:
    """The attempts at a hole that may be on `last`'s card.

    Those that share its tag or, since holes saved by version 2 share none, those filed before it.
    """
    of_this_card = [hole for _, hole in attempts if hole.start.tag // 36 == last.start.tag // 36]
    before = [hole for at, hole in attempts if at < place]
    return of_this_card or before or [hole for _, hole in attempts]


def _adding_up_to(total: int, choices: list[list[Result]]) -> tuple[Result, ...]:
    """One attempt at each hole: the latest that make this total, or else just the latest."""
    by_total: dict[int, tuple[Result, ...]] = {0: ()}
    for attempts in reversed(choices):
        shorter, by_total = by_total, {}
        for so_far, holes in shorter.items():
            for hole in reversed(attempts):
                by_total.setdefault(so_far + hole.strokes, (hole, *holes))
    return by_total.get(total) or next(iter(by_total.values()))


def _sum_if_known(figures: list[int | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return sum(known) if len(known) == len(figures) else None
