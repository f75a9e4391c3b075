"""Released name: `Matches` was a base of `Rivals`."""

from golf.game.rivals import Rivals

Matches = Rivals
