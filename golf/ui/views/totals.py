"""One mode's totals, as figures and charts."""

from typing import NamedTuple

from golf.engine.rules import MOST_STROKES, Mode
from golf.records.totals import HANDICAP_ROUNDS, TREND_WINDOW, ModeTotals
from golf.ui.drawing.markup import Html, html
from golf.ui.text import scores
from golf.ui.text.language import _, formats, ngettext
from golf.ui.views import charts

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
_STEADY = 0.05


class Chart(NamedTuple):
    title: str
    picture: Html
    words: str


def handicap(totals: ModeTotals) -> Html:
    about = _("Cards over par, on average. Lower is better.")
    figure = _NONE if totals.handicap is None else scores.signed(totals.handicap, 1)
    heading = html("h3", _("Handicap"), _trend(totals.handicap_trend))
    words = html("div", heading, html("p", about))
    return html("section.handicap", html("b", figure, id="handicap"), words)


def handicap_note(totals: ModeTotals) -> Html:
    words = _(
        "The handicap counts your latest {most} rounds on new cards with no hint or undo "
        "({count} so far)."
    )
    return html("p.note", words.format(most=HANDICAP_ROUNDS, count=totals.handicap_rounds))


def main_figures(totals: ModeTotals) -> Html:
    return _grid(
        [
            (_("Rounds"), _number(totals.rounds)),
            # Translators: rounds in which the player cleared the table.
            (_("Clears"), _number(totals.wins)),
            (_("Average cards left"), _number(totals.average_strokes, 1)),
            (_("Longest chain"), _number(totals.longest_chain)),
        ]
    )


def other_figures(totals: ModeTotals, mode: Mode) -> Html:
    over_par, fastest = totals.average_over_par, totals.fastest_win
    named = [
        (_("Fewest cards left"), _number(totals.best_strokes)),
        (_("Average against par"), _NONE if over_par is None else scores.signed(over_par, 1)),
        (_("Best possible reached"), _percent(totals.perfect_rate)),
        (_("Rounds cleared"), _percent(totals.win_rate)),
        (_("Most cards to spare"), _number(totals.most_to_spare)),
        (_("Clears in a row"), _number(totals.streak)),
        (_("Most clears in a row"), _number(totals.best_streak)),
    ]
    if mode.assists:
        named += [(_("Hints"), _number(totals.hints)), (_("Undos"), _number(totals.undos))]
    else:
        named += [
            (_("Fastest clear"), _NONE if fastest is None else scores.clock(fastest)),
            (_("Nine-hole record"), _number(totals.course_record)),
        ]
    return _grid(named)


def charted(totals: ModeTotals) -> dict[str, Chart]:
    counts = totals.distribution(_BANDS.values())
    spread = (
        ngettext(
            "{band} cards left: {count} round.", "{band} cards left: {count} rounds.", count
        ).format(band=band, count=formats().number(count))
        for band, count in zip(_BANDS, counts, strict=True)
    )
    found = {
        "spread": Chart(
            _("Rounds by cards left"), charts.bars(list(_BANDS), counts), " ".join(spread)
        )
    }
    recent, averages = totals.recent_strokes, totals.moving_average
    if len(recent) > 1:
        words = _(
            "Oldest first: {scores}. The line is the average of up to {window} rounds, and now "
            "stands at {average}."
        ).format(
            scores=", ".join(map(str, recent)),
            window=TREND_WINDOW,
            average=formats().number(averages[-1], 1),
        )
        found["trend"] = Chart(
            _("Cards left in your latest rounds"), charts.trend(recent, averages), words
        )
    return found


def _grid(named: list[tuple[str, str]]) -> Html:
    cells = (html("div", html("dt", name), html("dd", value)) for name, value in named)
    return html("dl.totals", *cells)


def _number(figure: float | None, decimals: int = 0) -> str:
    return _NONE if figure is None else formats().number(figure, decimals)


def _percent(fraction: float | None) -> str:
    return _NONE if fraction is None else formats().percent(fraction)


def _trend(change: float | None) -> Html | None:
    if change is None:
        return None
    if abs(change) < _STEADY:
        return html("span.trend", _("Steady over five rounds"))
    words = (
        _("{change} better over five rounds")
        if change < 0
        else _("{change} worse over five rounds")
    )
    return html("span.trend", words.format(change=formats().number(abs(change), 1)))
