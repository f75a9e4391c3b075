"""Matches against friends and computer opponents, and the score against each."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile

from golf.engine.addresses import Address
from golf.engine.codes import Link
from golf.engine.names import clean_name
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game.scores import Scores
from golf.records.attempt import Attempt
from golf.records.course import Scorecard
from golf.records.friends import Challenge
from golf.records.match import BadRound, Match, Rival, Tally, Verdict, read_beat, write_beat
from golf.records.opponents import OPPONENTS, suggest
from golf.records.result import FINISHED, Result
from golf.records.scorebook import opponents_key


class Rivals:
    def __init__(self, game: Scores) -> None:
        self._game = game

    # Matches

    @property
    def match(self) -> Match | None:
        """On the table. Challenge keeps the rival's score back until the round is over."""
        table = self._game.table
        match = self._match(self._game.result, table)
        if match is None or table.is_over:
            return match
        return match._replace(mine=(), theirs=match.theirs if table.round.mode.assists else ())

    @property
    def target(self) -> int | None:
        match = self.match
        return match.theirs[0] if match and match.theirs else None

    def match_of(self, result: Result) -> Match | None:
        return self.match if result.key == self._game.table.key else self._match(result, None)

    def course_match(self, card: Scorecard | None = None) -> Match | None:
        """Of a card, or else of the course in play."""
        card = card or self._game.scorecard
        if card is None:
            return None
        mine = card.strokes
        opponents = [each.opponent for each in (*card.holes, card.in_play) if each]
        if challenge := self._friend_on(card.link, is_in_play=card == self._game.scorecard):
            match = self._against(challenge, mine)
        elif opponents and opponents[0]:
            scores = (each.strokes if each else None for each in opponents)
            theirs = tuple(score or 0 for score in takewhile(lambda s: s is not None, scores))
            match = Match(Rival(opponents[0].name, is_opponent=True), card.link, theirs, mine)
        else:
            return None
        if card.link.mode and not card.link.mode.assists:
            return match._replace(
                theirs=match.theirs[: len(mine)], rounds=match.rounds[: len(mine)]
            )
        return match

    def tallies(self) -> dict[Rival, Tally]:
        """Opponents who have been played, then friends, the latest first."""
        totals = self._game.totals()
        tallies = {Rival(name, True): totals.against(name) for name in OPPONENTS}
        challenges = self._game.book.extras.friends.counted()
        mine = self._my_strokes(challenge.link for challenge in challenges)
        verdicts: dict[Rival, list[Verdict | None]] = {}
        for each in reversed(challenges):
            match = Match(Rival(each.name), each.link, each.first, mine.get(each.link, ()))
            verdicts.setdefault(match.rival, []).append(match.verdict)
        played = {rival: tally for rival, tally in tallies.items() if any(tally)}
        return played | {rival: Tally.of(each) for rival, each in verdicts.items()}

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
        return (
            (result.deal, result.mode, result.opponent.name) if result and result.opponent else None
        )

    def supply(self, name: str, played: Round) -> None:
        """Give an opponent's round to every attempt that was played against it."""
        game = self._game

        def scored(result: Result) -> Result:
            opponent = result.opponent
            if opponent and (result.deal, result.mode, opponent.name) == (*played[:2], name):
                return result._replace(opponent=opponent._replace(strokes=played.strokes))
            return result

        def supplied(attempt: Attempt) -> Attempt:
            opponent = attempt.opponent
            if opponent and (attempt.round[:2], opponent.name) == (played[:2], name):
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
        game, cards = self._game, self._cards_of(link)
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
        """The first round sent on a deal is the one that a friend's answer is set against."""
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

    def _cards_of(self, link: Link) -> Link:
        return link._replace(mode=link.mode or self._game.mode, beat=None)

    def _challenge_in(self, link: Link, name: str | None, first: tuple[int, ...] = ()) -> Challenge:
        name = clean_name(name or "")
        return Challenge.of(link, link.mode or self._game.mode, name, self._game.now, first)

    def _to_send(self, link: Link) -> Challenge:
        """Once any link to these cards has come or gone, the score that counts is settled."""
        cards, friends = self._cards_of(link), self._game.book.extras.friends
        is_settled = any(each.link == cards for each in friends.received + friends.sent)
        first = self._my_strokes([cards]).get(cards, ()) if is_settled else ()
        return self._challenge_in(link, self._my_name, first)

    def _friend_on(self, link: Link, is_in_play: bool) -> Challenge | None:
        """A broken link takes nothing from a result in the scorebook."""
        friends = self._game.book.extras.friends
        return friends.to_beat(link) if is_in_play else friends.last_opened(link)

    def _match(self, result: Result, attempt: Attempt | None) -> Match | None:
        link, mine = Link(result.deal, mode=result.mode), (result.strokes,)
        if challenge := self._friend_on(link, bool(attempt)):
            return self._against(challenge, mine)
        number, hole = divmod(result.deal, 10)
        challenge = self._friend_on(Link(number, True, result.mode), bool(attempt))
        if challenge and result.start.hole:
            course = self._against(challenge, ())
            rounds = tuple(each for each in course.rounds if each.deal == result.deal)
            return Match(course.rival, link, course.theirs[hole - 1 : hole], mine, rounds)
        opponent = (attempt or result).opponent
        if opponent is None:
            return None
        filed = self._game.book.moves.get(opponents_key(result.key))
        rounds = self._watchable(link._replace(beat=attempt.opponent_moves if attempt else filed))
        theirs = () if opponent.strokes is None else (opponent.strokes,)
        return Match(Rival(opponent.name, is_opponent=True), link, theirs, mine, rounds)

    def _against(self, challenge: Challenge, mine: tuple[int, ...]) -> Match:
        rounds = self._watchable(challenge.link._replace(beat=challenge.beat))
        return Match(Rival(challenge.name), challenge.link, challenge.strokes, mine, rounds)

    def _watchable(self, link: Link) -> tuple[Round, ...]:
        with suppress(ValueError):  # the moves may be too old to be kept, or damaged
            rounds = read_beat(link, link.mode or self._game.mode)
            return tuple(takewhile(lambda each: not self._game.is_secret(each.deal), rounds))
        return ()

    def _my_strokes(self, links: Iterable[Link]) -> dict[Link, tuple[int, ...]]:
        """For each, the score that was first sent or, failing that, the first finish."""
        links = list(links)
        results = self._game.results_at({link.number for link in links if not link.is_course})
        cards = self._game.cards_of({link.number for link in links if link.is_course})
        firsts = [(each.link, each.first) for each in self._game.book.extras.friends.sent]
        firsts += [
            (Link(r.deal, mode=r.mode), (r.strokes,)) for r in results if r.outcome == FINISHED
        ]
        firsts += [(card.link, card.strokes) for card in cards]
        return dict(reversed(firsts))
