"""A mode's figures, from the rounds that have ended, and the rounds that wait."""

from collections.abc import Iterable, Iterator, Sequence

from golf.engine.rules import Mode
from golf.game.book import Book, derived
from golf.game.course import Scorecard, finished_cards, scorecards
from golf.game.played import Played, in_order

_USUAL_ROUNDS = 50
_FEWEST_FOR_A_USUAL_SCORE = 5


class Totals:
    def __init__(self, rounds: Sequence[Played]) -> None:
        """`rounds` are oldest first."""
        clears = [each for each in rounds if each.is_clear]
        runs = list(in_a_row(each.is_clear for each in rounds))
        self.rounds, self.clears = len(rounds), len(clears)
        self.clear_rate = mean([each.is_clear for each in rounds])
        self.average_strokes = mean([each.strokes for each in rounds])
        self.fewest_strokes = min((each.strokes for each in rounds), default=None)
        self.longest_chain = max((each.longest_chain for each in rounds), default=0)
        self.run, self.longest_run = runs[-1] if runs else 0, max(runs, default=0)
        self.hints = sum(each.hints for each in rounds)
        self.undos = sum(each.undos for each in rounds)
        self.over_par = mean([each.strokes - each.par for each in rounds if each.par is not None])
        self.best_rate = mean([r.strokes == r.best for r in rounds if r.best is not None])
        self.most_to_spare = max((r.score.spare or 0 for r in clears if r.packed), default=None)
        self.fastest_clear = _fastest_clear(clears)


@derived
def rounds_in(book: Book, mode: Mode) -> list[Played]:
    """Oldest first."""
    return [played for played in book.history if played.mode is mode]


@derived
def totals(book: Book, mode: Mode) -> Totals:
    return Totals(rounds_in(book, mode))


def in_a_row(successes: Iterable[bool]) -> Iterator[int]:
    """The length of the run, after each try."""
    run = 0
    for is_success in successes:
        run = run + 1 if is_success else 0
        yield run


def spread(book: Book, mode: Mode, bands: Iterable[range]) -> list[int]:
    """How many rounds ended in each band of scores."""
    return [sum(each.strokes in band for each in rounds_in(book, mode)) for band in bands]


def usual_strokes(rounds: Sequence[Played]) -> int | None:
    """The median of the latest rounds, which a few abandoned ones hardly move."""
    recent = sorted(each.strokes for each in rounds[-_USUAL_ROUNDS:])
    return recent[(len(recent) - 1) // 2] if len(recent) >= _FEWEST_FOR_A_USUAL_SCORE else None


def best_course(book: Book, mode: Mode) -> int | None:
    return min((card.total for card in finished_cards(book, mode) if not card.replay), default=None)


def is_fastest_clear(book: Book, played: Played) -> bool:
    """Whether a Challenge beats the player's other times. A first time beats nothing."""
    if played.mode.assists or played.replay or not played.is_clear:
        return False
    others = (each for each in rounds_in(book, played.mode) if each != played)
    return played.milliseconds < (_fastest_clear(others) or 0)


def is_best_course(book: Book, card: Scorecard) -> bool:
    if card.replay or not card.is_complete:
        return False
    cards = finished_cards(book, card.holes[0].mode)
    return card.total < min((c.total for c in cards if c != card and not c.replay), default=0)


def waiting(book: Book) -> list[Played | Scorecard]:
    """The player's rounds and courses that are under way, the last played first."""
    own = sorted((each for each in book.rounds() if each.friend is None), key=in_order)
    cards = {(c.link, c.id): c for c in scorecards(own) if not c.is_complete}
    found: list[Played | Scorecard] = []
    for played in reversed(own):
        if played.card and (card := cards.pop((played.link, played.card), None)):
            found.append(card)
            if played.deal == card.next_deal:
                continue
        if not played.has_ended:
            found.append(played)
    return found


def mean(figures: Sequence[float]) -> float | None:
    return sum(figures) / len(figures) if figures else None


def _fastest_clear(rounds: Iterable[Played]) -> int | None:
    return min((r.milliseconds for r in rounds if r.is_clear and not r.replay), default=None)
