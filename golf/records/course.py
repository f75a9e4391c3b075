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


def finished_cards(results: Iterable[Result]) -> list[Scorecard]:
    """The card of every course that these results complete, oldest first."""
    played: dict[tuple[int, Mode], list[Result]] = {}
    cards = []
    for result in results:
        if result.start.hole and result.counts:
            played.setdefault((result.deal, result.mode), []).append(result)
            if holes := _holes_up_to(result, played):
                cards.append(Scorecard(Link(result.deal // 10, True, result.mode), holes, None))
    return cards


def _holes_up_to(last: Result, played: dict[tuple[int, Mode], list[Result]]) -> tuple[Result, ...]:
    """The latest attempts that make the course's total: two devices may have played it at once."""
    if last.course is None:
        return ()
    by_total: dict[int, tuple[Result, ...]] = {last.strokes: (last,)}
    for deal in range(last.deal - 1, last.deal - HOLES, -1):
        shorter, by_total = by_total, {}
        for total, holes in shorter.items():
            for hole in reversed(played.get((deal, last.mode), [])):
                by_total.setdefault(total + hole.strokes, (hole, *holes))
    return by_total.get(last.course.total) or next(iter(by_total.values()), ())


def _sum_if_known(figures: list[int | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return sum(known) if len(known) == len(figures) else None
