"""Trophies. None is stored: each is earned by the first round whose figure reaches its goal."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import NamedTuple

from golf.engine.deal import HOLES
from golf.engine.rules import STRICT
from golf.game.book import Book, derived
from golf.game.days import streaks_as_made
from golf.game.leaderboard import matches_against
from golf.game.played import Played
from golf.game.totals import in_a_row

Figures = Iterable[tuple[Played, int]]  # oldest first, and lazy, so that an earned one stops early


class Trophy(NamedTuple):
    name: str
    goal: int
    measure: Callable[[Book], Figures]


class Progress(NamedTuple):
    trophy: Trophy
    reached: int  # the best figure so far, up to the goal
    earned_by: Played | None


def _clears(book: Book) -> Figures:
    return ((each, 1) for each in book.history if each.is_clear)


def _under_par(book: Book) -> Figures:
    rounds = _unaided(book)
    return ((each, each.par - each.strokes) for each in rounds if each.par is not None)


def _chains(book: Book) -> Figures:
    return ((each, each.longest_chain) for each in _unaided(book))


def _holes_of_one_card(book: Book) -> Figures:
    holes: Counter[tuple[object, str]] = Counter()
    for played in book.history:
        if played.card and played.is_finished:
            holes[played.link, played.card] += 1
            yield played, holes[played.link, played.card]


def _wins_over(opponent: str, book: Book) -> Figures:
    results = matches_against(book, opponent)
    return ((played, verdict) for played, verdict in results if played.is_unaided)


def _cards_to_spare(book: Book) -> Figures:
    return ((each, each.score.spare or 0) for each in _unaided(book) if each.is_clear)


def _clears_running(book: Book) -> Figures:
    runs = in_a_row(each.is_clear and each.is_unaided for each in book.history)
    return zip(book.history, runs, strict=True)


def _strict_clears(book: Book) -> Figures:
    return ((each, 1) for each in _unaided(book) if each.mode is STRICT and each.is_clear)


def _rounds_finished(book: Book) -> Figures:
    return zip((each for each in book.history if each.is_finished), count(1))


@derived
def _unaided(book: Book) -> list[Played]:
    return [each for each in book.history if each.is_unaided]


# The easiest first. Each has its words in golf/ui/trophies/words.py, and its picture in
# static/art/trophies.svg.
TROPHIES = (
    Trophy("clear", 1, _clears),
    Trophy("birdie", 1, _under_par),
    Trophy("eagle", 2, _under_par),
    Trophy("course", HOLES, _holes_of_one_card),
    Trophy("week", 7, streaks_as_made),
    Trophy("champion", 1, partial(_wins_over, "champion")),
    Trophy("pro", 1, partial(_wins_over, "pro")),
    Trophy("chain", 15, _chains),
    Trophy("spare", 5, _cards_to_spare),
    Trophy("hat-trick", 3, _clears_running),
    Trophy("strict", 1, _strict_clears),
    Trophy("century", 100, _rounds_finished),
)


@derived
def shelf(book: Book) -> list[Progress]:
    return [_progress(book, trophy) for trophy in TROPHIES]


def earned_by(book: Book, played: Played) -> list[Trophy]:
    return [
        each.trophy
        for each in shelf(book)
        if each.earned_by and each.earned_by.is_same_attempt(played)
    ]


def nearest(book: Book) -> Progress | None:
    """Of those still to earn, the one that is furthest along, or else the easiest."""
    to_earn = (each for each in shelf(book) if not each.earned_by)
    return max(to_earn, key=lambda each: each.reached / each.trophy.goal, default=None)


def _progress(book: Book, trophy: Trophy) -> Progress:
    reached = 0
    for played, figure in trophy.measure(book):
        if figure >= trophy.goal:
            return Progress(trophy, trophy.goal, played)
        if figure > reached:
            reached = figure
    return Progress(trophy, reached, None)
