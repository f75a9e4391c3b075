"""The ways of leaving the round on the table, and what each costs.

A result is filed in one place, when its round is left, so undoing a finish needs no retraction and
nothing counts twice.
"""

from typing import NamedTuple

from golf.engine.codes import Link
from golf.engine.deal import NINE_DIGITS, daily_deal
from golf.engine.rules import Mode
from golf.game.table import Table
from golf.records.attempt import Attempt
from golf.records.course import Course, Scorecard, result_of


class Cost(NamedTuple):
    """What leaving would record. The player is asked first unless both are None."""

    abandoned: Attempt | None = None
    course: Scorecard | None = None  # an unfinished course that would be given up


class Leaving(Table):
    def new_deal(self, mode: Mode) -> Link:
        return Link(self._device.pick(NINE_DIGITS), mode=mode)

    def new_course(self, mode: Mode) -> Link:
        return Link(self._device.pick(NINE_DIGITS), is_course=True, mode=mode)

    def weekly_course(self, mode: Mode) -> Link:
        year, week, _ = self._device.today().isocalendar()
        return Link((year * 100 + week) * 1000, is_course=True, mode=mode)

    def daily(self, mode: Mode) -> Link:
        return Link(daily_deal(self._device.today()), mode=mode)

    def is_on_table(self, link: Link) -> bool:
        names = (self.link, Link(self.table.round.deal, mode=self.mode))
        return link._replace(mode=link.mode or self.mode, beat=None) in names

    def cost_of(self, link: Link | None) -> Cost:
        """Of opening a link that is not on the table or, for None, of starting this round again."""
        gives_up_course = link is not None and link.is_course and not self._resumes_course(link)
        parks = self.table.start.hole and link is not None and not gives_up_course
        is_free = self.table.is_over or self.table.is_droppable or parks
        return Cost(
            None if is_free else self.table, self.unfinished_course if gives_up_course else None
        )

    def open(self, link: Link, asked: bool = True) -> None:
        """Resume what the link names if it is on the table; otherwise leave for it.

        A deal that was not asked for costs nothing to leave until it is touched.
        """
        if self.is_on_table(link):
            return
        if not link.is_course:
            self._step_off()
            self._deal(link.number, link.mode or self.mode, asked)
        elif self._resumes_course(link):
            self._step_off()
            assert self.course
            self._tee_off(self.course)
        else:
            self.replay_course(link)

    def replay_course(self, link: Link) -> None:
        """Start from its first hole, whatever is on the table. Any course under way is given up."""
        mode = link.mode or self.mode
        self._step_off()
        if self.course and self.course.parked:
            self._file(self.course.parked)
        self.course = Course(link.number, mode)
        self._tee_off(self.course)

    def restart(self) -> None:
        table = self._timed_table()
        self._file(table)
        again = self._begin(table.round.deal, self.mode, table.start.hole)
        again = self._opposed(again, table.opponent and table.opponent.name)
        self._put(again._replace(rival=table.rival, hides_friend=table.hides_friend))

    def next_hole(self) -> None:
        if self.table.start.hole and self.table.is_over and self.unfinished_course:
            self._step_off()
            assert self.course
            self._tee_off(self.course)

    def _file(self, attempt: Attempt) -> None:
        if not attempt.is_over:
            attempt = attempt._replace(last_active=self._device.now())
        self.book.file(result_of(attempt, self.course), attempt.round.moves, attempt.opponent_moves)

    def _step_off(self) -> None:
        """Leave the round on the table. An unfinished hole is parked; anything else is filed."""
        table = self._timed_table()
        if table.is_over or not table.start.hole:
            self._file(table)
        if self.course and table.start.hole:
            self.course = self.course.stepped_off(table)

    def _resumes_course(self, link: Link) -> bool:
        card = self.unfinished_course
        if card is None or link.number != card.link.number:
            return False
        return link.mode in (None, card.link.mode)

    def _tee_off(self, course: Course) -> None:
        opponent: str | None = self._chosen_opponent(course.link)
        if course.holes:
            opponent = course.holes[0].opponent and course.holes[0].opponent.name
        hole = course.parked or self._opposed(
            self._begin(course.next_deal, course.mode, hole=True), opponent
        )
        self.course = course._replace(parked=None)
        self._put(hole)
