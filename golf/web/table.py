"""Draws scenes. Only what changed touches the page, and CSS does the moving."""

from golf.engine.cards import Card
from golf.engine.round import Round
from golf.engine.rules import DRAW, MOVES, Position
from golf.web.browser import Alarm, Element, by_id, document, open_dialog
from golf.web.flight import Flight
from golf.web.scene import CARD_IDS, Attributes, Scene, flag

_NEVER_DRAWN = object()
_DEALING_MILLISECONDS = 1400  # the slowest deal; ending it restyles every card, so no tap should


class Table:
    def __init__(self) -> None:
        self._elements: dict[str, Element] = {}
        self._drawn: Scene = {}
        self._deal = str(by_id("root").getAttribute("data-deal"))
        self._position: Position | None = None
        self._lifted: Card | None = None
        self._shaken: Card | None = None
        self._dealt = Alarm(self._end_deal)
        self.flight = Flight()
        self.tab_stop = MOVES[0]
        self.by_finger = False  # whether the latest input was a tap that touch.py took

    def draw(self, scene: Scene) -> None:
        for name, attributes in scene.items():
            drawn = self._drawn.setdefault(name, {})
            if not attributes.items() <= drawn.items():
                self._update(name, drawn, attributes)

    def animate_to(self, played: Round) -> None:
        """Deal if the cards are new; otherwise keep the card that moves above the others."""
        before, self._position = self._position, played.position
        if before != played.position:
            self.flight.let_go()
        if str(played.deal) != self._deal:
            self._deal = str(played.deal)
            self.lift(None)
            self._restart("board", "data-dealing")
            self._dealt.set(_DEALING_MILLISECONDS)
        elif before and before != played.position:
            self._end_deal()
            shorter, longer = sorted((before, played.position), key=lambda at: len(at.foundation))
            # After a jump of several moves, the card might come to rest under another.
            self.lift(longer.top if longer.foundation[:-1] == shorter.foundation else None)

    def lift(self, card: Card | None) -> None:
        """Raise one card above the rest, ready to fly and to flip."""
        for each in filter(None, (self._lifted, card)):
            self.draw({CARD_IDS[each]: {"data-lifted": flag(each == card)}})
        self._lifted = card

    def poise(self, card: Card) -> None:
        """Do ahead what playing a card will need, while a finger is still on it."""
        self.lift(card)
        if not self._drawn.get("board", {}).get("data-dealing"):  # a deal has its own flights
            self.flight.hold(self._elements[CARD_IDS[card]])

    def shake(self, card: Card) -> None:
        if self._shaken and self._shaken != card:
            self.draw({CARD_IDS[self._shaken]: {"data-shake": None}})
        self._shaken = card
        self._restart(CARD_IDS[card], "data-shake")

    def celebrate(self, is_due: bool) -> None:
        self.draw({"confetti": {"hidden": flag(not is_due)}})

    def set_tab_stop(self, move: str) -> None:
        self.tab_stop = move
        self.draw({f"move-{each}": {"tabindex": "0" if each == move else "-1"} for each in MOVES})

    def focus(self, move: str = DRAW) -> None:
        self.set_tab_stop(move)
        by_id(f"move-{move}").focus()

    def rescue_focus(self) -> None:
        """Bring the focus back to the cards if what held it has gone."""
        if self.by_finger:  # which has no use for the focus, and should not see its ring
            return
        active = document.activeElement
        is_lost = not active or active == document.body or not active.getClientRects().length
        if is_lost and not open_dialog():
            self.focus(self.tab_stop)

    def _end_deal(self) -> None:
        self.draw({"board": {"data-dealing": None}})

    def _restart(self, name: str, attribute: str) -> None:
        """CSS runs an animation again only under another name, so two take turns."""
        turn = "b" if self._drawn.get(name, {}).get(attribute) == "a" else "a"
        self.draw({name: {attribute: turn}})

    def _update(self, name: str, drawn: Attributes, attributes: Attributes) -> None:
        for attribute, value in attributes.items():
            if drawn.get(attribute, _NEVER_DRAWN) == value:
                continue
            drawn[attribute] = value
            if name not in self._elements:
                self._elements[name] = by_id(name)
            element = self._elements[name]
            if attribute == "text":
                element.textContent = value
            elif value is None:
                element.removeAttribute(attribute)
            else:
                element.setAttribute(attribute, value)
