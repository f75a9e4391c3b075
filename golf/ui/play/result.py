"""The panel at the end of a round: its headline, what was good about it, and four ways on."""

from datetime import date
from typing import NamedTuple

from golf.engine.deal import HOLES, daily_date
from golf.game import contest
from golf.game.days import Day, day_of, is_milestone, streak_after
from golf.game.game import Game
from golf.game.leaderboard import Player
from golf.game.totals import is_best_course, is_fastest_clear, rounds_in, usual_strokes
from golf.game.trophies import Trophy, earned_by
from golf.ui.core.actions import Action, act
from golf.ui.core.app import show
from golf.ui.core.markup import Html, button, html, icon, joined
from golf.ui.play.headline import headline
from golf.ui.puzzles.solving import open_puzzle
from golf.ui.review.review import open_review
from golf.ui.rivals import leaderboard
from golf.ui.rivals import words as rival_words
from golf.ui.rivals.ladder import take_on
from golf.ui.sharing.sheet import share_result
from golf.ui.table.dealing import new_deal, next_hole, start_again
from golf.ui.today import words as daily_words
from golf.ui.trophies import words as trophies
from golf.ui.words import scores
from golf.ui.words.cards import sentences
from golf.ui.words.language import _, ngettext

_CHAIN_WORTH_A_WORD = 5


class _Choice(NamedTuple):
    name: str
    action: Action
    label: str
    picture: str = ""


class _Suggestion(NamedTuple):
    words: str
    choice: _Choice
    portrait: Html | None = None


def panel(game: Game, today: date, advises_backup: bool) -> Html:
    _kind, title, detail, board, footnote = headline(game)
    band = html(
        "div.band",
        html("h2", title, id="outcome-title"),
        html("p", detail, id="outcome-detail") if detail else None,
    )
    counts = html("p.footnote", footnote, id="outcome-footnote") if footnote else None
    par = _par(game)
    main, *tools = _choices(game, today)
    suggestion = _suggestion(game, advises_backup)
    onward = html(
        "div.outcome-next",
        suggestion and _suggested(suggestion),
        button("primary", main.action, main.label, id=f"outcome-{main.name}"),
        html("div.outcome-tools", *map(_tool, tools[:-1] if suggestion else tools)),
    )
    words = html(
        "div.outcome-words",
        html("div", *(html("p", line) for line in _remarks(game, today)), id="outcome-remarks"),
        html("p", html("span", par, id="outcome-par"), id="outcome-term", data_pending=not par),
    )
    return joined(
        (band, board and leaderboard.table(game, board), counts, _prize(game), words, onward)
    )


def report(game: Game, today: date, advises_backup: bool) -> str:
    """The panel in words, for a screen reader."""
    suggestion = _suggestion(game, advises_backup)
    remarks = sentences(*_remarks(game, today), suggestion.words if suggestion else "")
    return scores.facts(*verdict_parts(game), remarks)


def verdict_parts(game: Game) -> list[str]:
    """They may change when par or an opponent's score arrives."""
    _kind, title, detail, board, footnote = headline(game)
    parts = title, rival_words.read_out(board) if board else "", detail, footnote, _par(game)
    return [part for part in (*parts, trophies.announcement(_earned(game))) if part]


def _earned(game: Game) -> list[Trophy]:
    """While a Challenge on these cards waits, a birdie would give its par away."""
    return [] if game.is_hidden(game.table.deal) else earned_by(game.book, game.table)


def _prize(game: Game) -> Html | None:
    if not (earned := _earned(game)):
        return None
    pictures = html("span", *(trophies.picture(each.name) for each in earned))
    return html("p", pictures, html("b", trophies.announcement(earned)), id="outcome-trophy")


def _par(game: Game) -> str:
    table = game.table
    if (par := game.par_of(table)) is None:
        return ""
    line = scores.par_line(table.strokes, par, has_names=not table.is_helped)
    is_on_the_board = contest.standing(game) is not None
    return scores.facts(line, _("With help") if table.is_helped and not is_on_the_board else "")


def _day(game: Game, today: date) -> Day | None:
    """Today's checklist, if the round is today's Daily."""
    is_todays = daily_date(game.table.deal) == today and not game.table.card
    return day_of(game.save, today, game.table.mode) if is_todays else None


