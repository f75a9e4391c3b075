"""A card's flight to the foundation, started under a finger and held before it has moved.

The tap's first frame then has no animation to set up, and no new layers to paint.
"""

from typing import Any

from golf.web.browser import Element, options

_WITH_BOTH_SIDES = options(subtree=True)


class Flight:
    def __init__(self) -> None:
        self._card: Element | None = None
        self._held: list[Any] = []

    def hold(self, card: Element) -> None:
        self.let_go()
        self._card = card
        card.setAttribute("data-poised", "")
        self._held = list(card.getAnimations(_WITH_BOTH_SIDES))
        for animation in self._held:
            animation.pause()
        if not self._held:  # with motion off it would be there at once, face up
            self.let_go()

    def let_go(self) -> None:
        """The card flies on if it is played before the next frame, and otherwise never leaves."""
        card, held, self._card, self._held = self._card, self._held, None, []
        for animation in held:
            animation.play()
        if card:
            card.removeAttribute("data-poised")
