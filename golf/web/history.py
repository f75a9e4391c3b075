"""The address, and Back."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from golf.ui.commands import FollowLink
from golf.ui.trail import Travelled
from golf.web.bridge import Dispatch, Event, listen


class BrowserHistory:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._travelled_to = ""
        listen(window, "popstate", self._on_travel)
        listen(window, "hashchange", self._on_link)

    @property
    def depth(self) -> int | None:
        """None on an entry that the page has not written."""
        state = window.history.state
        return state if isinstance(state, int) else None

    def push(self, depth: int, fragment: str) -> None:
        with suppress(JsException):  # Safari limits how often
            window.history.pushState(depth, "", self.full_link(fragment))

    def replace(self, depth: int, fragment: str) -> None:
        with suppress(JsException):
            window.history.replaceState(depth, "", self.full_link(fragment))

    def go_back(self, entries: int) -> None:
        window.history.go(-entries)

    def full_link(self, fragment: str) -> str:
        return f"{window.location.origin}{window.location.pathname}{fragment}"

    def _on_travel(self, event: Event) -> None:
        depth = self.depth
        self._travelled_to = "" if depth is None else window.location.href
        if depth is not None:
            self._dispatch(Travelled(depth))

    def _on_link(self, event: Event) -> None:
        """The event's address is the one to follow: the page may have written another since."""
        if event.newURL != self._travelled_to:
            self._dispatch(FollowLink("".join(event.newURL.partition("#")[1:])))
