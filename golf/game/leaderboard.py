"""Everyone who has played some cards, in order. Tallies and standings follow from it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from golf.analysis.opponents import OPPONENTS
from golf.engine.codes.link import Link
from golf.engine.deal import daily_deal
from golf.engine.rules import MODES
from golf.game.book import Book, derived
from golf.game.course import Scorecard, scorecards
from golf.game.played import Played, Score, in_order

LEAD_TO_STEP_UP = 3  # wins more than losses


class Player(NamedTuple):
    name: str | None = None  # None for this device's player, and empty for a friend with none
    is_opponent: bool = False

    @property
    def is_friend(self) -> bool:
        return self.name is not None and not self.is_opponent


YOU = Player()


class Entry(NamedTuple):
    """A player's first attempt to end: on a deal, or on every hole of a course."""

    player: Player
    rounds: tuple[Played, ...]  # for an opponent, those that were played against them
    scores: tuple[Score, ...]

    @staticmethod
    def of(rounds: Sequence[Played]) -> "Entry":
        return Entry(Player(rounds[0].friend), tuple(rounds), tuple(each.score for each in rounds))

    @property
    def score(self) -> Score:
        """A course is ranked by its total alone."""
        if len(self.scores) > 1:
            return Score(sum(score.strokes for score in self.scores))
        return self.scores[0]

    @property
    def is_helped(self) -> bool:
        return not self.player.is_opponent and any(each.is_helped for each in self.rounds)

    @property
    def is_abandoned(self) -> bool:
        return not (self.player.is_opponent or all(each.is_finished for each in self.rounds))

    @property
    def opponents_entry(self) -> "Entry | None":
        """None if it was played alone, and until their scores have been worked out."""
        scores = tuple(each.opponent_score for each in self.rounds if each.opponent_score)
        if len(scores) < len(self.rounds):
            return None
        return Entry(Player(self.rounds[0].opponent, is_opponent=True), self.rounds, scores)

    def through(self, holes: int) -> "Entry":
        """The first holes of a course."""
        scores = tuple(Score(score.strokes) for score in self.scores[:holes])
        return Entry(self.player, self.rounds[:holes], scores)


class Leaderboard(NamedTuple):
    link: Link
    entries: tuple[Entry, ...]  # the best first

    @staticmethod
    def of(link: Link, entries: Iterable[Entry]) -> "Leaderboard":
        def order(entry: Entry) -> tuple[object, ...]:
            return entry.score.rank, entry.player != YOU, entry.player, in_order(entry.rounds[0])

        return Leaderboard(link, tuple(sorted(entries, key=order)))

    @property
    def mine(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.player == YOU), None)

    @property
    def rivals(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.player != YOU]

    @property
    def friends(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.player.is_friend]

    @property
    def among_friends(self) -> "Leaderboard":
        """Without the opponent, so that it is the same on every friend's device."""
        people = tuple(entry for entry in self.entries if not entry.player.is_opponent)
        return self._replace(entries=people)

    @property
    def is_hidden(self) -> bool:
        """Challenge keeps the scores back until the player has one."""
        return bool(self.link.mode and not self.link.mode.assists) and self.mine is None

    @property
    def is_won(self) -> bool:
        """By the player alone."""
        return self.entries[0].player == YOU and self.places.count(1) == 1

    @property
    def is_duel(self) -> bool:
        return self.mine is not None and len(self.entries) == 2

    @property
    def places(self) -> list[int]:
        return places([entry.score.rank for entry in self.entries])


class Tally(NamedTuple):
    won: int = 0
    tied: int = 0
    lost: int = 0

    @property
    def lead(self) -> int:
        return self.won - self.lost


class WeekPlace(NamedTuple):
    place: int
    player: Player
    points: int


def places(ranks: Sequence[object]) -> list[int]:
    """From 1, for ranks that are in order. Equals share a place."""
    return [ranks.index(rank) + 1 for rank in ranks]


def verdict(mine: Entry, theirs: Entry) -> int:
    """1 for a win, 0 for a tie and -1 for a loss."""
    return (mine.score.rank < theirs.score.rank) - (mine.score.rank > theirs.score.rank)


@derived
def leaderboard(book: Book, link: Link) -> Leaderboard:
    """`link` has a mode, and no round."""
    rounds = [played for deal in link.deals for played in book.on(deal)]
    entries = _entries(rounds).get(link, [])
    opponents = [entry.opponents_entry for entry in entries if entry.player == YOU]
    return Leaderboard.of(link, [*entries, *filter(None, opponents)])


def card_standing(book: Book, card: Scorecard) -> Leaderboard | None:
    """Everyone's total on the holes of a card so far. None if it is played alone."""
    board = leaderboard(book, card.link)
    if not card.holes or (board.mine and board.mine.rounds != card.holes):
        return None
    mine = Entry.of(card.holes)
    entries = [mine, *filter(None, [mine.opponents_entry]), *board.friends]
    so_far = Leaderboard.of(card.link, (entry.through(len(card.holes)) for entry in entries))
    return so_far if so_far.rivals else None


