"""Keys: the shortcuts, and moving among the cards."""

from golf.engine.rules import COLUMN_MOVES, DRAW
from golf.web import browser
from golf.web.actions import perform
from golf.web.app import App
from golf.web.browser import Event

_SHORTCUTS = {
    "n": ("dialogs.show", "chooser"),
    "u": ("play.undo", ""),
    "r": ("play.redo", ""),
    "h": ("play.hint", ""),
    "d": ("dialogs.daily.ask", ""),
    "?": ("dialogs.show", "shortcuts"),
    "s": ("play.move", DRAW),
} | {move: ("play.move", move) for move in COLUMN_MOVES}
_REPEATING = ("u", "r")
_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


def on_key(app: App, event: Event) -> None:
    key = str(getattr(event, "key", ""))  # autofill sends key events without one
    app.table.by_finger = False
    if move := event.target.getAttribute("data-move"):  # here, not on focus, to keep taps short
        app.table.set_tab_stop(move)
    would_click_again = event.repeat and key == "Enter"
    at_table = not app.is_elsewhere and not browser.open_dialog()
    if would_click_again or (at_table and _handle(app, event, key)):
        event.preventDefault()


def _handle(app: App, event: Event, key: str) -> bool:
    letter = key.lower()
    if not letter.isascii() and str(event.code).startswith("Key"):  # a non-Latin layout
        letter = str(event.code)[3:].lower()
    if event.ctrlKey or event.metaKey or event.altKey:
        if letter != "z" or event.altKey:
            return False
        perform(app, "play.redo" if event.shiftKey else "play.undo")
    elif key == "Escape":
        perform(app, "review.leave" if app.review else "play.dismiss_outcome")
    elif key in _STEPS or key in ("Home", "End"):
        return _travel(app, event, key)
    elif letter in _SHORTCUTS and app.game.settings.shortcuts:
        if not event.repeat or letter in _REPEATING:
            perform(app, *_SHORTCUTS[letter])
    else:
        return False
    return True


def _travel(app: App, event: Event, key: str) -> bool:
    on_cards = event.target.hasAttribute("data-move")
    if app.review and not app.game.practice and not on_cards:
        if event.target.id == "review-slider" or key not in _STEPS:
            return False
        perform(app, "review.step", str(_STEPS[key]))
        return True
    if event.target.closest("#outcome"):
        return False
    here = app.table.tab_stop
    columns = zip(COLUMN_MOVES, app.shown.position.columns, strict=True)
    stops = [move for move, column in columns if column or move == here]
    stops = [DRAW, *stops] if app.game.settings.stock_side == "left" else [*stops, DRAW]
    if key in _STEPS:
        place = (stops.index(here) + _STEPS[key] * on_cards) % len(stops)
    else:
        stops = [move for move in stops if move == DRAW or app.shown.position.card_for(move)]
        place = 0 if key == "Home" else -1
    app.table.focus(stops[place])
    return True
