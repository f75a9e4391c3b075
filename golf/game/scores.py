"""Released name: `Scores` was a base of `Game`."""

from golf.game import Game

Scores = Game
