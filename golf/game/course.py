"""Nine holes. A scorecard is the rounds that share a card's id."""

from collections.abc import Iterable
from typing import NamedTuple

from golf.engine.codes.link import Link
from golf.engine.deal import HOLES
from golf.engine.rules import Mode
from golf.game.book import Book, derived
from golf.game.played import Played, in_order


class Scorecard(NamedTuple):
    link: Link
    id: str
    holes: tuple[Played, ...] = ()  # the first ending of each, from hole 1 on

    @property
    def is_complete(self) -> bool:
        return len(self.holes) == HOLES

    @property
    def next_deal(self) -> int:
        return self.link.deals[len(self.holes)]

    @property
    def total(self) -> int:
        return sum(hole.strokes for hole in self.holes)

    @property
    def replay(self) -> bool:
        return any(hole.replay for hole in self.holes)


def scorecards(rounds: Iterable[Played]) -> list[Scorecard]:
    """Those that these rounds are on, the last played last."""
    groups: dict[tuple[Link, str, str | None], list[Played]] = {}
    for played in sorted((each for each in rounds if each.card), key=in_order):
        group = played.link, played.card, played.friend
        groups[group] = [*groups.pop(group, ()), played]
    return [Scorecard(link, id, _holes(link, on_it)) for (link, id, _), on_it in groups.items()]


def own_cards(book: Book, link: Link) -> list[Scorecard]:
    """Of one course, in the link's mode if it has one."""
    rounds = (played for deal in link.deals for played in book.own(deal))
    return scorecards(played for played in rounds if link.mode in (None, played.mode))


def card_of(book: Book, hole: Played) -> Scorecard:
    cards = (card for card in own_cards(book, hole.link) if card.id == hole.card)
    return next(cards, Scorecard(hole.link, hole.card))


def waiting_card(book: Book, link: Link) -> Scorecard | None:
    return next((card for card in own_cards(book, link)[::-1] if not card.is_complete), None)


def finished_card(book: Book, link: Link) -> Scorecard | None:
    """The latest."""
    return next((card for card in own_cards(book, link)[::-1] if card.is_complete), None)


@derived
def finished_cards(book: Book, mode: Mode) -> list[Scorecard]:
    cards = scorecards(played for played in book.history if played.mode == mode)
    return [card for card in cards if card.is_complete]


def _holes(link: Link, rounds: list[Played]) -> tuple[Played, ...]:
    first_endings = {played.deal: played for played in reversed(rounds) if played.has_ended}
    holes = []
    for deal in link.deals:
        if deal not in first_endings:
            break
        holes.append(first_endings[deal])
    return tuple(holes)
