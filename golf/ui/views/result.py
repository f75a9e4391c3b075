"""The panel at the end of a round: its verdict, what was good about it, and four ways on."""

from datetime import date
from typing import NamedTuple

from golf.engine.deal import HOLES, daily_date
from golf.game import Game
from golf.game.contests import awaits_answer, bests_to_announce, invitation_up
from golf.game.days import Day, day_of
from golf.game.results import daily_streak_with
from golf.records.bests import milestone_reached
from golf.records.match import Rival
from golf.ui.commands import (
    Command,
    Deal,
    NextHole,
    OpenPuzzle,
    OpenReview,
    Restart,
    ShareCourse,
    ShareResult,
    Show,
    TakeOn,
)
from golf.ui.drawing.markup import Html, button, html, icon, joined
from golf.ui.text import bests, daily, rivals, scores
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, ngettext
from golf.ui.views import verdict, versus

_CHAIN_WORTH_A_WORD = 5
_MOST_BESTS = 2


class _Choice(NamedTuple):
    name: str
    command: Command
    label: str
    picture: str = ""


class _Advice(NamedTuple):
    words: str
    choice: _Choice
    portrait: Html | None = None


def panel(game: Game, today: date, advises_backup: bool) -> Html:
    _kind, title, detail, match, footnote = verdict.headline(game)
    band = html(
        "div.band",
        html("h2", title, id="outcome-title"),
        html("p", detail, id="outcome-detail") if detail else None,
    )
    counts = html("p.footnote", footnote, id="outcome-footnote") if footnote else None
    par = _par(game)
    main, *tools = _choices(game, today)
    advice = _advice(game, advises_backup)
    onward = html(
        "div.outcome-next",
        advice and _advised(advice),
        button("primary", main.command, main.label, id=f"outcome-{main.name}"),
        html("div.outcome-tools", *map(_tool, tools[:-1] if advice else tools)),
    )
    words = html(
        "div.outcome-words",
        html("div", *(html("p", line) for line in _remarks(game, today)), id="outcome-remarks"),
        html("p", html("span", par, id="outcome-par"), id="outcome-term", data_pending=not par),
    )
    return joined((band, match and versus.figures(match), counts, words, onward))


def report(game: Game, today: date, advises_backup: bool) -> str:
    """The panel in words, for a screen reader."""
    advice = _advice(game, advises_backup)
    remarks = sentences(*_remarks(game, today), advice.words if advice else "")
    return scores.facts(*verdict_parts(game), remarks)


def verdict_parts(game: Game) -> list[str]:
    """They may change when par or an opponent's score arrives."""
    _kind, title, detail, match, footnote = verdict.headline(game)
    parts = title, rivals.both_scores(match) if match else "", detail, footnote, _par(game)
    return [part for part in parts if part]


def _par(game: Game) -> str:
    result = game.result
    if result.rating.par is None:
        return ""
    line = scores.par_line(result.strokes, result.rating.par, has_names=not result.assisted)
    return scores.facts(line, _("With help") * result.assisted)


def _day(game: Game, today: date) -> Day | None:
    """Today's checklist, if the round is today's Daily."""
    is_todays = daily_date(game.table.round.deal) == today and not game.table.start.hole
    return day_of(game, today, game.mode) if is_todays else None


def _choices(game: Game, today: date) -> list[_Choice]:
    """The main button, and then three tools. Advice takes the place of the third."""
    key, match, day = game.table.key, game.rivals.match, _day(game, today)
    review = _Choice("review", OpenReview(key), _("Review"), "#icon-chart-line")
    again = _Choice("restart", Restart(game.mode), _("Start again"), "#icon-rotate-ccw")
    share = _Choice("share", ShareResult(key), _("Share"), "#icon-share-2")
    deal = _Choice("onward", Deal(game.mode), _("New deal"), "#icon-plus")
    if game.table.start.hole and game.unfinished_course:
        card = _Choice("card", Show("course"), _("Scorecard"), "#icon-table")
        return [_Choice("onward", NextHole(), _("Next hole")), review, card, again]
    if game.table.start.hole:
        card = _Choice("onward", Show("course"), _("Final scorecard"))
        return [card, review, share._replace(command=ShareCourse(key)), again]
    if day and day.next_puzzle:
        again = _Choice("puzzles", OpenPuzzle(day.next_puzzle.code), _("Puzzles"), "#icon-puzzle")
    if match and awaits_answer(match):
        return [share._replace(label=_("Send your answer")), review, deal, again]
    return [share, review, deal, again] if day else [deal, review, share, again]


def _advice(game: Game, advises_backup: bool) -> _Advice | None:
    if advises_backup:
        keep = _Choice("backup", Show("backup"), _("Keep a copy"))
        return _Advice(_("Your scorebook is only in this browser."), keep)
    if earned := invitation_up(game):
        # Translators: a button that starts a round against the next opponent up.
        take_on = _Choice("step-up", TakeOn(earned), _("Step up"))
        return _Advice(rivals.readiness(earned), take_on, versus.face(Rival(earned, True)))
    return None


def _advised(advice: _Advice) -> Html:
    name, command, label, _picture = advice.choice
    offer = button("plain", command, label, id=f"outcome-{name}", aria_describedby="outcome-advice")
    return html("div.advice", advice.portrait, html("p", advice.words, id="outcome-advice"), offer)


def _tool(choice: _Choice) -> Html:
    return button(
        "tool", choice.command, icon(choice.picture), choice.label, id=f"outcome-{choice.name}"
    )


def _remarks(game: Game, today: date) -> list[str]:
    """A line on what was good, and a line on how the course or the day stands."""
    result, day = game.result, _day(game, today)
    praise = list(map(bests.personal_best, bests_to_announce(game)))[:_MOST_BESTS]
    is_timed = result.won and not result.mode.assists
    time = _("Time: {time}.").format(time=scores.clock(result.milliseconds)) * is_timed
    lines = (
        sentences(*praise or [_lesser_praise(game)], time),
        _course_so_far(game) if result.start.hole else _streak(game),
        daily.all_done() if day and day.is_done else "",
    )
    return [line for line in lines if line]


def _streak(game: Game) -> str:
    if days := milestone_reached(game.result, game.book.filed_totals):
        return daily.milestone(days)
    days = daily_streak_with(game, game.result) if game.result.start.on_its_day else 0
    return daily.streak(days) if days else ""


def _lesser_praise(game: Game) -> str:
    """For a round with no personal best. There is none after a hint or undo, or on seen cards."""
    result = game.result
    totals, chain = game.book.filed_totals[result.mode], result.longest_chain
    if result.won or result.start.hole or result.assisted or not result.is_first_sight:
        return ""
    if totals.beats_usual(result.strokes):
        # Translators: {count} is the number of cards that the player usually leaves.
        return _("Better than your usual {count}.").format(count=totals.usual_strokes)
    words = ngettext("Longest chain: {count} card.", "Longest chain: {count} cards.", chain)
    return words.format(count=chain) if chain >= _CHAIN_WORTH_A_WORD else ""


def _course_so_far(game: Game) -> str:
    card, match = game.scorecard, game.rivals.course_match()
    if card is None:
        return ""
    if match:
        return rivals.holes_to_play(HOLES - len(card.holes))
    total = _("Total after hole {hole}: {total}.")
    return total.format(total=card.total, hole=len(card.holes))
