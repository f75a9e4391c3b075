"""Where rivals come from: the computer's opponents, and the links that friends trade."""

from collections.abc import Sequence

from golf.engine.addresses import Address
from golf.engine.codes import Link
from golf.engine.names import clean_name
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game.matches import Matches
from golf.records.attempt import Attempt
from golf.records.course import Scorecard
from golf.records.friends import Challenge
from golf.records.match import BadRound, Match, write_beat
from golf.records.opponents import OPPONENTS, suggest
from golf.records.result import FINISHED, Result
from golf.records.scorebook import opponents_key


class Rivals(Matches):
    # Opponents

    def suggested(self, mode: Mode) -> str:
        totals = self._game.totals()
        recent = [r.strokes for r in self._game.latest(mode) if r.outcome == FINISHED]
        return suggest(mode, recent, {name: totals.against(name) for name in OPPONENTS})

    def wanted(self) -> tuple[int, Mode, str] | None:
        """The next deal on which an opponent's round is still to be worked out."""
        table = self._game.table
        if table.opponent and not table.opponent_moves:
            return table.round.deal, table.round.mode, table.opponent.name
        result = self._game.book.unopposed()
        if result and result.opponent:
            return result.deal, result.mode, result.opponent.name
        return None

    def supply(self, name: str, played: Round) -> None:
        """Give an opponent's round to every attempt that was played against it."""
        game, meeting = self._game, (played.deal, played.mode, name)

        def scored(result: Result) -> Result:
            opponent = result.opponent
            if opponent and (result.deal, result.mode, opponent.name) == meeting:
                return result._replace(opponent=opponent._replace(strokes=played.strokes))
            return result

        def supplied(attempt: Attempt) -> Attempt:
            opponent = attempt.opponent
            if opponent and (attempt.round.deal, attempt.round.mode, opponent.name) == meeting:
                opponent = opponent._replace(strokes=played.strokes)
                return attempt._replace(opponent=opponent, opponent_moves=played.moves)
            return attempt

        game.table = supplied(game.table)
        if game.course:
            holes, parked = tuple(map(scored, game.course.holes)), game.course.parked
            game.course = game.course._replace(holes=holes, parked=parked and supplied(parked))
        for result in game.book.attempts(played.deal):
            if scored(result) != result:
                game.book.amend(result, scored(result))
                game.book.moves[opponents_key(result.key)] = played.moves

    # Friends

    def is_own(self, link: Link, name: str | None = None) -> bool:
        """Whether a challenge is one that the player sent."""
        try:
            challenge = self._challenge_in(link, name)
        except BadRound:
            return False
        friends = self._game.book.extras.friends
        if any(each.key == challenge.key for each in friends.sent):
            return True
        is_a_friends = any(each.key == challenge.key for each in friends.received)
        if is_a_friends or challenge.name not in ("", self._my_name):
            return False
        own: Sequence[Result | Scorecard] = self._game.results_at({link.number})
        if link.is_course:
            own = self._game.cards_of({link.number})
        return challenge.link._replace(beat=link.beat) in map(self.challenge, own)

    def receive(self, link: Link, name: str | None = None, first: tuple[int, ...] = ()) -> Match:
        """Keep a friend's challenge, which is settled if it has a verdict. Raises BadRound."""
        game, challenge = self._game, self._challenge_in(link, name, first)
        game.book.keep(friends=game.book.extras.friends.with_received(challenge))
        if game.is_on_table(challenge.link):
            game.meet_rival()
            if not link.is_course:
                game.table = game.table.against(challenge.beat)
        return self._against(challenge, self._my_strokes([challenge.link]).get(challenge.link, ()))

    def is_rematch(self, match: Match) -> bool:
        """Whether other strokes of this friend's are the ones that count on these cards."""
        counted = self._game.book.extras.friends.counted()
        theirs = [e.first for e in counted if (e.link, e.name) == (match.link, match.rival.name)]
        return match.theirs not in theirs

    def withdraw(self, link: Link) -> None:
        """After a broken link, its cards have no friend to beat until a good one is opened."""
        game, cards = self._game, self._plain(link)
        game.book.keep(friends=game.book.extras.friends.with_broken(cards, game.now))
        if game.is_on_table(cards):
            game.table = game.table._replace(rival=None)

    def challenge(self, played: Result | Scorecard) -> Link:
        """A link to beat it; or only to its cards, if it is unfinished or its moves are gone."""
        if isinstance(played, Scorecard):
            link, results, is_finished = played.link, played.holes, played.is_complete
        else:
            link, results = Link(played.deal, mode=played.mode), (played,)
            is_finished = played.outcome == FINISHED
        rounds = [each for each in map(self._game.round_of, results) if each]
        is_whole = is_finished and len(rounds) == len(results)
        return link._replace(beat=write_beat(rounds)) if is_whole else link

    def signed(self, link: Link) -> Address:
        """As it is sent. A rematch names the strokes that count, so that every friend agrees."""
        if not link.beat:
            return Address(link)
        mine = self._to_send(link)
        return Address(link, sender=mine.name or None, first=mine.first if mine.is_rematch else ())

    def note_sent(self, link: Link) -> None:
        """This settles the score that friends’ answers on these cards are set against."""
        if link.beat:
            book = self._game.book
            book.keep(friends=book.extras.friends.with_sent(self._to_send(link)))

    def remove(self, name: str) -> None:
        book = self._game.book
        book.keep(friends=book.extras.friends.without(name, self._game.now))

    # Inside

    @property
    def _my_name(self) -> str:
        return clean_name(self._game.settings.name or "")

    def _plain(self, link: Link) -> Link:
        """Just its cards and its mode."""
        return link._replace(mode=link.mode or self._game.mode, beat=None)

    def _challenge_in(self, link: Link, name: str | None, first: tuple[int, ...] = ()) -> Challenge:
        name = clean_name(name or "")
        return Challenge.of(link, link.mode or self._game.mode, name, self._game.now, first)

    def _to_send(self, link: Link) -> Challenge:
        """Once any link to these cards has come or gone, the score that counts is settled."""
        cards, friends = self._plain(link), self._game.book.extras.friends
        is_settled = any(each.link == cards for each in friends.received + friends.sent)
        first = self._my_strokes([cards]).get(cards, ()) if is_settled else ()
        return self._challenge_in(link, self._my_name, first)