@derived
def matches(book: Book) -> dict[Player, list[tuple[Played, int]]]:
    """For each rival, the player's last round of each match and its `verdict`, oldest first."""
    found: dict[Player, list[tuple[Played, int]]] = {}
    for link, entries in _all_entries(book).items():
        mine = next((entry for entry in entries if entry.player == YOU), None)
        rivals = [entry for entry in entries if entry is not mine]
        is_a_hole = mine and mine.rounds[0].card and not link.is_course
        if mine and not is_a_hole and (opponent := mine.opponents_entry):
            rivals.append(opponent)
        for rival in rivals:
            results = found.setdefault(rival.player, [])
            if mine:
                results.append((mine.rounds[-1], verdict(mine, rival)))
    return {
        rival: sorted(each, key=lambda pair: in_order(pair[0])) for rival, each in found.items()
    }


def tally(book: Book, rival: Player) -> Tally:
    verdicts = Counter(result for _, result in matches(book).get(rival, ()))
    return Tally(verdicts[1], verdicts[0], verdicts[-1])


@derived
def friends(book: Book) -> list[Player]:
    """Whoever has played most lately comes first."""
    theirs = (each for each in book.rounds() if each.friend is not None)
    # A course goes by its first hole, which an import may show to be the player's own.
    rounds = sorted((each for each in theirs if not each.card or each.hole == 1), key=in_order)
    return list(dict.fromkeys(Player(each.friend) for each in reversed(rounds)))


@derived
def unplayed(book: Book) -> list[Leaderboard]:
    """Cards that friends have played and the player has not, the latest first."""
    boards = [
        Leaderboard.of(link, entries)
        for link, entries in _all_entries(book).items()
        if all(entry.player != YOU for entry in entries)
    ]
    return sorted(boards, key=lambda board: -max(each.rounds[0].ended for each in board.entries))


def week_standings(book: Book, day: date) -> list[WeekPlace]:
    """A point for each Daily played, and one for each friend beaten, from Monday to Sunday.

    Someone who plays a day in several modes gets the points of their best. Who beat whom in a
    Challenge counts only once the player may see it.
    """
    points: Counter[Player] = Counter()
    for weekday in range(7):
        deal = daily_deal(day + timedelta(weekday - day.weekday()))
        best: Counter[Player] = Counter()
        for mode in MODES.values():
            board = leaderboard(book, Link(deal, mode=mode)).among_friends
            named = [entry for entry in board.entries if entry.player.name != ""]
            for entry in named:
                beaten = 0 if board.is_hidden else sum(verdict(entry, other) > 0 for other in named)
                best[entry.player] = max(best[entry.player], 1 + beaten)
        points += best
    if not any(player.is_friend for player in points):
        return []
    order = sorted(points, key=lambda player: (-points[player], player != YOU, player))
    ranked = zip(places([points[player] for player in order]), order, strict=True)
    return [WeekPlace(place, player, points[player]) for place, player in ranked]


# The ladder of opponents


def next_opponent(book: Book, opponent: str) -> str | None:
    """The one above, until the player has met them."""
    if opponent not in OPPONENTS[:-1]:
        return None
    above = OPPONENTS[OPPONENTS.index(opponent) + 1]
    return None if any(matches_against(book, above)) else above


def matches_against(book: Book, opponent: str) -> Iterator[tuple[Played, int]]:
    """Their `matches` one at a time, so that a result need not wait for a long book's."""
    for played in (each for each in book.history if each.opponent == opponent):
        mine = leaderboard(book, played.link).mine
        if mine and mine.rounds[-1] == played and (theirs := mine.opponents_entry):
            yield played, verdict(mine, theirs)


@derived
def earning_round(book: Book, opponent: str) -> Played | None:
    """The round that first gave the player enough of a lead to step up from this opponent."""
    lead = 0
    for played, result in matches_against(book, opponent):
        lead += result
        if lead == LEAD_TO_STEP_UP:
            return played
    return None


def wins_to_step_up(book: Book, opponent: str) -> int:
    """A loss adds one. Once the step has been earned, it stays earned."""
    if earning_round(book, opponent):
        return 0
    return LEAD_TO_STEP_UP - tally(book, Player(opponent, is_opponent=True)).lead


@derived
def _all_entries(book: Book) -> dict[Link, list[Entry]]:
    """Of the cards on which the player has, or may have, a rival."""
    rounds = book.rounds()
    contested = {each.deal for each in rounds if each.opponent or each.friend is not None}
    return _entries(sorted((each for each in rounds if each.deal in contested), key=in_order))


def _entries(rounds: list[Played]) -> dict[Link, list[Entry]]:
    """Each player's first attempt on each deal and course. `rounds` are in order."""
    attempts: list[tuple[Link, Sequence[Played]]] = [
        (Link(played.deal, False, played.mode), [played])
        for played in rounds
        if played.has_ended and (played.friend is None or not played.card)
    ]
    cards = [card for card in scorecards(rounds) if card.is_complete]
    cards.sort(key=lambda card: in_order(card.holes[-1]))
    attempts += [(card.link, card.holes) for card in cards]
    firsts: dict[tuple[Link, object], Sequence[Played]] = {}
    for link, attempt in attempts:
        # Friends with no name cannot be told apart, so each of their rounds stands alone.
        who = attempt[0] if attempt[0].friend == "" else attempt[0].friend
        firsts.setdefault((link, who), attempt)
    entries: dict[Link, list[Entry]] = {}
    for (link, _), attempt in firsts.items():
        entries.setdefault(link, []).append(Entry.of(attempt))
    return entries
