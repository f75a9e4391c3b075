"""The whole state, and every action a player can take.

Totals are the results filed plus the round on the table if it has ended. A result is filed in one
place, when its round is left, so undoing a finish needs no retraction and nothing counts twice.
"""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple, Protocol
from zlib import crc32

from golf.engine.codes import Link
from golf.engine.deal import NINE_DIGITS, daily_date, daily_deal
from golf.engine.round import Round
from golf.engine.rules import CLASSIC, DRAW, RELAXED, Mode, plays
from golf.records.attempt import Attempt, Reason, Refusal
from golf.records.course import Course, Scorecard, finished_cards, result_of
from golf.records.result import TAGS, Rating, Result, Start, attempt_key
from golf.records.scorebook import LATEST, Scorebook
from golf.records.settings import Settings
from golf.records.state import State
from golf.records.totals import Totals


class Device(Protocol):
    def now(self) -> int:
        """Seconds since 1970, by a clock that may be changed."""

    def ticks(self) -> int:
        """Milliseconds, by a clock that only runs forwards."""

    def today(self) -> date: ...

    def pick(self, choices: range) -> int: ...


class Cost(NamedTuple):
    """What leaving would record. The player is asked first unless both are None."""

    abandoned: Attempt | None = None
    course: Scorecard | None = None  # an unfinished course that would be given up


