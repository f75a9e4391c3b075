"""The state, and the actions that change it. Questions about it are in the modules beside this."""

from collections.abc import Callable
from typing import Any

from golf.engine.codes import Link
from golf.engine.deal import NINE_DIGITS
from golf.engine.rules import RELAXED, Mode
from golf.game.dealing import new_attempt, with_opponent
from golf.game.links import Cost, is_on_table, resumes_course, table_link
from golf.game.released import ReleasedNames
from golf.game.results import current_card, hole_deals, results_at, unfinished_course
from golf.game.rivals import Rivals
from golf.game.state import Device, Finding
from golf.game.training import Training
from golf.records.attempt import Attempt, Reason, Refusal
from golf.records.course import Course, Scorecard, result_of, with_course_totals
from golf.records.endings import merit
from golf.records.result import Rating, Result
from golf.records.scorebook import Scorebook
from golf.records.settings import Settings
from golf.records.state import State

# `Cost` and `Device` are released names here, and are defined in `links` and `state`.
__all__ = ["Cost", "Device", "Game"]


class Game(ReleasedNames):
    table: Attempt
    course: Course | None
    settings: Settings
    book: Scorebook

    def __init__(self, state: State, device: Device) -> None:
        self.device = device
        self._is_in_view = False
        self._running_since: int | None = None
        self._adopt(state, RELAXED)

    # What is on the table

    @property
    def state(self) -> State:
        return State(self._timed_table(), self.course, self.settings, self.book)

    @property
    def stamp(self) -> object:
        """Compares equal for as long as nothing that is saved changes, the timer aside."""
        return self.table._replace(milliseconds=0), self.course, self.settings, self.book.stamp

    @property
    def mode(self) -> Mode:
        return self.table.mode

    @property
    def link(self) -> Link:
        return table_link(self)

    @property
    def scorecard(self) -> Scorecard | None:
        return current_card(self)

    @property
    def unfinished_course(self) -> Scorecard | None:
        return unfinished_course(self)

    @property
    def result(self) -> Result:
        """What the round on the table would be filed as."""
        return result_of(self._timed_table(), self.course)

    @property
    def rivals(self) -> Rivals:
        return Rivals(self)

    @property
    def training(self) -> Training:
        return Training(self)

    # Playing

    def advance(self, attempt: Attempt) -> None:
        """Replace the round on the table with itself after a move, an undo or a hint."""
        was_over, now = self.table.is_over, max(self.device.now(), attempt.last_active)
        self._put_on_table(attempt._replace(milliseconds=self.milliseconds, last_active=now))
        if attempt.is_over:
            self.book.keep(visits=self.book.extras.visits.with_play(self.device.today()))
        if attempt.other_ending and (attempt.is_over or was_over):
            self._refile(self.result if attempt.is_over else attempt.other_ending)

    def concede(self) -> None:
        if self.table.is_over or not self.table.start.hole:
            raise Refusal(Reason.ROUND_OVER)
        self.practice = None
        self.advance(self.table._replace(conceded=True))

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = self.settings.changed(name, value)
        if name == "opponent":
            self.meet_rival()

    def meet_rival(self) -> None:
        """Until its first move, a round or a course is against whoever was last chosen."""
        if not (self.table.is_touched or self.table.conceded):
            self.table = with_opponent(self, self.table)

    def amend(self, finding: Finding) -> None:
        """The one way to add to a result: on the table, on the card and in the scorebook."""
        self.table = finding.added_to(self.table)
        if course := self.course:
            holes = tuple(finding.added_to(hole) for hole in course.holes)
            parked = course.parked and finding.added_to(course.parked)
            self.course = course._replace(holes=holes, parked=parked)
        for result in self.book.attempts(finding.deal):
            if (amended := finding.added_to(result)) != result:
                self.book.amend(result, amended)

    def rate(self, deal: int, mode: Mode, rating: Rating) -> None:
        self.amend(Finding(deal, mode, rating))

    # Leaving. A result is filed only then, so undoing a finish has nothing to take back.

    def open(self, link: Link, asked: bool = True) -> None:
        """Resume what the link names if it is on the table; otherwise leave for it.

        A deal that was not asked for costs nothing to leave until it is touched.
        """
        if is_on_table(self, link):
            return
        if not link.is_course:
            self._leave_table()
            self._deal(link.number, link.mode or self.mode, asked=asked)
        elif resumes_course(self, link):
            self._leave_table()
            self._play_next_hole()
        else:
            self.replay_course(link)

    def replay_course(self, link: Link) -> None:
        """Start from its first hole, whatever is on the table. Any course under way is given up."""
        mode = link.mode or self.mode
        self._leave_table()
        if self.course and self.course.parked:
            self._file(self.course.parked)
        self.course = Course(link.number, mode)
        self._play_next_hole()

    def restart(self) -> None:
        """A finished course's card is final, so its last hole starts again as a plain deal."""
        table = self._timed_table()
        is_hole = table.start.hole and self.unfinished_course is not None
        if is_hole:
            self._file(table)
        else:
            self._leave_table()
        self._deal(table.deal, table.mode, is_hole)
        self.table = self.table._replace(rival=table.rival)

    def next_hole(self) -> None:
        if self.table.start.hole and self.table.is_over and self.unfinished_course:
            self._leave_table()
            self._play_next_hole()

    # The timer

    @property
    def milliseconds(self) -> int:
        running = 0 if self._running_since is None else self.device.ticks() - self._running_since
        return self.table.milliseconds + running

    @property
    def clock_is_running(self) -> bool:
        return self._running_since is not None

    def set_in_view(self, is_in_view: bool) -> None:
        """The timer runs only while the player can see the table."""
        self._is_in_view = is_in_view
        self._put_on_table(self._timed_table())

    # Coming back

    def note_visit(self) -> bool:
        """Records a visit, and gives whether it is the player's first today."""
        visits, today = self.book.extras.visits, self.device.today().toordinal()
        self.book.keep(visits=visits._replace(last=today))
        return visits.last != today

    def note_backup(self) -> None:
        """The player has exported, or was advised to."""
        self.book.keep(visits=self.book.extras.visits._replace(knows_of_backups=True))

    # The whole state

    def replace_state(self, change: Callable[[State], State]) -> None:
        """Take on a state that was merged, or loaded again."""
        self._adopt(change(self.state), self.mode)

    def erase(self) -> None:
        book = Scorebook()
        book.secret = self.book.secret  # or old bookmarks would open as friends' links
        self._adopt(State(None, None, self.settings, book), self.mode)

    # Inside

    def _adopt(self, state: State, mode: Mode) -> None:
        table, self.course, self.settings, self.book = state
        self.practice = None
        if table:
            self._put_on_table(table)
        else:
            self._deal(self.device.pick(NINE_DIGITS), mode, asked=False)
        self.book.secret = self.book.secret or self.device.pick(NINE_DIGITS)

    def _timed_table(self) -> Attempt:
        return self.table._replace(milliseconds=self.milliseconds)

    def _put_on_table(self, table: Attempt) -> None:
        self.table = table
        is_running = self._is_in_view and not table.is_over
        self._running_since = self.device.ticks() if is_running else None

    def _deal(self, deal: int, mode: Mode, is_hole: bool = False, asked: bool = True) -> None:
        self.practice = None
        self._put_on_table(new_attempt(self, deal, mode, is_hole)._replace(asked=asked))
        if self.course and (parked := self.course.parked) and parked.deal == deal:
            # Otherwise one could park a hole, practise it as a plain deal, then set a record.
            seen = parked.start.marked(deal, parked.mode, [mode])
            self.course = self.course._replace(parked=parked._replace(start=seen))

    def _play_next_hole(self) -> None:
        course = self.course
        assert course
        self.course = course._replace(parked=None)
        if course.parked:
            self._put_on_table(course.parked)
            self.meet_rival()
        else:
            self._deal(course.next_deal, course.mode, is_hole=True)

    def _leave_table(self) -> None:
        """Leave the round on the table. An unfinished hole is parked; anything else is filed."""
        table = self._timed_table()
        if table.is_over or not table.start.hole:
            self._file(table)
        if self.course and table.start.hole:
            self.course = self.course.stepped_off(table)

    def _file(self, attempt: Attempt) -> None:
        if not attempt.is_over:
            attempt = attempt._replace(last_active=self.device.now())
        result = result_of(attempt, self.course)
        if attempt.other_ending is None:
            self.book.file(result)
            return
        self._refile(result)
        worse = min(attempt.own_result, attempt.other_ending, key=merit)
        self.book.keep(beaten=self.book.extras.beaten.plus(worse._replace(ended=result.ended)))

    def _refile(self, result: Result) -> None:
        """Rewrites the line of an attempt that also ended elsewhere, and its course's total."""
        filed = self.book.named(result.key) or result
        self.book.amend(filed, result._replace(course=result.course or filed.course))
        for last in with_course_totals(results_at(self, hole_deals({result.deal // 10}))):
            self.book.amend(last, last)
