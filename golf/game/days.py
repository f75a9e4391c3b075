"""A day's deal, its puzzles and its week's course: what is done, and what the streak needs."""

from datetime import date
from typing import NamedTuple

from golf.engine.addresses import PUZZLE_LEVELS, PuzzleCode, daily_puzzle
from golf.engine.codes import Link
from golf.engine.deal import daily_date
from golf.engine.rules import MODES, Mode
from golf.engine.weeks import course_of_week
from golf.game.links import resumes_course
from golf.game.results import daily_results, finished_course, totals_of, unfinished_course
from golf.game.state import GameState
from golf.game.training import Training
from golf.records.course import Scorecard
from golf.records.result import FINISHED, Result


class Day(NamedTuple):
    result: Result | None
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
    needs: date | None  # the day whose deal must be played to its end to keep it


def day_of(game: GameState, day: date, mode: Mode) -> Day:
    result = results_of_month(game, day, mode).get(day)
    is_finished = result is not None and result.outcome == FINISHED
    codes = (daily_puzzle(day, level) for level in PUZZLE_LEVELS)
    puzzles = {code: Training(game).puzzle(*code).is_solved for code in codes}
    return Day(result, is_finished or totals_of(game).counts_for_streak(day), puzzles)


def results_of_month(game: GameState, day: date, mode: Mode) -> dict[date, Result]:
    """Each day's result in this mode or, if it has none, in the mode that was played first."""
    by_mode = {each: daily_results(game, day.year, day.month, each) for each in MODES.values()}
    pairs = [pair for results in by_mode.values() for pair in results.items()]
    return dict(sorted(pairs, key=lambda pair: -pair[1].start.at)) | by_mode[mode]


def streak_of(game: GameState, today: date) -> Streak:
    """Yesterday's Daily, if still unfinished on the table, can yet save the streak."""
    totals, table = totals_of(game), game.table
    days, dealt = totals.daily_streak(today), daily_date(table.deal)
    if dealt and dealt < today and table.start.on_its_day and not table.is_over:
        finished = totals.plus([table.result._replace(outcome=FINISHED)]).daily_streak(today)
        if finished > days:
            return Streak(finished - 1, dealt)
    return Streak(days, None if totals.counts_for_streak(today) else today)


def card_of_week(game: GameState, day: date, mode: Mode) -> Scorecard | None:
    """The week's course if under way, or else its latest card, preferring this mode."""
    link = Link(course_of_week(day), is_course=True, mode=mode)
    in_any_mode = link._replace(mode=None)
    if resumes_course(game, in_any_mode):
        return unfinished_course(game)
    return finished_course(game, link) or finished_course(game, in_any_mode)
