"""The browser's history: one entry for each open layer, so that Back closes it, and no others.

An entry also bookmarks the review or puzzle that is open, for a reload and for Forward.
"""

from golf.ui.app import App
from golf.ui.commands import Command
from golf.ui.handlers import coaching
from golf.ui.ports import Entry
from golf.ui.views.coach import WentBack

_GO_BACK_MILLISECONDS = 1000  # going back to an entry that the browser dropped sends no event


class Travelled(Command):
    """Back or Forward has come to an entry of ours."""

    entry: Entry


class PageHistory:
    def __init__(self, app: App, first: Entry) -> None:
        self._app, self._port, self._first = app, app.ports.history, first
        self._depth = first.depth
        self._written: tuple[Entry, str] | None = None  # on the current entry, with its address

    def resume(self) -> None:
        """After a reload, the entry is still ours, although its address was followed as a link."""
        self._depth = self._first.depth
        coaching.reopen(self._app, self._first.bookmark, is_reload=True)

    def arrive(self, entry: Entry) -> None:
        app, steps = self._app, entry.depth - self._depth
        self._move_to(entry.depth)
        if steps > 0:
            coaching.reopen(app, entry.bookmark)
        for _layer in range(min(-steps, len(app.layers) - 1)):
            app.send(WentBack())

    def start_afresh(self) -> None:
        """A link was entered, and the browser has made a new entry for it."""
        self._move_to(0)

    def keep_up(self, own: str) -> None:
        """The lowest entry has the address of the player's own round, whatever is open over it."""
        app = self._app
        if "going back" in app.agenda:  # a write now could hit the old entry or the new one
            return
        layers, address = len(app.layers) - 1, app.activity.fragment or own
        bookmark = coaching.bookmark(app)
        if layers and not self._depth:
            self._write(Entry(), own)
        while self._depth < layers:
            self._depth += 1
            self._written = Entry(self._depth, bookmark), address
            self._port.push(*self._written)
        self._write(Entry(self._depth, bookmark), address)
        if spare := self._depth - layers:
            self._move_to(layers)
            app.agenda.after("going back", _GO_BACK_MILLISECONDS)
            self._port.go_back(spare)

    def _move_to(self, depth: int) -> None:
        self._depth, self._written = depth, None
        self._app.agenda.cancel("going back")

    def _write(self, entry: Entry, address: str) -> None:
        if (entry, address) != self._written:
            self._written = entry, address
            self._port.replace(entry, address)