class Game:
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
    def tag(self) -> str:
        """Marks the address that the page shows as this device's own."""
        return self._tag_for(self.link)

    def is_own(self, link: Link, tag: str | None) -> bool:
        """Whether this device wrote that address, however long ago."""
        return tag == self._tag_for(link)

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

    # Playing

    def play(self, move: str, insist: bool = False) -> None:
        played = self.active.played(move)
        position, mode = self.active.round.position, self.active.round.mode
        if move == DRAW and self.settings.draw_guard and not insist and plays(position, mode):
            raise Refusal(Reason.CARD_PLAYABLE)
        self._advance(played)

    def undo(self, count: int = 1) -> None:
        self._advance(self.active.taken_back(count))

    def redo(self) -> None:
        self._advance(self.active.redone())

    def take_hint(self) -> None:
        self.active.require_assists()
        self._advance(self.active._replace(hints=self.active.hints + 1))

    def concede(self) -> None:
        if self.table.is_over or not self.table.start.hole:
            raise Refusal(Reason.ROUND_OVER)
        self.practice = None
        self._advance(self.table._replace(conceded=True))

    def practise(self, position: Round | None) -> None:
        """Try again from a point in a round, with assists; None goes back to the table."""
        if position and not position.mode.assists:
            position = position._replace(mode=CLASSIC)
        self.practice = position and Attempt(position, Start(0, 0))

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = self.settings.changed(name, value)

    # The timer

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

    # Leaving

    def new_deal(self, mode: Mode) -> Link:
        return Link(self._device.pick(NINE_DIGITS), mode=mode)

    def new_course(self, mode: Mode) -> Link:
        return Link(self._device.pick(NINE_DIGITS), is_course=True, mode=mode)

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
        mode = link.mode or self.mode
        if not link.is_course:
            self._step_off()
            self._put(self._begin(link.number, mode)._replace(asked=asked))
            return
        resumes = self._resumes_course(link)
        self._step_off()
        if not (resumes and self.course):
            if self.course and self.course.parked:
                self._file(self.course.parked)
            self.course = Course(link.number, mode)
        self._tee_off(self.course)

    def restart(self) -> None:
        table = self._timed_table()
        self._file(table)
        again = self._begin(table.round.deal, self.mode, table.start.hole)
        self._put(again._replace(rival=table.rival))

    def next_hole(self) -> None:
        if self.table.start.hole and self.table.is_over and self.unfinished_course:
            self._step_off()
            assert self.course
            self._tee_off(self.course)

    def take_on(self, moves: str) -> None:
        """Set a friend's round to beat. Raises ValueError if the moves are not a whole round."""
        self.table = self.table.against(moves)

    # The scorebook

    def totals(self) -> Totals:
        return self.book.totals(self._ended())

    def latest(self, mode: Mode) -> list[Result]:
        ended = [result for result in self._ended() if result.mode == mode]
        return (ended + self.book.latest(mode))[:LATEST]

    def round_of(self, result: Result) -> Round | None:
        """The round behind one of the latest results, to review."""
        if result.key == self.table.key:
            return self.table.round
        try:
            return Round.of(result.deal, result.mode, self.book.moves[result.key])
        except (KeyError, ValueError):
            return None

    def is_secret(self, deal: int) -> bool:
        """Whether a Challenge round on these cards is under way, so nothing may be given away."""
        attempts = (self.table, self.course and self.course.parked)
        return any(
            attempt.round.deal == deal and not attempt.round.mode.assists and not attempt.is_over
            for attempt in attempts
            if attempt
        )

    def daily_results(self, year: int, month: int, mode: Mode) -> dict[date, Result]:
        """Each day's first attempt."""
        results = [r for r in self.book.dailies(year, month) if r.counts] + self._ended()
        firsts: dict[date, Result] = {}
        for result in sorted(results, key=lambda result: result.start.replay):
            day = daily_date(result.deal)
            if day and (day.year, day.month, result.mode) == (year, month, mode):
                firsts.setdefault(day, result)
        return firsts

    def finished_courses(self, mode: Mode) -> list[Scorecard]:
        """Newest first."""
        ended = [result for result in self._ended() if result.mode == mode]
        return finished_cards(self.book.holes(mode) + ended)[::-1]

    def finished_course(self, link: Link) -> Scorecard | None:
        """The latest card of that course, in the link's mode if it has one."""
        if not link.is_course:
            return None
        cards = finished_cards(self.book.of_course(link.number) + self._ended())
        wanted = (card for card in reversed(cards) if card.link.number == link.number)
        return next((card for card in wanted if link.mode in (None, card.link.mode)), None)

    def unrated(self) -> tuple[int, Mode, Rating] | None:
        """The next deal whose best score or par is wanted, and what is known of it."""
        table = self.table
        # Starting a little before the end means that par is usually there when the round ends.
        is_closing = table.is_over or len(table.round.position.stock) <= 2
        if is_closing and None in table.rating:
            return table.round.deal, self.mode, table.rating
        result = self.book.unrated()
        return result and (result.deal, result.mode, result.rating)

    def rate(self, deal: int, mode: Mode, rating: Rating) -> None:
        """Fill in a deal's best score and par wherever they are missing."""

        def filled(other_deal: int, other_mode: Mode, known: Rating) -> Rating:
            same_game = (other_deal, other_mode.wraps) == (deal, mode.wraps)
            return known.filled_from(rating) if same_game else known

        table = self.table
        self.table = table._replace(rating=filled(table.round.deal, self.mode, table.rating))
        for result in self.book.attempts(deal):
            if None in result.rating:
                self.book.rate(result, filled(deal, result.mode, result.rating))
        if self.course:
            holes = (h._replace(rating=filled(h.deal, h.mode, h.rating)) for h in self.course.holes)
            self.course = self.course._replace(holes=tuple(holes))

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
        self._put(table or self._begin(self._device.pick(NINE_DIGITS), mode)._replace(asked=False))
        self.book.secret = self.book.secret or self._device.pick(NINE_DIGITS)

    def _tag_for(self, link: Link) -> str:
        """Scrambled with the link, so that two addresses do not show that they share a device."""
        seed = (self.book.secret or 0) << 32 | crc32(link.address.encode(errors="replace"))
        return f"{int(Random(seed).random() * 16**8):08x}"

    def _timed_table(self) -> Attempt:
        return self.table._replace(milliseconds=self.milliseconds)

    def _put(self, table: Attempt) -> None:
        self.table = table
        self._running_since = self._device.ticks() if self._watched and not table.is_over else None

    def _advance(self, attempt: Attempt) -> None:
        if self.practice:
            self.practice = attempt
        else:
            now = self._device.now()
            self._put(attempt._replace(milliseconds=self.milliseconds, last_active=now))

    def _ended(self) -> list[Result]:
        return [self.result] if self.table.is_over else []

    def _file(self, attempt: Attempt) -> None:
        if not attempt.is_over:
            attempt = attempt._replace(last_active=self._device.now())
        self.book.file(result_of(attempt, self.course), attempt.round.moves)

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
        hole = course.parked or self._begin(course.next_deal, course.mode, hole=True)
        self.course = course._replace(parked=None)
        self._put(hole)

    def _begin(self, deal: int, mode: Mode, hole: bool = False) -> Attempt:
        earlier = self.book.attempts(deal)
        if self.course and (parked := self.course.parked) and parked.round.deal == deal:
            earlier.append(parked.result)
            # Or a parked hole could be studied here, and then set a record.
            seen = parked.start.marked(deal, parked.round.mode, [mode])
            self.course = self.course._replace(parked=parked._replace(start=seen))
        today = self._device.today()
        on_its_day = daily_date(deal) in (
            today,
            today + timedelta(1),
        )  # it is tomorrow further east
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
