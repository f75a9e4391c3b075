"""The table of a scorecard. It circles the winner of each hole or, with no rival, beating par."""

from collections.abc import Iterable

from golf.engine.deal import HOLES
from golf.game import Game
from golf.records.course import Scorecard
from golf.records.match import Match
from golf.records.result import FINISHED, Result
from golf.ui.commands import WatchRival
from golf.ui.drawing.markup import Child, Html, button, html, joined, spoken
from golf.ui.text import rivals
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, pgettext
from golf.ui.views import marks

_PENDING = "…"


def table(game: Game, card: Scorecard, match: Match | None) -> Html:
    pars = [marks.known_par(game, hole) for hole in card.holes]
    to_beat = [*match.theirs, *[None] * HOLES] if match else pars
    praise = _("Hole won") if match else _("Under par")
    mine = (
        _score(hole.strokes, hole.outcome != FINISHED, praise * (hole.strokes < (other or 0)))
        for hole, other in zip(card.holes, to_beat, strict=False)
    )
    playing = len(card.holes) + 1 if card.in_play else None
    numbers = (
        html("th", hole, scope="col", aria_current="step" if hole == playing else None)
        for hole in range(1, HOLES + 1)
    )
    # Translators: these head the rows and columns of a narrow table. Five letters at most.
    hole, total = pgettext("scorecard", "Hole"), pgettext("scorecard", "Total")
    head = html("tr", html("th", hole, scope="col"), *numbers, html("th", total, scope="col"))
    rows = (
        _row("tr.yours", pgettext("scorecard", "You"), mine, card.total),
        match and _rivals_row(card, match),
        _row("tr.par", pgettext("scorecard", "Par"), map(_known, pars), _known(card.par)),
    )
    parts = html("thead", head), html("tbody", *rows)
    return html("table.scorecard", *parts, aria_labelledby="course-title")


def key(card: Scorecard, match: Match | None) -> str:
    if not card.holes and match:
        return _("Nine deals. Whoever leaves fewer cards wins the hole.")
    if not card.holes:
        return _("Nine deals. The cards that you leave add up to one total.")
    has_star = any(hole.outcome != FINISHED for hole in card.holes) or (
        match is not None and any(_is_conceded(match, hole) for hole in card.holes)
    )
    return sentences(
        _("Cards left on each hole."),
        _("A circle marks who won the hole.") if match else _("A circle is under par."),
        _("A star marks a conceded hole.") * has_star,
        _("Tap a rival’s score to watch their hole.")
        * bool(match and any(_can_watch(match, hole) for hole in card.holes)),
    )


def _rivals_row(card: Scorecard, match: Match) -> Html:
    """Only the holes that the player has played too, since a score says much about the stock."""

    def cell(hole: Result, strokes: int) -> Html:
        praise = _("Hole won") * (strokes < hole.strokes)
        score = _score(strokes, _is_conceded(match, hole), praise)
        if not _can_watch(match, hole):
            return score
        watch = spoken(" " + _("Watch hole {hole}").format(hole=hole.deal % 10))
        return button("watch", WatchRival(hole.key), score, watch, id=f"watch-{hole.deal % 10}")

    # Translators: the other player's row in a narrow table. Five letters at most.
    short = html("span", pgettext("scorecard", "Rival"), aria_hidden="true")
    name = joined((short, spoken(rivals.name_of(match.rival))))
    theirs = match.theirs[: len(card.holes)]
    return _row("tr.theirs", name, map(cell, card.holes, theirs), sum(theirs))


def _is_conceded(match: Match, hole: Result) -> bool:
    return any(match.conceded[hole.deal % 10 - 1 : hole.deal % 10])


def _can_watch(match: Match, hole: Result) -> bool:
    return match.rival.is_opponent or any(each.deal == hole.deal for each in match.rounds)


def _row(kind: str, name: str, figures: Iterable[Child], total: Child) -> Html:
    cells = [html("td", figure) for figure in figures]
    cells += [html("td")] * (HOLES - len(cells))
    return html(kind, html("th", name, scope="row"), *cells, html("td.total", total))


def _score(strokes: int, is_conceded: bool, praise: str) -> Html:
    star = html("sup", "*", aria_hidden="true") if is_conceded else None
    notes = (spoken(f" {note}") for note in (_("Hole conceded") * is_conceded, praise) if note)
    return html("span.mark.good" if praise else "span.mark", strokes, star, *notes)


def _known(figure: int | None) -> Child:
    return _PENDING if figure is None else figure
