"""Finds the function behind a control. Its module is loaded on first use, to keep start-up short.

A control names it as `data-action="module.function"` (on click) or `data-change` (on input), with
the module taken from this package. The function gets the app and the control's value.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from golf.web import dialogs
from golf.web.app import App
from golf.web.browser import Element


def action_of(app: App, control: Element) -> Callable[[], None]:
    """What a click on a control does."""
    if move := control.getAttribute("data-move"):
        action, value = "play.move", move
    else:
        action, value = control.getAttribute("data-action"), control.getAttribute("data-value")
    return lambda: dialogs.close_all() if app.is_elsewhere else perform(app, action, value or "")


def perform(app: App, action: str, value: str = "") -> None:
    app.catch_up()
    _function(action)(app, value)


@cache
def _function(action: str) -> Callable[[App, str], None]:
    module, _, name = action.rpartition(".")
    function: Callable[[App, str], None] = getattr(import_module(f"golf.web.{module}"), name)
    return function
