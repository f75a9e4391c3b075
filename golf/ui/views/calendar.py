"""Daily Deals by day: a month of them, or the week at a glance."""

from collections.abc import Callable
from datetime import date, timedelta

from golf.engine.rules import Mode
from golf.game import Game
from golf.game.days import results_of_month
from golf.game.results import totals_of
from golf.records.result import FINISHED, Result
from golf.records.totals import Totals
from golf.ui.commands import Command
from golf.ui.drawing.markup import Html, Value, html, icon, sends, spoken
from golf.ui.text import scores
from golf.ui.text.language import _, formats
from golf.ui.views import marks

_WEEK = 7


def month(
    game: Game,
    mode: Mode,
    first: date,
    today: date,
    chosen: date,
    choose: Callable[[date], Command],
) -> Html:
    results, totals = results_of_month(game, first, mode), totals_of(game)

    def cell(day: date) -> Html:
        if day.month != first.month:
            return html("td")
        if day > today and day not in results:
            return html("td", html("span.day.ahead", day.day))
        attributes: dict[str, Value] = {
            "type": "button",
            "id": f"day-{day}",
            "aria_current": "date" if day == today else None,
            "data_chosen": day == chosen,
            **sends(choose(day)),
        }
        return html("td", _day("button", str(day.day), day, results.get(day), totals, attributes))

    start = first - timedelta((first.weekday() - formats().first_weekday) % _WEEK)
    weeks = [[start + timedelta(week * _WEEK + day) for day in range(_WEEK)] for week in range(6)]
    heads = (
        html("th", formats().date(day, "initial"), scope="col", abbr=formats().date(day, "weekday"))
        for day in weeks[0]
    )
    rows = (
        html("tr", *map(cell, week))
        for week in weeks
        if first.month in (week[0].month, week[-1].month)
    )
    table = html("thead", html("tr", *heads)), html("tbody", *rows)
    return html("table.calendar", *table, aria_labelledby="daily-month")


def week(game: Game, today: date) -> Html:
    days = [today - timedelta(ago) for ago in reversed(range(_WEEK))]
    results: dict[date, Result] = {}
    for first in {day.replace(day=1) for day in days}:
        results |= results_of_month(game, first, game.mode)
    totals = totals_of(game)

    def item(day: date) -> Html:
        label = formats().date(day, "initial")
        return _day("li", label, day, results.get(day), totals, {"data_chosen": day == today})

    return html("ol.week", *map(item, days), aria_label=_("The last seven days"))


def _day(
    element: str,
    label: str,
    day: date,
    result: Result | None,
    totals: Totals,
    attributes: dict[str, Value],
) -> Html:
    counts = totals.counts_for_streak(day)
    is_good = result is not None and totals[result.mode].beats_usual(result.strokes)
    words = scores.facts(
        formats().date(day, "full"),
        marks.in_words(result) if result else _("Not played"),
        _("Better than usual") * is_good,
        _("Counts for the Daily streak") * counts,
    )
    return html(
        f"{element}.day.{'played' if result else 'open'}",
        html("span", label, aria_hidden="true"),
        result and _mark(result, is_good),
        spoken(words),
        data_streak=counts,
        **attributes,
    )


def _mark(result: Result, is_good: bool) -> Html:
    if result.won:
        return html("b.mark.clear", icon("#icon-flag"), aria_hidden="true")
    star = None if result.outcome == FINISHED else html("sup", "*")
    return html("b.mark.good" if is_good else "b.mark", result.strokes, star, aria_hidden="true")
