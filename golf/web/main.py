"""Starts the game in the page."""

import json

from pyscript import document, window

from golf.ui.commands import Command, PageOpened
from golf.ui.controller import Controller
from golf.ui.ports import Entry, Ports
from golf.web import events
from golf.web.clock import BrowserClock
from golf.web.history import BrowserHistory
from golf.web.language import first_language
from golf.web.outbox import BrowserOutbox
from golf.web.screen import BrowserScreen
from golf.web.speaker import BrowserSpeaker
from golf.web.storage import LocalStorage
from golf.web.translator import BrowserLanguages


def start() -> None:
    def dispatch(command: Command) -> bool:
        return controller.dispatch(command)

    history = BrowserHistory(dispatch)
    ports = Ports(
        BrowserClock(dispatch),
        LocalStorage(),
        BrowserScreen(),
        history,
        BrowserOutbox(dispatch),
        BrowserSpeaker(),
        BrowserLanguages(dispatch),
    )
    root, early = document.documentElement, json.loads(window.early.handOver())
    tab, painted, held = root.dataset.tab, early["painted"], early["held"]
    controller = Controller(ports, tab, first_language(), painted, history.entry or Entry())
    controller.app.is_visible = not document.hidden
    dispatch(PageOpened(window.location.search, window.location.hash, held))
    events.Events(dispatch, takes_early_tap=early["wouldHold"])
    for control in document.querySelectorAll("[data-action]:disabled"):
        control.disabled = False
    root.setAttribute("data-ready", "")
