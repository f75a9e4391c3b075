"""`game.rivals`: the computer's opponents, and the links that friends trade."""

from golf.engine.addresses import Address
from golf.engine.codes import Link
from golf.engine.names import clean_name
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game import verdicts
from golf.game.results import cards_of, current_card, latest_results, results_at, totals_of
from golf.game.state import Finding, GameState
from golf.records.beat import BadRound, Beat, SentRound, id_of, write_beat
from golf.records.course import Scorecard
from golf.records.friends import Challenge, Friends
from golf.records.match import Match, Rival, Tally
from golf.records.opponents import OPPONENTS, suggest
from golf.records.result import FINISHED, Result


class Rivals:
    def __init__(self, game: GameState) -> None:
        self._game = game

    # Matches, all from `verdicts`

    @property
    def match(self) -> Match | None:
        return verdicts.table_match(self._game)

    @property
    def target(self) -> int | None:
        """Released name: the first of `match.theirs`."""
        match = self.match
        return match.theirs[0] if match and match.theirs else None

    def match_of(self, result: Result) -> Match | None:
        return verdicts.match_of(self._game, result)

    def course_match(self, card: Scorecard | None = None) -> Match | None:
        """Of a card, or else of the course in play."""
        card = card or current_card(self._game)
        return card and verdicts.course_match(self._game, card)

    def tallies(self, most_friends: int | None = None) -> dict[Rival, Tally]:
        return verdicts.tallies(self._game, most_friends)

    def is_rematch(self, match: Match) -> bool:
        """Released name: `Match.is_rematch`."""
        return match.is_rematch

    # Opponents

    def suggested(self, mode: Mode) -> str:
        """Released name: the ladder now invites the player up a step."""
        totals = totals_of(self._game)
        recent = [r.strokes for r in latest_results(self._game, mode) if r.outcome == FINISHED]
        return suggest(mode, recent, {name: totals.against(name) for name in OPPONENTS})

    def wanted(self) -> tuple[int, Mode, str] | None:
        """The next deal on which an opponent's round is still to be worked out."""
        table = self._game.table
        record = (
            table if table.opponent and not table.opponent_moves else self._game.book.unopposed()
        )
        return record and record.opponent and (record.deal, record.mode, record.opponent.name)

    def supply(self, name: str, played: Round) -> None:
        """Give an opponent's round to every attempt that was played against it."""
        self._game.amend(Finding(played.deal, played.mode, opponent=(name, played)))

    # Links from friends

    def is_own(self, link: Link, name: str | None = None) -> bool:
        """Whether a challenge is one that the player sent, from any of their devices."""
        try:
            challenge = self._challenge_in(link, name)
        except BadRound:
            return False
        sent, own = self._friends.sent_on(challenge.link), self._own_rounds(challenge.link)
        if challenge.attempt_id:
            ids = [each.attempt_id for each in sent] + [_id_of(each) for each in own]
            return challenge.attempt_id in ids
        # A link of an earlier release has only its name and its moves to go by.
        if any(each.key == challenge.key for each in sent):
            return True
        is_a_friends = any(each.key == challenge.key for each in self._friends.received)
        is_my_name = challenge.name in ("", self._my_name)
        return is_my_name and not is_a_friends and link.beat in map(_beat_of, own)

    def receive(self, link: Link, name: str | None = None, first: tuple[int, ...] = ()) -> Match:
        """Keep a friend's challenge, and give its match. Raises BadRound."""
        challenge = self._challenge_in(link, name, first)
        self._game.book.keep(friends=self._friends.with_received(challenge))
        self._game.meet_rival()
        self._show_on_table(challenge.link, challenge.contents.rounds)
        return verdicts.against_friend(self._game, challenge)

    def withdraw(self, link: Link) -> None:
        """After a broken link, its cards have no friend to beat until a good one is opened."""
        self._game.book.keep(friends=self._friends.with_broken(self._without_beat(link), self._now))
        self._show_on_table(self._without_beat(link), ())

    def remove(self, name: str) -> None:
        self._game.book.keep(friends=self._friends.without(name, self._now))

    # Links to friends

    def challenge(self, played: Result | Scorecard) -> Link:
        """A link to beat it, for `signed`; or only to its cards, if it is unfinished."""
        return _link_of(played)._replace(beat=_beat_of(played))

    def signed(self, link: Link) -> Address:
        """As it is sent. A rematch names the strokes that count, so that every friend agrees."""
        if not link.beat:
            return Address(link)
        mine = self._to_send(link)
        first = mine.first if mine.is_rematch else ()
        answered = tuple(each.attempt_id for each in self._friends.on(mine.link))
        beat = Beat(mine.contents.holes, mine.attempt_id, first, answered).written(mine.link)
        return Address(mine.link._replace(beat=beat), sender=mine.name or None, first=first)

    def note_sent(self, link: Link) -> None:
        """This settles the score that friends’ answers on these cards are set against."""
        if link.beat:
            self._game.book.keep(friends=self._friends.with_sent(self._to_send(link)))

    # Inside

    @property
    def _friends(self) -> Friends:
        return self._game.book.extras.friends

    @property
    def _now(self) -> int:
        return self._game.device.now()

    @property
    def _my_name(self) -> str:
        return clean_name(self._game.settings.name or "")

    def _show_on_table(self, cards: Link, rounds: tuple[Round, ...]) -> None:
        """Released name: `table.rival`, which the game itself no longer reads."""
        table = self._game.table
        if cards == Link(table.deal, mode=table.mode):
            self._game.table = table._replace(rival=rounds[0] if rounds else None)

    def _without_beat(self, link: Link) -> Link:
        return link._replace(mode=link.mode or self._game.table.mode, beat=None)

    def _own_rounds(self, cards: Link) -> list[Result | Scorecard]:
        find = cards_of if cards.is_course else results_at
        return [each for each in find(self._game, {cards.number}) if _link_of(each) == cards]

    def _challenge_in(self, link: Link, name: str | None, first: tuple[int, ...] = ()) -> Challenge:
        mode = link.mode or self._game.table.mode
        return Challenge.of(link, mode, clean_name(name or ""), self._now, first)

    def _to_send(self, link: Link) -> Challenge:
        """The link as a challenge, with the score that counts.

        That is this round's, unless a challenge on these cards was already received or sent.
        """
        cards, mine = self._without_beat(link), self._challenge_in(link, self._my_name)
        score = verdicts.scores_that_count(self._game, [cards]).get(cards)
        if score and (self._friends.on(cards) or self._friends.sent_on(cards)):
            return mine._replace(first=score.strokes, attempt_id=score.attempt_id)
        own = (_id_of(each) for each in self._own_rounds(cards) if _beat_of(each) == link.beat)
        return mine._replace(attempt_id=next(own, id_of(self._game.table.key)))


def _link_of(played: Result | Scorecard) -> Link:
    return played.link if isinstance(played, Scorecard) else Link(played.deal, mode=played.mode)


def _id_of(played: Result | Scorecard) -> str:
    return id_of((played.holes[-1] if isinstance(played, Scorecard) else played).key)


def _beat_of(played: Result | Scorecard) -> str | None:
    """Its plain moves or, if some are gone, the packed form, which can hold a score alone."""
    if not (played.is_complete if isinstance(played, Scorecard) else played.outcome == FINISHED):
        return None
    results = played.holes if isinstance(played, Scorecard) else (played,)
    holes = tuple(SentRound(r.strokes, r.outcome != FINISHED, r.round) for r in results)
    beat = Beat(holes, _id_of(played))
    is_whole = len(beat.rounds) == len(holes)
    return write_beat(beat.rounds) if is_whole else beat.written(_link_of(played))
