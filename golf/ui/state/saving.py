"""Saves the game whenever it has changed, and knows whether that is working."""

from collections.abc import Callable

from golf.game import Game
from golf.records.merge import merged
from golf.records.state import State
from golf.records.store import StorageError, Store, TakenOver
from golf.ui.drawing.scene import Scene


class Saver:
    def __init__(self, store: Store, game: Game) -> None:
        self._store, self._game = store, game
        self._stamp: object = None  # of the game when it was last saved
        self._seconds: int | None = None
        self.is_working = True
        self.is_owner = True  # one tab at a time may write

    def save(self, picture: Scene | None) -> None:
        game = self._game
        seconds = game.milliseconds // 1000
        if (stamp := (game.stamp, self._store.trouble, picture)) != self._stamp:
            self.is_working = self._write(lambda: self._store.save(game.state, picture))
            self._stamp = stamp
        elif seconds != self._seconds and (table := game.state.table):
            self._write(lambda: self._store.save_clock(table))
        self._seconds = seconds

    def try_to_store(self, state: State) -> bool:
        """Store a state before the game takes it on. If that fails, the last save stands."""
        is_stored = self._write(lambda: self._store.save(state)) and self.is_owner
        self.is_working, self._stamp = True, None
        return is_stored

    def check_ownership(self) -> None:
        self.is_owner = self.is_owner and self._store.is_owner

    def resume(self) -> None:
        """Carry on from what is stored, and from what this tab could not save."""
        stored = self._store.load()
        self._game.replace_state(lambda mine: stored if self.is_working else merged(stored, mine))
        self._stamp = None

    def _write(self, write: Callable[[], None]) -> bool:
        try:
            if self.is_owner:
                write()
                return True
        except TakenOver:
            self.is_owner = False
        except StorageError:
            self.is_working = False
        return self.is_working
