"""Following a link or a code, perhaps with a friend's round in it."""

from functools import partial

from golf.engine.addresses import Address, PuzzleCode, read_address
from golf.engine.codes import BadCode, Link
from golf.engine.codes.beat import BadRound
from golf.game.contest import is_first_attempt
from golf.game.course import finished_card
from golf.game.days import note_visit
from golf.game.game import Game
from golf.game.leaderboard import leaderboard
from golf.game.played import Played
from golf.game.sharing import address_tag
from golf.ui.core.actions import page_action
from golf.ui.core.app import App
from golf.ui.course.sheet import CourseCard
from golf.ui.puzzles.solving import open_puzzle
from golf.ui.rivals.leaderboard import LeaderboardSheet
from golf.ui.table import dealing
from golf.ui.words.cards import sentences
from golf.ui.words.language import _, formats


def own_fragment(game: Game) -> str:
    """It gives a friend the same cards, and gives this device the game as it was left."""
    link = game.table.link
    return Address(link, address_tag(link, game.save.visits.secret)).fragment


def is_bookmark(game: Game, fragment: str) -> bool:
    """Whether this device wrote the address, and nothing waits there."""
    try:
        address = read_address(fragment)
    except BadCode:
        return False
    if isinstance(address, PuzzleCode):
        return False
    link = address.link
    if address.tag != address_tag(link, game.save.visits.secret):
        return False
    return game.is_on_table(link) or not game.is_waiting(link)


@page_action
def follow_link(app: App, text: str) -> None:
    note_visit(app.game.save, app.today)  # so that the greeting does not cover what was asked for
    try:
        address = read_address(text)
    except BadCode as error:
        app.say(partial(_did_not_open, error), lasting=True)
        return
    if isinstance(address, PuzzleCode):
        open_puzzle(app, address.code)
    elif not is_bookmark(app.game, text):
        left = app.game.table
        go(app, address)
        _pause_if_it_waited(app.game, left)


def _pause_if_it_waited(game: Game, left: Played) -> None:
    """A Challenge may have been left paused, and only the player starts its clock again."""
    if game.is_under_way and not game.table.mode.assists and not game.table.is_same_attempt(left):
        game.set_paused(True)


def go(app: App, address: Address, starts_over: bool = False) -> None:
    """With `starts_over`, a deal that has ended on the table is dealt again."""
    game, link = app.game, address.link
    app.activity.clear_notice()  # which may be about the last link
    if link.beat is not None or address.sender:  # a name is only ever sent with a round
        _take_friends_link(app, address)
        return
    game.start_out_in(link.mode)
    card = finished_card(game.book, link) if link.is_course else None
    if card and not (game.is_waiting(link) or _is_teed_off(game, link)):
        app.show(CourseCard(app, card.holes[-1]))
    elif starts_over:
        dealing.open_cards(app, link)
    else:
        dealing.open_link(app, link)


def refusal(error: BadCode) -> str:
    return error.worded(_, lambda day: formats().date(day, "day"))


def _did_not_open(error: BadCode) -> str:
    return sentences(_("That link did not open."), refusal(error))


def _is_teed_off(game: Game, link: Link) -> bool:
    return game.is_on_table(link) and not game.table.has_ended


def _take_friends_link(app: App, address: Address) -> None:
    """Shows the leaderboard if the player has an entry on its cards, and otherwise deals them."""
    game = app.game
    cards = address.link._replace(mode=address.link.mode or game.mode, beat=None)
    note = _receive(game, address)
    board = leaderboard(game.book, cards)
    if board.mine is None:
        dealing.open_link(app, cards, note)
        return
    if cards.is_course:
        app.show(CourseCard(app, board.mine.rounds[-1]))
    elif game.table.link == cards and is_first_attempt(game):
        dealing.arrive(app)  # its result is the leaderboard
    elif board.friends:
        app.show(LeaderboardSheet(app, cards))
    else:
        app.close_dialogs()
    if note:
        app.say(note)


def _receive(game: Game, address: Address) -> str:
    """Gives what the player must be told about the link, if anything."""
    try:
        is_a_friends = game.receive(address)
    except BadRound as error:
        if error.is_cut_short:
            return _("Your friend’s link was cut short, so there is no score to beat.")
        return _("Your friend’s link was changed on its way, so there is no score to beat.")
    if not is_a_friends:
        return _("That is your own link. Send it to a friend.")
    if address.is_name_in_doubt:
        return _("The name in that link may have been cut short. If so, paste the link alone.")
    return ""
