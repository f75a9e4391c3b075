"""Moves the focus in two steps when the control that had it goes, as it does behind a dialog.

Told of both at once, Orca follows in silence and stays in the wrong mode. So the focus first rests
on an empty element, and goes on a moment later, or with the next key.
"""

from functools import cached_property
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from golf.web.bridge import listen

_REST_MILLISECONDS = 150


class FocusRelay:
    def __init__(self) -> None:
        self._goal: Any = None
        self._timer = None
        self._on_time = create_proxy(self.finish)
        listen(window, "keydown", lambda event: self.finish(), capture=True)

    def begin(self) -> None:
        """The focus has just reached its goal."""
        self._goal = document.activeElement
        (self._goal.closest("dialog") or document.body).append(self._resting_place)
        self._resting_place.focus()
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._on_time, _REST_MILLISECONDS)

    def finish(self) -> None:
        goal, self._goal = self._goal, None
        if goal is not None and document.activeElement == self._resting_place:
            goal.focus()

    @cached_property
    def _resting_place(self) -> Any:
        element = document.createElement("div")
        element.id, element.tabIndex = "focus-rest", -1
        return element
