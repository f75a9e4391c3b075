"""The panel at the end of a round."""

from typing import NamedTuple

from golf.engine.deal import daily_date
from golf.game import Game
from golf.records.match import Match
from golf.records.result import FINISHED, Result
from golf.ui.commands import (
    Back,
    Command,
    Deal,
    NextHole,
    OpenReview,
    Restart,
    ShareResult,
    Show,
    WatchRival,
)
from golf.ui.markup import Child, Html, button, icon, joined, tag
from golf.ui.ports import Clock
from golf.ui.text import bests, daily, rivals, scores
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, ngettext
from golf.ui.views import calendar

CELEBRATED = ("clear", "perfect", "under-par")
_PENDING = "…"


class _Choice(NamedTuple):
    name: str
    command: Command
    label: str
    picture: str = ""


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


def panel(game: Game, clock: Clock) -> Html:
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
    is_daily = _is_todays(game, clock)
    main, *others = _choices(game, is_daily)
    onward = tag(
        "div.outcome-next",
        _verdict(game),
        calendar.week(game, game.mode, clock.today()) if is_daily else None,
        tag("p", sentences(*_remarks(game, clock)), id="outcome-remarks"),
        button("primary", main.command, main.label, id=f"outcome-{main.name}"),
        tag("div.outcome-tools", *map(_tool, others)),
    )
    close = button(
        "round", Back(), icon("#icon-x"), id="outcome-close", aria_label=_("Hide the result")
    )
    return joined((score, onward, close))


def report(game: Game, clock: Clock) -> str:
    """The panel in words, for a screen reader."""
    result = game.result
    score = scores.facts(_title(result), scores.cards_left(result.strokes))
    return sentences(score, rating_report(game), *_remarks(game, clock))


def rating_report(game: Game) -> str:
    """What is worked out in the background, as far as it is known."""
    result, match = game.result, _match(game)
    best, par = result.rating
    words = _("Par is {par}, and the best possible is {best}. {against_par}.")
    rating = (
        ""
        if par is None or best is None
        else words.format(par=par, best=best, against_par=_against_par(result))
    )
    return sentences(rivals.standing(match) if match else "", rating)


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


def _is_todays(game: Game, clock: Clock) -> bool:
    return daily_date(game.table.round.deal) == clock.today() and not game.table.start.hole


def _match(game: Game) -> Match | None:
    return (game.rivals.course_match() if game.table.start.hole else None) or game.rivals.match


def _verdict(game: Game) -> Html | None:
    match, on_table = _match(game), game.rivals.match
    if match is None:
        return None
    watch = button(
        "ghost",
        WatchRival(game.table.key),
        icon("#icon-play"),
        _("Watch"),
        id="outcome-watch",
        aria_label=_("Watch their round"),
    )
    standing = tag("span", rivals.standing(match), id="outcome-verdict")
    return tag("p.verdict", standing, watch if on_table and on_table.rounds else None)


def _choices(game: Game, is_daily: bool) -> list[_Choice]:
    """The main button, and then three tools."""
    key, match = game.table.key, game.rivals.match
    review = _Choice("review", OpenReview(key), _("Review"), "#icon-chart-line")
    again = _Choice("restart", Restart(game.mode), _("Start again"), "#icon-rotate-ccw")
    share = _Choice("share", ShareResult(key), _("Share"), "#icon-share-2")
    deal = _Choice("onward", Deal(game.mode), _("New deal"), "#icon-plus")
    if game.table.start.hole and game.unfinished_course:
        return [_Choice("onward", NextHole(), _("Next hole")), review, again, share]
    if game.table.start.hole:
        return [_Choice("onward", Show("course"), _("Final scorecard")), review, again, share]
    puzzles = _Choice("puzzles", Show("puzzles"), _("Puzzles"), "#icon-puzzle")
    if match and not match.rival.is_opponent:
        share = share._replace(label=_("Send your answer"))
    elif not is_daily:
        return [deal, review, again, share]
    return [share, review, puzzles if is_daily else again, deal]


def _tool(choice: _Choice) -> Html:
    return button(
        "tool", choice.command, icon(choice.picture), choice.label, id=f"outcome-{choice.name}"
    )


def _remarks(game: Game, clock: Clock) -> list[str]:
    result = game.result
    said = list(map(bests.personal_best, game.personal_bests()))
    if kind_of(result) == "perfect":
        said.append(_("Nobody could leave fewer cards on this deal."))
    if not result.mode.assists and result.won:
        said.append(_("Time: {time}.").format(time=scores.clock(result.milliseconds)))
    if result.start.hole and (card := game.scorecard):
        total = _("Total after hole {hole}: {total}.")
        said.append(total.format(total=card.total, hole=len(card.holes)))
    elif result.start.on_its_day:
        streak = game.daily_streak_with(result)
        said += [daily.streak(streak)] if streak else []
    if _is_todays(game, clock):
        said.append(daily.next_deal(clock.seconds_to_midnight()))
    if said or game.rivals.match:
        return said
    longest = result.longest_chain
    chain = ngettext("Longest chain: {count} card.", "Longest chain: {count} cards.", longest)
    return [_("No moves left.") * (kind_of(result) == "over"), chain.format(count=longest)]
