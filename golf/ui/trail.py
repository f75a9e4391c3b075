"""The browser's history: an entry for each open layer, so that Back closes it.

A layer that is closed some other way leaves its entry, for the next one to use. Going back to
drop it would take effect later, and could race with whatever the player does next.
"""

from golf.ui.commands import Back, Command
from golf.ui.ports import History


class Travelled(Command):
    """Back or Forward has come to an entry of ours."""

    depth: int


class WentBack(Back):
    """The browser's own Back, as against Escape or a button that closes."""


class Trail:
    def __init__(self, history: History, depth: int) -> None:
        self._history = history
        self._depth = depth
        self._written: str | None = None

    def arrive(self, depth: int, open_layers: int) -> Command | None:
        went_back = depth < self._depth
        self._depth, self._written = depth, None
        if went_back and not open_layers:
            self._history.go_back(depth + 1)
        return WentBack() if went_back and open_layers else None

    def start_afresh(self) -> None:
        """A link was entered, and the browser has made a new entry for it."""
        self._depth, self._written = 0, None

    def keep(self, own: str, shown: str, open_layers: int) -> None:
        """The lowest entry names the player's own round, whatever was opened over it."""
        if self._depth < open_layers and self._written is None:
            self._history.replace(self._depth, own)
        while self._depth < open_layers:
            self._depth += 1
            self._history.push(self._depth, shown)
            self._written = shown
        if shown != self._written:
            self._history.replace(self._depth, shown)
            self._written = shown
