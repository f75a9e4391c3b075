"""Released names: `Table` was a base of `Game`."""

from golf.game import Device, Game

__all__ = ["Device", "Table"]

Table = Game
