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

    def resumes_course(self, link: Link) -> bool:
        card = self.unfinished_course
        if card is None or not link.is_course or link.number != card.link.number:
            return False
        return link.mode in (None, card.link.mode)

    def cost_of(self, link: Link | None) -> Cost:
        """Of opening a link that is not on the table or, for None, of starting this round again."""
        if link is None:
            return Cost(self._at_stake)
        if link.is_course and not self.resumes_course(link):
            return self.cost_of_teeing_off()
        return Cost(None if self.table.start.hole else self._at_stake)  # a hole is parked

    def cost_of_teeing_off(self) -> Cost:
        """Of starting any course from its first hole, even the one that is under way."""
        return Cost(self._at_stake, self.unfinished_course)

    def open(self, link: Link, asked: bool = True) -> None:
        """Resume what the link names if it is on the table; otherwise leave for it.

        A deal that was not asked for costs nothing to leave until it is touched.
        """
        if self.is_on_table(link):
            return
        if not link.is_course:
            self._step_off()
            self._deal(link.number, link.mode or self.mode, asked)
        elif self.resumes_course(link):
            self._step_off()
            self._tee_off()
        else:
            self.replay_course(link)

    def replay_course(self, link: Link) -> None:
        """Start from its first hole, whatever is on the table. Any course under way is given up."""
        mode = link.mode or self.mode
        self._step_off()
        if self.course and self.course.parked:
            self._file(self.course.parked)
        self.course = Course(link.number, mode)
        self._tee_off()

    def restart(self) -> None:
        table = self._timed_table()
        self._file(table)
        self._deal(table.round.deal, self.mode, hole=table.start.hole)
        self.table = self.table._replace(rival=table.rival)

    def next_hole(self) -> None:
        if self.table.start.hole and self.table.is_over and self.unfinished_course:
            self._step_off()
            self._tee_off()

    @property
    def _at_stake(self) -> Attempt | None:
        return None if self.table.is_over or self.table.is_droppable else self.table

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

    def _tee_off(self) -> None:
        course = self.course
        assert course
        self.course = course._replace(parked=None)
        if course.parked:
            self._put(course.parked)
            self.meet_rival()
        else:
            self._deal(course.next_deal, course.mode, hole=True)
