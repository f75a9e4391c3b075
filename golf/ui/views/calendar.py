"""Daily Deals by day: a month of them, or the week at a glance."""

from collections.abc import Callable
from datetime import date, timedelta

from golf.engine.rules import Mode
from golf.game import Game
from golf.game.days import results_of_month
from golf.records.result import FINISHED, Result
from golf.records.totals import Totals
from golf.ui.commands import Command
from golf.ui.markup import Html, Value, icon, sends, spoken, tag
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
    results, totals = results_of_month(game, first, mode), game.totals()

    def cell(day: date) -> Html:
        if day.month != first.month:
            return tag("td")
        if day > today and day not in results:
            return tag("td", tag("span.day.ahead", day.day))
        attributes: dict[str, Value] = {
            "type": "button",
            "id": f"day-{day}",
            "aria_current": "date" if day == today else None,
            "data_chosen": day == chosen,
            **sends(choose(day)),
        }
        return tag("td", _day("button", str(day.day), day, results.get(day), totals, attributes))

    start = first - timedelta((first.weekday() - formats().first_weekday) % _WEEK)
    weeks = [[start + timedelta(week * _WEEK + day) for day in range(_WEEK)] for week in range(6)]
    heads = (
        tag("th", formats().date(day, "initial"), scope="col", abbr=formats().date(day, "weekday"))
        for day in weeks[0]
    )
    rows = (
        tag("tr", *map(cell, week))
        for week in weeks
        if first.month in (week[0].month, week[-1].month)
    )
    table = tag("thead", tag("tr", *heads)), tag("tbody", *rows)
    return tag("table.calendar", *table, aria_labelledby="daily-month")


def week(game: Game, today: date) -> Html:
    days = [today - timedelta(ago) for ago in reversed(range(_WEEK))]
    results: dict[date, Result] = {}
    for first in {day.replace(day=1) for day in days}:
        results |= results_of_month(game, first, game.mode)
    totals = game.totals()

    def item(day: date) -> Html:
        label = formats().date(day, "initial")
        return _day("li", label, day, results.get(day), totals, {"data_chosen": day == today})

    return tag("ol.week", *map(item, days), aria_label=_("The last seven days"))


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
    return tag(
        f"{element}.day.{'played' if result else 'open'}",
        tag("span", label, aria_hidden="true"),
        result and _mark(result, is_good),
        spoken(words),
        data_streak=counts,
        **attributes,
    )


def _mark(result: Result, is_good: bool) -> Html:
    if result.won:
        return tag("b.mark.clear", icon("#icon-flag"), aria_hidden="true")
    star = None if result.outcome == FINISHED else tag("sup", "*")
    return tag("b.mark.good" if is_good else "b.mark", result.strokes, star, aria_hidden="true")
