"""The panel at the end of a round."""

from datetime import date

from golf.game import Game
from golf.records.result import FINISHED, Result
from golf.ui.commands import Back, Deal, NextHole, OpenReview, Restart, ShareResult, Show
from golf.ui.markup import Child, Html, button, icon, joined, tag
from golf.ui.text import daily, scores
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, ngettext

CELEBRATED = ("clear", "perfect", "under-par")
_PENDING = "…"


def kind_of(result: Result) -> str:
    best, par = result.rating
    if result.outcome != FINISHED:
        return "conceded"
    if result.won:
        return "clear"
    if result.strokes == best:
        return "perfect"
    if par is None or result.strokes > par:
        return "over"
    return "level" if result.strokes == par else "under-par"


def panel(game: Game, today: date) -> Html:
    result = game.result
    best, par = result.rating
    figures = tag(
        "dl",
        _figure("div", _("Par"), par),
        _figure("div.yours", _("Cards left"), result.strokes, "strokes"),
        _figure("div", _("Best possible"), best, "best"),
    )
    term = _("The pro is playing these cards") if par is None else _against_par(result)
    score = tag(
        "div.outcome-score",
        tag("h2", _title(result), id="outcome-title"),
        tag("p", term, id="outcome-term", data_pending=par is None),
        figures,
    )
    tools = (
        ("review", OpenReview(result.key), "#icon-chart-line", _("Review")),
        ("restart", Restart(result.mode), "#icon-rotate-ccw", _("Start again")),
        ("share", ShareResult(result.key), "#icon-share-2", _("Share")),
    )
    buttons = (
        button("tool", command, icon(picture), label, id=f"outcome-{name}")
        for name, command, picture, label in tools
    )
    onward = tag(
        "div.outcome-next",
        tag("p", sentences(*_remarks(game, today)), id="outcome-remarks"),
        _onward(game),
        tag("div.outcome-tools", *buttons),
    )
    close = button(
        "round", Back(), icon("#icon-x"), id="outcome-close", aria_label=_("Hide the result")
    )
    return joined((score, onward, close))


def report(game: Game, today: date) -> str:
    """The panel in words, for a screen reader."""
    result = game.result
    score = scores.facts(_title(result), scores.cards_left(result.strokes))
    return sentences(score, rating_report(result), *_remarks(game, today))


def rating_report(result: Result) -> str:
    best, par = result.rating
    if par is None or best is None:
        return ""
    words = _("Par is {par}, and the best possible is {best}. {against_par}.")
    return words.format(par=par, best=best, against_par=_against_par(result))


def _title(result: Result) -> str:
    titles = {
        "conceded": _("Hole conceded"),
        "clear": _("Cleared!"),
        "perfect": _("A perfect round"),
        "under-par": _("You beat par"),
        "level": _("You matched par"),
        "over": _("Round over"),
    }
    return titles[kind_of(result)]


def _against_par(result: Result) -> str:
    return scores.golf_score(result.strokes - (result.rating.par or 0))


def _figure(kind: str, name: str, figure: int | None, key: str = "par") -> Html:
    shown: Child = _PENDING if figure is None else figure
    return tag(kind, tag("dt", name), tag("dd", shown, id=f"outcome-{key}"))


def _onward(game: Game) -> Html:
    if not game.table.start.hole:
        return button("primary", Deal(game.mode), _("New deal"), id="outcome-onward")
    if game.unfinished_course:
        return button("primary", NextHole(), _("Next hole"), id="outcome-onward")
    return button("primary", Show("course"), _("Final scorecard"), id="outcome-onward")


def _remarks(game: Game, today: date) -> list[str]:
    result = game.result
    said = []
    if kind_of(result) == "perfect":
        said.append(_("Nobody could leave fewer cards on this deal."))
    if not result.mode.assists and result.won:
        said.append(_("Time: {time}.").format(time=scores.clock(result.milliseconds)))
    if result.start.hole and (card := game.scorecard):
        total = _("Total after hole {hole}: {total}.")
        said.append(total.format(total=card.total, hole=len(card.holes)))
    elif result.start.on_its_day and (streak := game.totals().daily_streak(today)):
        said.append(daily.streak(streak))
    longest = result.longest_chain
    chain = ngettext("Longest chain: {count} card.", "Longest chain: {count} cards.", longest)
    return said or [_("No moves left.") * (kind_of(result) == "over"), chain.format(count=longest)]
