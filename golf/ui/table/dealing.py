"""Going to another round. The one that is left waits, unless the player agrees to abandon it."""

from collections.abc import Callable
from functools import partial

from golf.analysis.solver import best_strokes
from golf.analysis.work import finish
from golf.engine.codes import Link, read_code
from golf.engine.deal import NINE_DIGITS, daily_date
from golf.engine.rules import MODES, Mode
from golf.game.contest import is_first_attempt
from golf.game.course import card_of, own_cards
from golf.game.findings import clearable_deal
from golf.game.game import Game
from golf.game.played import Played
from golf.game.totals import totals
from golf.ui.core.actions import page_action
from golf.ui.core.app import App
from golf.ui.core.sheets import Question
from golf.ui.words import scores
from golf.ui.words.language import _, ngettext


@page_action
def new_deal(app: App, mode: str) -> None:
    game = app.game

    def deal() -> None:
        game.choose_mode(MODES[mode])
        if game.settings.clearable_only:
            _find_clearable(app, MODES[mode])
        else:
            _deal(app, game.device.pick(NINE_DIGITS), MODES[mode])

    if game.is_casual:
        _ask_first(app, _("Leave this round?"), _("Leave"), deal)
    else:
        deal()


@page_action
def start_again(app: App, mode: str) -> None:
    def start() -> None:
        _go(app, lambda: app.game.start_again(MODES[mode]))

    _ask_first(app, _("Start this deal again?"), _("Start again"), start)


@page_action
def concede(app: App) -> None:
    def give_up() -> None:
        app.game.abandon()
        arrive(app)

    app.show(Question(app, _("Concede this hole?"), _cost(app.game), _("Concede"), give_up))


@page_action
def play(app: App, fragment: str) -> None:
    open_cards(app, read_code(fragment))


@page_action
def resume(app: App, key: str) -> None:
    if played := app.game.book.named(key):
        _go(app, lambda: app.game.resume(played))


@page_action
def resume_course(app: App, name: str) -> None:
    """`name` is its address, and then its card's id."""
    address, _space, card_id = name.partition(" ")
    for card in own_cards(app.game.book, read_code(address)):
        if card.id == card_id and not card.is_complete:
            _go(app, partial(app.game.play_hole, card))


@page_action
def new_course(app: App, mode: str) -> None:
    app.game.choose_mode(MODES[mode])
    tee_off(app, Link(app.game.device.pick(NINE_DIGITS), True, MODES[mode]).address)


@page_action
def tee_off(app: App, fragment: str) -> None:
    """On a new card, whatever was played of this course before."""
    _go(app, lambda: app.game.play_hole(app.game.new_card(read_code(fragment))))


@page_action
def next_hole(app: App) -> None:
    if (card := app.game.card) and not card.is_complete:
        app.game.play_hole(card)
    arrive(app)


def open_cards(app: App, link: Link) -> None:
    """As a link would, except that a deal that has ended on the table starts over."""
    game = app.game
    has_ended = game.is_on_table(link) and game.table.has_ended
    if has_ended and not (link.is_course or game.is_waiting(link)):
        _go(app, lambda: game.start(link.number, game.table.mode))
    else:
        open_link(app, link)


def open_link(app: App, link: Link, note: str = "") -> None:
    _go(app, lambda: app.game.open(link), note)


def make_first_deal_clearable(game: Game) -> None:
    """It blocks, so that the player never sees a deal that is then replaced."""
    if game.has_dealt_unasked and finish(best_strokes(game.attempt.round.position, game.mode)):
        game.start(finish(clearable_deal(game, game.mode)), game.mode)


def arrive(app: App, note: str = "") -> None:
    table = app.game.table
    name = (scores.hole_name if table.card else scores.deal_name)(table.deal)
    if table.replay and not (note or table.is_touched):
        note = _("A Replay: you have started this deal before.")
    app.close_dialogs()
    app.table_changed(scores.facts(name, scores.mode_name(table.mode)), note)


def _go(app: App, change: Callable[[], None], note: str = "") -> None:
    left = app.game.table
    change()
    arrive(app, note or _what_waits(app.game, left))


def _what_waits(game: Game, left: Played) -> str:
    kept = game.book.copy_of(left)
    if left.card and left.card != game.table.card:
        card = card_of(game.book, left)
        if (card.holes or kept) and not card.is_complete:
            return _("Your course will wait. Carry on with it from New.")
    if kept and not kept.has_ended and not kept.is_same_attempt(game.table):
        return _("Your round will wait. Carry on with it from New.")
    return ""


def _deal(app: App, deal: int, mode: Mode) -> None:
    if app.game.is_casual and app.game.is_under_way:
        app.game.abandon()
    _go(app, lambda: app.game.start(deal, mode))


def _find_clearable(app: App, mode: Mode) -> None:
    """What is found is dropped if the player has meanwhile played on, or opened something."""
    game = app.game
    before = game.table.key, game.attempt
    app.back_to_table()
    app.say(_("Finding a deal that can be cleared…"), lasting=True)
    table, notice = app.activity, app.activity.notice

    def deliver(deal: int) -> None:
        if table.notice is notice:
            table.clear_notice()
        if (game.table.key, game.attempt) == before and table.is_on_top:
            _deal(app, deal, mode)

    table.agenda.start("deal", clearable_deal(game, mode), deliver)


def _ask_first(app: App, title: str, verb: str, leave: Callable[[], None]) -> None:
    if app.game.is_under_way:
        app.show(Question(app, title, _cost(app.game), verb, leave))
    else:
        leave()


def _cost(game: Game) -> list[str]:
    """What abandoning the round on the table would put in the scorebook."""
    table = game.table
    if table.card:
        counts = ngettext(
            "Hole {hole} will stay on your card, with {count} card left.",
            "Hole {hole} will stay on your card, with {count} cards left.",
            table.strokes,
        )
    else:
        counts = ngettext(
            "This round will count as a loss, with {count} card left.",
            "This round will count as a loss, with {count} cards left.",
            table.strokes,
        )
    lines = [counts.format(hole=table.hole, count=table.strokes)]
    if run := totals(game.book, table.mode).run:
        ends = ngettext(
            "That ends your run of {count} clear.", "That ends your run of {count} clears.", run
        )
        lines.append(ends.format(count=run))
    if daily_date(table.deal) and is_first_attempt(game):
        lines.append(_("As your first attempt, it stands as this Daily Deal’s result."))
    return lines
