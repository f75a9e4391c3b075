"""Released names: `Leaving` was a base of `Game`."""

from golf.game import Cost, Game

__all__ = ["Cost", "Leaving"]

Leaving = Game
