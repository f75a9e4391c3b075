"""Dailies by the day and by the month: what is done, the streak and the medals."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from golf.engine.addresses import PuzzleCode, daily_puzzle
from golf.engine.codes.link import Link
from golf.engine.codes.targets import PUZZLE_LEVELS
from golf.engine.deal import daily_date, daily_deal
from golf.engine.rules import Mode
from golf.engine.weeks import course_of_week
from golf.game.book import Book, derived
from golf.game.course import Scorecard, finished_card, waiting_card
from golf.game.played import Played
from golf.game.save import Save

MEDALS = ("bronze", "silver", "gold")
_DAYS_FOR_BRONZE, _DAYS_FOR_SILVER = 10, 20  # and gold for every day of the month
_DAY = timedelta(1)
_MILESTONES = (30, 100)  # days of a streak, and then every full year
_DAYS_BEFORE_BACKUP, _DAYS_BETWEEN_BACKUPS = 4, 30


class Day(NamedTuple):
    result: Played | None
    is_played_out: bool  # its deal, by any attempt: the first may have been abandoned
    puzzles: dict[PuzzleCode, bool]  # whether each is solved

    @property
    def next_puzzle(self) -> PuzzleCode | None:
        return next((code for code, is_solved in self.puzzles.items() if not is_solved), None)

    @property
    def is_done(self) -> bool:
        """Its deal and its puzzles. The week's course is not required."""
        return self.is_played_out and self.next_puzzle is None


class Streak(NamedTuple):
    days: int
    needs: date | None  # the day whose deal is to be finished next
    lost_days: int = 0  # the streak that an earlier day broke, and that finishing it brings back


class Month(NamedTuple):
    medals: tuple[str, ...]  # those earned by the days whose Daily was finished, however late
    next_medal: str | None
    days_to_go: int


def day_of(save: Save, day: date, mode: Mode) -> Day:
    codes = (daily_puzzle(day, level) for level in PUZZLE_LEVELS)
    puzzles = {code: save.puzzles.is_solved(code) for code in codes}
    return Day(result_of(save.book, day, mode), is_played_out(save.book, day), puzzles)


def result_of(book: Book, day: date, mode: Mode) -> Played | None:
    """The first attempt to end in this mode or, if there is none, in any."""
    ended = [played for played in book.own(daily_deal(day)) if played.has_ended]
    return min(ended, key=lambda played: played.mode != mode, default=None)


def waiting_on(book: Book, day: date, mode: Mode) -> Played | None:
    """A round of that day's deal that is under way, in this mode if there is one."""
    unended = [played for played in book.own(daily_deal(day)) if not played.has_ended]
    return min(reversed(unended), key=lambda played: played.mode != mode, default=None)


def is_played_out(book: Book, day: date) -> bool:
    return any(played.is_finished for played in book.own(daily_deal(day)))


def counts_for_streak(book: Book, day: date) -> bool:
    return any(played.is_finished and played.on_time for played in book.own(daily_deal(day)))


@derived
def streak_days(book: Book) -> set[date]:
    return {day for _, day in _streak_rounds(book)}


def streaks_as_made(book: Book) -> Iterator[tuple[Played, int]]:
    """Each round that counted, with the streak that it made. A day made up may join two."""
    days: set[date] = set()
    for played, day in _streak_rounds(book):
        days.add(day)
        while day + _DAY in days:
            day += _DAY
        yield played, _run(days, day)


def streak(book: Book, today: date) -> Streak:
    """Today cannot break it until today is over, and tomorrow's deal may already be in it."""
    days = streak_days(book)
    last = today if today in days else today - _DAY
    length = _run(days, last)
    gap = last - length * _DAY
    length += today in days and today + _DAY in days
    is_begun = any(each.on_time and not each.has_ended for each in book.own(daily_deal(gap)))
    if (gap == today - _DAY or is_begun) and (lost := _run(days, gap - _DAY)):
        return Streak(length, gap, lost)
    return Streak(length, None if today in days else today)


@derived
def longest_streak(book: Book) -> int:
    days = streak_days(book)
    return max((_run(days, day) for day in days if day + _DAY not in days), default=0)


def streak_after(book: Book, played: Played, today: date) -> int:
    """The streak, if this round is the one that counted its day."""
    counted = (each for each in book.own(played.deal) if each.on_time and each.is_finished)
    return streak(book, today).days if next(counted, None) == played else 0


def is_milestone(days: int) -> bool:
    return days in _MILESTONES or (days > 0 and days % 365 == 0)


def month_of(book: Book, day: date) -> Month:
    first = day.replace(day=1)
    days = [first + n * _DAY for n in range(31) if (first + n * _DAY).month == first.month]
    done = sum(is_played_out(book, each) for each in days)
    goals = dict(zip(MEDALS, (_DAYS_FOR_BRONZE, _DAYS_FOR_SILVER, len(days)), strict=True))
    won = tuple(medal for medal in MEDALS if done >= goals[medal])
    following = next((medal for medal in MEDALS if medal not in won), None)
    return Month(won, following, goals[following] - done if following else 0)


def card_of_week(book: Book, day: date, mode: Mode) -> Scorecard | None:
    """The week's course if under way, or else its latest card, preferring this mode."""
    link = Link(course_of_week(day), is_course=True, mode=mode)
    in_any_mode = link._replace(mode=None)
    under_way = waiting_card(book, link) or waiting_card(book, in_any_mode)
    return under_way or finished_card(book, link) or finished_card(book, in_any_mode)


def note_visit(save: Save, today: date) -> bool:
    """Gives whether it is the player's first today."""
    is_first = save.visits.last_day != today.toordinal()
    save.visits = save.visits._replace(last_day=today.toordinal())
    return is_first


def needs_backup(save: Save, today: date) -> bool:
    """After play on four days, and then after each month."""
    if save.visits.backup_day:  # which a wrong clock may have put far ahead
        return abs(today.toordinal() - save.visits.backup_day) >= _DAYS_BETWEEN_BACKUPS
    days = set()
    for played in reversed(save.book.history):
        days.add(date.fromtimestamp(played.ended))
        if len(days) == _DAYS_BEFORE_BACKUP:
            return True
    return False


def note_backup(save: Save, today: date) -> None:
    """The player has exported, or was advised to."""
    save.visits = save.visits._replace(backup_day=today.toordinal())


def _streak_rounds(book: Book) -> Iterator[tuple[Played, date]]:
    for played in book.history:
        if played.on_time and played.is_finished and (day := daily_date(played.deal)):
            yield played, day


def _run(days: set[date], last: date) -> int:
    length = 0
    while last - length * _DAY in days:
        length += 1
    return length
