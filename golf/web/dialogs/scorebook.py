"""The scorebook: one mode's totals, charts and latest results."""

from datetime import date

from golf.engine.codes import Link, deal_code
from golf.engine.dates import MONTHS
from golf.engine.deal import daily_date
from golf.engine.rules import MOST_STROKES, Mode
from golf.records.result import ABANDONED, Result
from golf.records.totals import HANDICAP_ROUNDS, TREND_WINDOW, ModeTotals
from golf.web import charts, dialogs, wording
from golf.web.app import App
from golf.web.browser import after_frame, by_id
from golf.web.markup import Html, button, icon, joined, tag, unseen

_BANDS = {
    "0": range(1),
    "1–2": range(1, 3),
    "3–4": range(3, 5),
    "5–6": range(5, 7),
    "7–9": range(7, 10),
    "10–13": range(10, 14),
    "14–19": range(14, 20),
    "20+": range(20, MOST_STROKES + 1),
}
_NONE = "–"


def prepare(app: App) -> None:
    """The list is half of the work, so it follows a frame later, while the sheet still rises."""
    dialogs.choose("scorebook-mode", app.game.mode.name)
    _draw_totals(app)
    dialogs.fill("scorebook-latest", "")
    after_frame(lambda: _draw_latest(app))


def redraw(app: App, _: str = "") -> None:
    _draw_totals(app)
    _draw_latest(app)


def _draw_totals(app: App) -> None:
    mode = dialogs.chosen_mode("scorebook")
    totals = app.game.totals()[mode]
    by_id("scorebook-empty").hidden = totals.rounds > 0
    by_id("scorebook-empty-mode").textContent = wording.mode_name(mode)
    parts = (_handicap(totals), _figures(totals, mode), _charts(totals)) if totals.rounds else ()
    dialogs.fill("scorebook-pages", joined(parts))


def _handicap(totals: ModeTotals) -> Html:
    handicap, change = totals.handicap, totals.handicap_trend
    trend = None
    if change is not None:
        direction = (
            "Steady"
            if abs(change) < 0.05
            else f"{'Down' if change < 0 else 'Up'} {abs(change):.1f}"
        )
        trend = tag("span.trend", f"{direction} over five rounds")
    so_far = f" ({totals.handicap_rounds} so far)" * (totals.handicap_rounds < HANDICAP_ROUNDS)
    return tag(
        "section.handicap",
        tag("b", _NONE if handicap is None else wording.signed(handicap), id="handicap"),
        tag(
            "div",
            tag("h3", "Handicap", trend),
            tag(
                "p",
                f"Average strokes over par in your latest {HANDICAP_ROUNDS} "
                f"unassisted first attempts{so_far}.",
            ),
        ),
    )


def _figures(totals: ModeTotals, mode: Mode) -> Html:
    def shown(figure: float | None, form: str) -> str:
        return _NONE if figure is None else format(figure, form)

    over_par = totals.average_over_par
    figures = {
        "Rounds": f"{totals.rounds:,}",
        "Wins": f"{totals.wins:,}",
        "Win rate": shown(totals.win_rate, ".0%"),
        "Average strokes": shown(totals.average_strokes, ".1f"),
        "Best strokes": shown(totals.best_strokes, "d"),
        "Average to par": _NONE if over_par is None else wording.signed(over_par),
        "Current streak": f"{totals.streak:,}",
        "Best streak": f"{totals.best_streak:,}",
        "Longest chain": str(totals.longest_chain),
        "Best possible reached": shown(totals.perfect_rate, ".0%"),
    }
    if mode.assists:
        figures |= {"Hints": f"{totals.hints:,}", "Undos": f"{totals.undos:,}"}
    else:
        fastest = totals.fastest_win
        figures["Fastest win"] = _NONE if fastest is None else wording.clock(fastest)
        figures["Nine-hole record"] = shown(totals.course_record, "d")
    return tag(
        "dl.totals",
        *(tag("div", tag("dt", name), tag("dd", value)) for name, value in figures.items()),
    )


def _charts(totals: ModeTotals) -> Html:
    counts = totals.distribution(_BANDS.values())
    spread = (
        f"{band} strokes: {wording.counted(count, 'round')}"
        for band, count in zip(_BANDS, counts, strict=True)
    )
    figures = [
        _figure("Rounds by strokes", charts.bars(list(_BANDS), counts), "; ".join(spread) + ".")
    ]
    scores, averages = totals.recent_strokes, totals.moving_average
    if len(scores) > 1:
        words = (
            f"Oldest first: {', '.join(map(str, scores))}. The line is the average of up to "
            f"{TREND_WINDOW} rounds, and now stands at {averages[-1]:.1f}."
        )
        figures.append(
            _figure(
                f"Strokes in the latest {len(scores)} rounds", charts.trend(scores, averages), words
            )
        )
    return tag("div.charts", *figures)


def _figure(title: str, chart: Html, words: str) -> Html:
    summary = tag("summary", "In words", unseen(f": {title}"))
    return tag("section", tag("h3", title), chart, tag("details", summary, tag("p", words)))


def _draw_latest(app: App) -> None:
    rows = [_row(app, result) for result in app.game.latest(dialogs.chosen_mode("scorebook"))]
    parts = (tag("h3", "Latest results"), tag("ol.results", *rows)) if rows else ()
    dialogs.fill("scorebook-latest", joined(parts))


def _row(app: App, result: Result) -> Html:
    code, is_secret = deal_code(result.deal), app.game.is_secret(result.deal)
    marks = {
        wording.clock(result.milliseconds): not result.mode.assists,
        "Daily": daily_date(result.deal),
        f"Hole {result.deal % 10}": result.start.hole,
        "Replay": result.start.replay,
        "Abandoned": result.outcome == ABANDONED,
    }
    best, par = (None, None) if is_secret else result.rating
    day = date.fromtimestamp(result.ended)
    facts = {
        f"{day.day} {MONTHS[day.month - 1][:3]}": True,
        f"par {par}": par is not None,
        f"best {best}": best is not None,
        wording.counted(result.hints, "hint"): result.hints,
        wording.counted(result.undos, "undo"): result.undos,
    }
    unbroken = [fact.replace(" ", "\u00a0") for fact, is_due in facts.items() if is_due]
    can_review = not is_secret and (
        result.key in app.game.book.moves or result.key == app.game.table.key
    )
    review = button(
        "round",
        "review.show",
        icon("#icon-chart-line"),
        unseen(f"Review deal {code}"),
        value=result.key,
    )
    again = Link(result.deal, mode=result.mode).address
    return tag(
        "li",
        tag(
            "b.score.won" if result.won else "b.score",
            result.strokes,
            unseen(" stroke" + "s" * (result.strokes != 1)),
        ),
        tag(
            "div",
            tag(
                "p",
                tag("span.code", f"Deal {code}"),
                *(tag("span.tag", mark) for mark, is_due in marks.items() if is_due),
            ),
            tag("p.note", " · ".join(unbroken)),
        ),
        review if can_review else None,
        button(
            "round",
            "leaving.play_again",
            icon("#icon-rotate-ccw"),
            unseen(f"Play deal {code} again"),
            value=again,
        ),
    )
