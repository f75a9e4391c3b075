"""Daily Deals by day: a month of them, or the week at a glance."""

from collections.abc import Callable
from datetime import date, timedelta

from golf.engine.rules import Mode
from golf.game import Game
from golf.records.result import Result
from golf.ui.commands import Command
from golf.ui.markup import Html, Value, icon, joined, sends, spoken, tag
from golf.ui.text import scores
from golf.ui.text.language import _, formats
from golf.ui.views import marks

_WEEK = 7


def month(
    game: Game, mode: Mode, first: date, today: date, choose: Callable[[date], Command]
) -> Html:
    results, totals = game.daily_results(first.year, first.month, mode), game.totals()

    def cell(day: date) -> Html:
        if day.month != first.month:
            return tag("td")
        if day > today and day not in results:
            return tag("td", tag("span.day.ahead", day.day))
        label = tag("span", day.day, aria_hidden="true")
        attributes = {"type": "button", "id": f"day-{day}", **sends(choose(day))}
        counts = totals.counts_for_streak(day)
        return tag(
            "td", _day("button", game, day, today, results.get(day), counts, label, attributes)
        )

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


def week(game: Game, mode: Mode, today: date) -> Html:
    days = [today - timedelta(ago) for ago in reversed(range(_WEEK))]
    results: dict[date, Result] = {}
    for year, number in {(day.year, day.month) for day in days}:
        results |= game.daily_results(year, number, mode)
    totals = game.totals()

    def item(day: date) -> Html:
        label = tag("span", formats().date(day, "initial"), aria_hidden="true")
        return _day(
            "li", game, day, today, results.get(day), totals.counts_for_streak(day), label, {}
        )

    return tag("ol.week", *map(item, days), aria_label=_("The last seven days"))


def _day(
    element: str,
    game: Game,
    day: date,
    today: date,
    result: Result | None,
    counts: bool,
    label: Html,
    attributes: dict[str, Value],
) -> Html:
    par = result and marks.known_par(game, result)
    state = "open" if result is None else "played.won" if result.won else "played"
    words = scores.facts(
        formats().date(day, "full"),
        marks.in_words(result, par) if result else _("Not played"),
        _("Counts for the Daily streak") * counts,
    )
    score = result and tag(
        "b.mark", icon("#icon-flag") if result.won else result.strokes, aria_hidden="true"
    )
    return tag(
        f"{element}.day.{state}",
        joined((label, score, spoken(words))),
        data_against=result and marks.standing(result.strokes, par),
        data_streak=counts,
        aria_current="date" if day == today else None,
        **attributes,
    )
