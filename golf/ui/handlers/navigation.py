"""Getting about: Back, settings, notices and the focus."""

from golf.engine.addresses import Address, names_something, read_address
from golf.engine.codes import BadCode
from golf.engine.rules import COLUMN_MOVES, DRAW
from golf.game.links import is_own_address
from golf.ui.app import App
from golf.ui.commands import (
    AcceptOffer,
    Back,
    Command,
    DealtUnasked,
    DropElsewhere,
    FocusCard,
    FocusEnd,
    FollowLink,
    Move,
    PageOpened,
    Returned,
    Say,
    SetSetting,
    StepThrough,
)
from golf.ui.input.keys import DescribeTable
from golf.ui.text import cards


def handle(app: App, command: Command) -> bool:
    match command:
        case PageOpened(query, fragment, held_move):
            _start(app, query, fragment, held_move)
        case Back():
            app.back()
        case DropElsewhere():  # the card springs back by itself
            pass
        case Say(text):
            app.say(text)
        case DescribeTable():
            app.announce(cards.full_report(app.activity.board().round))
        case AcceptOffer() if offer := app.activity.notice.offer:
            app.send(offer.command)
        case SetSetting(name, value):
            is_switch = isinstance(getattr(app.game.settings, name), bool)
            app.game.change_setting(name, value == "true" if is_switch else value)
        case FocusCard(by):
            stops = _stops(app, app.focus.card)
            _focus(app, stops[(stops.index(app.focus.card) + by) % len(stops)])
        case FocusEnd(is_last):
            _focus(app, _stops(app)[-1 if is_last else 0])
        case StepThrough():
            _focus(app, app.focus.card)
        case _:
            return False
    return True


def _start(app: App, query: str, fragment: str, held_move: str | None) -> None:
    app.table_changed()
    # Sent at every start, since a reload may have cut short the search for a clearable deal.
    if not (app.game.table.asked or app.game.table.is_touched):
        app.send(DealtUnasked())
    if names_something(query) or not _is_own(app, fragment):
        app.send(FollowLink(query + fragment))
    elif held_move:
        app.send(Move(held_move))
    else:
        app.send(Returned())


def _is_own(app: App, fragment: str) -> bool:
    """No address, or a bookmark of one that this device wrote."""
    try:
        address = read_address(fragment) if fragment else None
    except BadCode:
        return False
    return address is None or (isinstance(address, Address) and is_own_address(app.game, address))


def _stops(app: App, also: str = "") -> list[str]:
    """The buttons that the arrow keys visit, from left to right."""
    played = app.activity.board().round
    columns = [move for move in COLUMN_MOVES if played.position.card_for(move) or move == also]
    stock = [DRAW] if played.positions[0].stock or also == DRAW else []
    stops = stock + columns if app.game.settings.stock_side == "left" else columns + stock
    return stops or [COLUMN_MOVES[0]]


def _focus(app: App, move: str) -> None:
    app.focus.card = move
    app.focus.go_to(app.focus.card_button)
