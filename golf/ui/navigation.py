"""Getting about: dialogs, Back, settings, notices and the focus."""

from collections.abc import Callable
from functools import partial

from golf.engine.addresses import names_something
from golf.engine.rules import COLUMN_MOVES, DRAW
from golf.records.settings import CHOICES
from golf.ui.app import App, Dialog
from golf.ui.commands import (
    AcceptOffer,
    Back,
    Command,
    FocusCard,
    FocusEnd,
    FollowLink,
    Move,
    Say,
    SetSetting,
    Show,
    Start,
    Step,
)
from golf.ui.dialogs.chooser import Chooser
from golf.ui.dialogs.daily import Daily
from golf.ui.dialogs.puzzles import Puzzles
from golf.ui.dialogs.scorebook import Scorebook
from golf.ui.dialogs.scorecard import CourseCard
from golf.ui.dialogs.settings import SettingsSheet
from golf.ui.dialogs.simple import Pause, Written
from golf.ui.dialogs.warnings import AskToErase, NotSaving
from golf.ui.views.header import own_fragment

# What `data-action="show"` can open.
DIALOGS: dict[str, Callable[[App], Dialog]] = {
    "chooser": Chooser,
    "course": CourseCard,
    "daily": Daily,
    "erase": AskToErase,
    "help": partial(Written, name="help"),
    "paused": Pause,
    "puzzles": Puzzles,
    "scorebook": Scorebook,
    "settings": SettingsSheet,
    "shortcuts": partial(Written, name="shortcuts"),
    "unsaved": NotSaving,
}


def handle(app: App, command: Command) -> bool:
    match command:
        case Start(query, fragment, held_move):
            _start(app, query, fragment, held_move)
        case Show(name):
            app.show(DIALOGS[name](app))
        case Back():
            app.back()
        case Say(text):
            app.say(text)
        case AcceptOffer() if offer := app.activity.notice.offer:
            app.send(offer.command)
        case SetSetting(name, value):
            app.game.change_setting(name, value if name in CHOICES else value == "true")
        case FocusCard(by):
            stops = _stops(app, app.tab_stop)
            _focus(app, stops[(stops.index(app.tab_stop) + by) % len(stops)])
        case FocusEnd(is_last):
            _focus(app, _stops(app)[-1 if is_last else 0])
        case Step():
            _focus(app, app.tab_stop)
        case _:
            return False
    return True


def _start(app: App, query: str, fragment: str, held_move: str | None) -> None:
    app.table_changed()
    if held_move and fragment in ("", own_fragment(app.game)) and not names_something(query):
        app.send(Move(held_move))
    elif fragment or names_something(query):
        app.send(FollowLink(query + fragment))


def _stops(app: App, also: str = "") -> list[str]:
    """The buttons that the arrow keys visit, from left to right."""
    played = app.activity.board().round
    columns = [move for move in COLUMN_MOVES if played.position.card_for(move) or move == also]
    stock = [DRAW] if played.positions[0].stock or also == DRAW else []
    stops = stock + columns if app.game.settings.stock_side == "left" else columns + stock
    return stops or [COLUMN_MOVES[0]]


def _focus(app: App, move: str) -> None:
    app.tab_stop, app.focus = move, f"move-{move}"
