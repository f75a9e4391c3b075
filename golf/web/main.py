"""Starts the game in the page, and hands it the page's events."""

import gc
from functools import partial

import js

from golf.records.store import OWNER
from golf.web import browser, dialogs, keyboard, leaving, touch, wording
from golf.web.actions import action_of, perform
from golf.web.app import App
from golf.web.browser import Event, document, listen


def start() -> None:
    app = App()
    listen(document, "click", partial(_on_click, app))
    touch.Finger(app)
    for dialog in document.querySelectorAll("dialog"):
        listen(dialog, "pointerdown", dialogs.note_press)
    listen(document, "input", partial(_on_input, app))
    listen(document, "submit", partial(_on_submit, app))
    listen(document, "keydown", partial(keyboard.on_key, app))
    listen(document, "close", partial(dialogs.on_close, app), capture=True)
    listen(browser.by_id("moves"), "contextmenu", lambda event: event.preventDefault())
    listen(document, "visibilitychange", lambda _: _on_return(app))
    listen(js, "pageshow", lambda _: _on_return(app))
    listen(js, "pagehide", lambda _: app.stop_clock())
    listen(js, "hashchange", partial(_on_address, app))
    listen(js, "storage", lambda event: app.check_ownership() if event.key == OWNER else None)

    if app.is_first_visit:
        app.say(wording.WELCOME)
    else:
        app.say("", app.table_report)
    if browser.address() in ("", "#", app.game.link.address):
        app.is_first_visit = False
    else:
        leaving.follow_address(app, browser.address())
    app.commit()
    app.report_trouble()
    app.clerk.get_ready()
    gc.freeze()  # what start-up made is never searched for garbage, so pauses stay short
    gc.enable()
    document.documentElement.setAttribute("data-ready", "")


def _on_click(app: App, event: Event) -> None:
    app.table.by_finger = False
    if control := event.target.closest("[data-move], [data-action]"):
        action_of(app, control)()
    else:
        dialogs.close_if_outside(event)


def _on_input(app: App, event: Event) -> None:
    if group := event.target.closest("[data-change]"):
        perform(app, group.getAttribute("data-change"), event.target.name)


def _on_submit(app: App, event: Event) -> None:
    event.preventDefault()
    perform(app, event.target.getAttribute("data-submit"))


def _on_return(app: App) -> None:
    app.catch_up()
    app.check_ownership()
    app.refresh()


def _on_address(app: App, event: Event) -> None:
    """A redraw since the change may have put the old address back, so the event's is followed."""
    if not app.is_elsewhere:
        leaving.follow_address(app, "#" + event.newURL.partition("#")[2])