def _choices(game: Game, today: date) -> list[_Choice]:
    """The main button, and then three tools. A suggestion takes the place of the third."""
    table, card, day = game.table, game.card, _day(game, today)
    review = _Choice("review", act(open_review, table.key), _("Review"), "#icon-chart-line")
    restart = act(start_again, table.mode.name)
    again = _Choice("restart", restart, _("Start again"), "#icon-rotate-ccw")
    share = _Choice("share", act(share_result, table.key), _("Share"), "#icon-share-2")
    deal = _Choice("onward", act(new_deal, game.mode.name), _("New deal"), "#icon-plus")
    if card and not card.is_complete:
        scorecard = _Choice("card", act(show, "course"), _("Scorecard"), "#icon-table")
        return [_Choice("onward", act(next_hole), _("Next hole")), review, scorecard, again]
    if card:
        return [_Choice("onward", act(show, "course"), _("Final scorecard")), review, share, again]
    if day and day.next_puzzle:
        puzzle = act(open_puzzle, day.next_puzzle.code)
        again = _Choice("puzzles", puzzle, _("Puzzles"), "#icon-puzzle")
    board = contest.standing(game)
    is_for_friends = day or (board and board.friends)
    return [share, review, deal, again] if is_for_friends else [deal, review, share, again]


def _suggestion(game: Game, advises_backup: bool) -> _Suggestion | None:
    if earned := contest.step_up(game):
        # Translators: a button that starts a round against the next opponent up.
        step = _Choice("step-up", act(take_on, earned), _("Step up"))
        portrait = leaderboard.face(Player(earned, is_opponent=True))
        return _Suggestion(rival_words.readiness(earned), step, portrait)
    if advises_backup:
        keep = _Choice("backup", act(show, "backup"), _("Keep a copy"))
        return _Suggestion(_("Your scorebook is only in this browser."), keep)
    return None


def _suggested(suggestion: _Suggestion) -> Html:
    words, (name, action, label, _picture), portrait = suggestion
    offer = button("plain", action, label, id=f"outcome-{name}", aria_describedby="outcome-advice")
    return html("div.advice", portrait, html("p", words, id="outcome-advice"), offer)


def _tool(choice: _Choice) -> Html:
    return button(
        "tool", choice.action, icon(choice.picture), choice.label, id=f"outcome-{choice.name}"
    )


def _remarks(game: Game, today: date) -> list[str]:
    """A line on what was good, and a line on how the course or the day stands."""
    table, day = game.table, _day(game, today)
    is_timed = table.is_clear and not table.mode.assists
    time = _("Time: {time}.").format(time=scores.clock(table.milliseconds)) if is_timed else ""
    lines = (
        sentences(_praise(game), time),
        _course_so_far(game) if table.card else _streak(game, today),
        daily_words.all_done() if day and day.is_done else "",
    )
    return [line for line in lines if line]


def _streak(game: Game, today: date) -> str:
    days = streak_after(game.book, game.table, today)
    if is_milestone(days):
        return daily_words.milestone(days)
    return daily_words.streak(days) if days else ""


def _praise(game: Game) -> str:
    """A personal best or else, unless it had help or the cards were known, something lesser."""
    table, card = game.table, game.card
    if card and is_best_course(game.book, card):
        return _("Your best course yet!")
    if is_fastest_clear(game.book, table):
        return _("Your fastest clear yet!")
    if table.is_clear or table.card or table.is_helped or table.seen or _earned(game):
        return ""
    usual, chain = usual_strokes(rounds_in(game.book, table.mode)[:-1]), table.longest_chain
    if usual is not None and table.strokes < usual:
        # Translators: {count} is the number of cards that the player usually leaves.
        return _("Better than your usual {count}.").format(count=usual)
    words = ngettext("Longest chain: {count} card.", "Longest chain: {count} cards.", chain)
    return words.format(count=chain) if chain >= _CHAIN_WORTH_A_WORD else ""


def _course_so_far(game: Game) -> str:
    card = game.card
    if card is None:
        return ""
    if contest.standing(game):
        return rival_words.holes_to_play(HOLES - len(card.holes))
    total = _("Total after hole {hole}: {total}.")
    return total.format(total=card.total, hole=len(card.holes))
