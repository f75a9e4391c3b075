"""Saves the game, and knows whether that is working."""

from golf.game.game import Game
from golf.game.storage import StorageError
from golf.game.store import Store, TakenOver
from golf.ui.core.scene import Scene


class Saver:
    def __init__(self, store: Store, game: Game) -> None:
        self._store, self._game = store, game
        self.is_working = True
        self._results_counted: int | None = None  # since it stopped working
        self.has_told_of_damage = False  # once, though a long save is read a page at a time
        self.is_owner = True  # one tab at a time may write

    def save(self, picture: Scene | None = None) -> None:
        try:
            if self.is_owner:
                self._store.write(self._game.save, picture)
                self.is_working, self._results_counted = True, None
        except TakenOver:
            self.is_owner = False
        except StorageError:
            self.is_working = False

    def take_warning(self) -> bool:
        """Whether one is due: as saving first fails, and then with each new result."""
        if self.is_working:
            return False
        before, self._results_counted = self._results_counted, len(self._game.book.history)
        return before is None or self._results_counted > before

    def check_ownership(self) -> None:
        self.is_owner = self.is_owner and self._store.is_owner

    def resume(self) -> None:
        """Carry on from what is stored, and from what this tab could not save."""
        unsaved = None if self.is_working else self._game.save.contents
        self._game.adopt(self._store.load())
        if unsaved:
            self._game.take_in(unsaved)
