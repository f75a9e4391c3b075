"""What counts: the results filed, plus the round on the table if it has ended."""

from datetime import date
from itertools import islice

from golf.engine.codes import Link
from golf.engine.deal import HOLES, daily_date, daily_deal, hole_deal
from golf.engine.rules import Mode
from golf.game.state import GameState
from golf.records.bests import Best, bests_set
from golf.records.course import Scorecard, finished_cards, in_play, result_of
from golf.records.result import Rating, Result
from golf.records.scorebook import LATEST
from golf.records.totals import Totals


def _unfiled(game: GameState) -> list[Result]:
    is_counted = game.table.is_over and not game.table.other_ending
    return [result_of(game.table, game.course)] if is_counted else []


def totals_of(game: GameState) -> Totals:
    return game.book.totals(_unfiled(game))


def latest_results(game: GameState, mode: Mode) -> list[Result]:
    """Newest first."""
    unfiled = [result for result in _unfiled(game) if result.mode == mode]
    return (unfiled + game.book.latest(mode))[:LATEST]


def results_at(game: GameState, deals: set[int]) -> list[Result]:
    """Oldest first, dropped ones too."""
    return game.book.attempts_at(deals) + [r for r in _unfiled(game) if r.deal in deals]


def result_named(game: GameState, key: str) -> Result:
    """Raises KeyError unless a result that counts has this key."""
    deal = key.partition(",")[0]
    results = results_at(game, {int(deal)} if deal.isdecimal() else set())
    return {result.key: result for result in results if result.counts}[key]


def personal_bests(game: GameState) -> list[Best]:
    """Those set by the round on the table."""
    return [best for result in _unfiled(game) for best in bests_set(result, game.book.filed_totals)]


def is_hidden(game: GameState, deal: int) -> bool:
    """Whether a Challenge round on these cards is under way, so nothing may be given away."""
    return any(
        attempt.deal == deal and not attempt.mode.assists and not attempt.is_over
        for attempt in in_play(game.table, game.course)
    )


def unrated(game: GameState) -> tuple[int, Mode, Rating] | None:
    """The next deal whose best score or par is wanted, and what is known of it."""
    table = game.table
    # Starting a little before the end means that par is usually there when the round ends.
    is_closing = table.is_over or len(table.round.position.stock) <= 2
    wanted = table if is_closing and None in table.rating else game.book.unrated()
    return wanted and (wanted.deal, wanted.mode, wanted.rating)


# The Daily Deal


def daily_results(game: GameState, year: int, month: int, mode: Mode) -> dict[date, Result]:
    """Each day's first attempt."""
    results = [r for r in game.book.dailies(year, month) if r.counts] + _unfiled(game)
    firsts: dict[date, Result] = {}
    for result in sorted(results, key=lambda result: result.start.replay):
        day = daily_date(result.deal)
        if day and (day.year, day.month, result.mode) == (year, month, mode):
            firsts.setdefault(day, result)
    return firsts


def is_daily_due(game: GameState, today: date) -> bool:
    """Whether that day's deal is still waiting to be played."""
    is_on_table = game.table.deal == daily_deal(today)
    return not is_on_table and not game.book.filed_totals.counts_for_streak(today)


def daily_streak_with(game: GameState, result: Result) -> int:
    """Up to today, or up to tomorrow if the result is of tomorrow's deal."""
    today = game.device.today()
    return totals_of(game).daily_streak(max(today, daily_date(result.deal) or today))


# Courses


def current_card(game: GameState) -> Scorecard | None:
    return game.course.scorecard(game.table) if game.course else None


def unfinished_course(game: GameState) -> Scorecard | None:
    card = current_card(game)
    return card if card and not card.is_complete else None


def hole_deals(courses: set[int]) -> set[int]:
    return {hole_deal(course, hole) for course in courses for hole in range(1, HOLES + 1)}


def cards_of(game: GameState, courses: set[int]) -> list[Scorecard]:
    """Oldest first. A hidden hole has no rating, or the card's totals would give it away."""
    return finished_cards(
        hole._replace(rating=Rating()) if is_hidden(game, hole.deal) else hole
        for hole in results_at(game, hole_deals(courses))
    )


def finished_courses(game: GameState, mode: Mode, most: int | None = None) -> list[Scorecard]:
    """Newest first. Two cards that differ only in the last hole are one course: the better."""
    last_holes = [*_unfiled(game), *islice(game.book.last_holes(mode), most and 2 * most)]
    listed: dict[tuple[str, ...], Scorecard] = {}
    for card in cards_of(game, {hole.deal // 10 for hole in last_holes if hole.course}):
        first_eight = tuple(hole.key for hole in card.holes[:-1])
        if card.link.mode == mode and card.total <= listed.get(first_eight, card).total:
            listed[first_eight] = card
    return list(reversed(listed.values()))[:most]


def finished_course(game: GameState, link: Link) -> Scorecard | None:
    """The latest card of that course, in the link's mode if it has one."""
    cards = reversed(cards_of(game, {link.number}) if link.is_course else [])
    return next((card for card in cards if link.mode in (None, card.link.mode)), None)


def card_named(game: GameState, key: str) -> Scorecard:
    """Of the course that this result completed. Raises KeyError."""
    cards = cards_of(game, {result_named(game, key).deal // 10})
    return {card.holes[-1].key: card for card in cards}[key]
