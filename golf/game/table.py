"""The state, the round on the table, and how it is dealt and played."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, Protocol

from golf.engine.codes import Link
from golf.engine.deal import NINE_DIGITS, daily_date
from golf.engine.round import Round
from golf.engine.rules import RELAXED, Mode
from golf.records.attempt import Attempt, Reason, Refusal, practice_from
from golf.records.course import Course, Scorecard, in_play, result_of
from golf.records.opponents import OPPONENTS, Opponent
from golf.records.result import TAGS, Rating, Result, Start, attempt_key
from golf.records.scorebook import Scorebook
from golf.records.settings import Settings
from golf.records.state import State


class Device(Protocol):
    def now(self) -> int:
        """Seconds since 1970, by a clock that may be changed."""

    def ticks(self) -> int:
        """Milliseconds, by a clock that only runs forwards."""

    def today(self) -> date: ...

    def pick(self, choices: range) -> int: ...


class Table:
    table: Attempt
    course: Course | None
    settings: Settings
    book: Scorebook

    def __init__(self, state: State, device: Device) -> None:
        self._device = device
        self._watched = False
        self._running_since: int | None = None
        self.practice: Attempt | None = None  # played in place of the table, and never saved
        self._adopt(state)

    # What is on the table

    @property
    def state(self) -> State:
        return State(self._timed_table(), self.course, self.settings, self.book)

    @property
    def stamp(self) -> object:
        """Compares equal for as long as nothing that is saved changes, the timer aside."""
        return self.table._replace(milliseconds=0), self.course, self.settings, self.book.stamp

    @property
    def active(self) -> Attempt:
        return self.practice or self.table

    @property
    def mode(self) -> Mode:
        return self.table.round.mode

    @property
    def link(self) -> Link:
        if self.course and self.table.start.hole:
            return self.course.link
        return Link(self.table.round.deal, mode=self.mode)

    @property
    def scorecard(self) -> Scorecard | None:
        return self.course.scorecard(self.table) if self.course else None

    @property
    def unfinished_course(self) -> Scorecard | None:
        card = self.scorecard
        return card if card and not card.is_complete else None

    @property
    def result(self) -> Result:
        """What the round on the table would be filed as."""
        return result_of(self._timed_table(), self.course)

    def is_secret(self, deal: int) -> bool:
        """Whether a Challenge round on these cards is under way, so nothing may be given away."""
        return any(
            attempt.round.deal == deal and not attempt.round.mode.assists and not attempt.is_over
            for attempt in in_play(self.table, self.course)
        )

    # Playing

    def play(self, move: str, insist: bool = False) -> None:
        self.advance(self.active.played(move, self.settings.draw_guard and not insist))

    def undo(self, count: int = 1) -> None:
        self.advance(self.active.taken_back(count))

    def redo(self) -> None:
        self.advance(self.active.redone())

    def take_hint(self) -> None:
        self.advance(self.active.hinted())

    def concede(self) -> None:
        if self.table.is_over or not self.table.start.hole:
            raise Refusal(Reason.ROUND_OVER)
        self.practice = None
        self.advance(self.table._replace(conceded=True))

    def practise(self, position: Round | None) -> None:
        """Try again from a point in a round, with assists; None goes back to the table."""
        self.practice = position and practice_from(position)

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = self.settings.changed(name, value)
        if name == "opponent":
            self.meet_rival()

    def meet_rival(self) -> None:
        """Until its first move, a round or a course is against whoever was last chosen."""
        if not (self.table.is_touched or self.table.conceded):
            self.table = self._opposed(self.table)

    # The timer

    @property
    def now(self) -> int:
        return self._device.now()

    @property
    def milliseconds(self) -> int:
        running = 0 if self._running_since is None else self._device.ticks() - self._running_since
        return self.table.milliseconds + running

    @property
    def clock_is_running(self) -> bool:
        return self._running_since is not None

    def watch(self, watched: bool) -> None:
        """Say whether the player can see the table. The timer runs only then."""
        self._watched = watched
        self._put(self._timed_table())

    # The whole state

    def replace_state(self, change: Callable[[State], State]) -> None:
        """Take on a state that was merged, or loaded again."""
        self._adopt(change(self.state), self.mode)

    def erase(self) -> None:
        book = Scorebook()
        book.secret = self.book.secret  # bookmarks outlive the scorebook
        self._adopt(State(None, None, self.settings, book), self.mode)

    # Inside

    def _adopt(self, state: State, mode: Mode = RELAXED) -> None:
        table, self.course, self.settings, self.book = state
        self.practice = None
        if table:
            self._put(table)
        else:
            self._deal(self._device.pick(NINE_DIGITS), mode, asked=False)
        self.book.secret = self.book.secret or self._device.pick(NINE_DIGITS)

    def _timed_table(self) -> Attempt:
        return self.table._replace(milliseconds=self.milliseconds)

    def _put(self, table: Attempt) -> None:
        self.table = table
        self._running_since = self._device.ticks() if self._watched and not table.is_over else None

    def advance(self, attempt: Attempt) -> None:
        if self.practice:
            self.practice = attempt
            return
        active = max(self.now, attempt.last_active)  # an import tells the later copy by it
        self._put(attempt._replace(milliseconds=self.milliseconds, last_active=active))
        if attempt.is_over:
            extras = self.book.extras
            self.book.keep(visits=extras.visits.with_play(self._device.today()))
            if attempt.start.hole:
                self.book.keep(hole_moves=extras.hole_moves.plus(self.result, attempt.round.moves))

    def _deal(self, deal: int, mode: Mode, asked: bool = True, hole: bool = False) -> None:
        self._put(self._opposed(self._begin(deal, mode, hole)._replace(asked=asked)))

    def _opposed(self, attempt: Attempt) -> Attempt:
        name, played, opponent = self._opponent_for(attempt), attempt.round, None
        if attempt.opponent and attempt.opponent.name == name:
            return attempt
        if name in OPPONENTS:
            met = [r.opponent for r in self.book.attempts(played.deal) if r.mode == played.mode]
            opponent = Opponent(name, is_rematch=any(each and each.name == name for each in met))
        return attempt._replace(opponent=opponent, opponent_moves="")

    def _opponent_for(self, attempt: Attempt) -> str | None:
        """A course keeps its first hole's. A friend's challenge takes the chosen one's place."""
        link = Link(attempt.round.deal, mode=attempt.round.mode)
        if self.course and attempt.start.hole:
            link = self.course.link
            if self.course.holes:
                opponent = self.course.holes[0].opponent
                return opponent and opponent.name
        return None if self.book.extras.friends.to_beat(link) else self.settings.opponent

    def _begin(self, deal: int, mode: Mode, hole: bool) -> Attempt:
        earlier = self.book.attempts(deal)
        if self.course and (parked := self.course.parked) and parked.round.deal == deal:
            earlier.append(parked.result)
            # Or a parked hole could be studied here, and then set a record.
            seen = parked.start.marked(deal, parked.round.mode, [mode])
            self.course = self.course._replace(parked=parked._replace(start=seen))
        today = self._device.today()
        further_east = today + timedelta(1)
        on_its_day = daily_date(deal) in (today, further_east)
        start = Start(self._device.now(), self._device.pick(range(TAGS)), on_its_day=on_its_day)
        while any(result.key == attempt_key(deal, start) for result in earlier):
            start = start._replace(tag=(start.tag + 1) % TAGS)
        start = start._replace(hole=hole).marked(deal, mode, [result.mode for result in earlier])
        rating = Rating()
        for result in earlier:
            if result.counts and result.mode.wraps == mode.wraps:
                rating = rating.filled_from(result.rating)
        self.practice = None
        return Attempt(Round.of(deal, mode), start, rating=rating)
