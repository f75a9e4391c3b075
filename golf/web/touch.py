"""Plays a clean tap as the finger lifts, ahead of the mouse events that a browser would imitate.

Anything else (a slide, a long press, a second finger) is left to the browser, which may still
make a click of it.
"""

from collections.abc import Callable
from typing import NamedTuple

from golf.engine.rules import DRAW
from golf.web.actions import action_of
from golf.web.app import App
from golf.web.browser import Event, document, listen

_CONTROLS = "[data-move], #draw, #undo, #redo"
_LONG_PRESS_MILLISECONDS = 500


class _Press(NamedTuple):
    act: Callable[[], None]
    since: float


class Finger:
    def __init__(self, app: App) -> None:
        self._app = app
        self._press: _Press | None = None
        listen(document, "touchstart", self._land, passive=True)
        for control in document.querySelectorAll(_CONTROLS):
            listen(control, "touchmove", self._abandon, passive=True)
            listen(control, "touchcancel", self._abandon, passive=True)
            listen(control, "touchend", self._leave)

    def _land(self, event: Event) -> None:
        self._abandon(event)
        self._app.catch_up()
        if event.touches.length == 1 and (control := event.target.closest(_CONTROLS)):
            self._press = _Press(action_of(self._app, control), event.timeStamp)
            self._app.background.hold()
            move = DRAW if control.id == "draw" else control.getAttribute("data-move")
            if move and (card := self._app.shown.position.card_for(move)):
                self._app.table.poise(card)

    def _abandon(self, _: Event) -> None:
        self._press = None
        self._app.table.flight.let_go()

    def _leave(self, event: Event) -> None:
        press = self._press
        if press and event.timeStamp - press.since < _LONG_PRESS_MILLISECONDS and event.cancelable:
            event.preventDefault()  # or a click would play it again
            self._app.table.by_finger = True
            press.act()
        self._abandon(event)
