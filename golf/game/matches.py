"""The player's rounds set against their rivals', and the score against each."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile

from golf.engine.codes import Link
from golf.engine.round import Round
from golf.game.scores import Scores
from golf.records.attempt import Attempt
from golf.records.course import Scorecard
from golf.records.friends import Challenge
from golf.records.match import Match, Rival, Tally, Verdict, read_beat
from golf.records.opponents import OPPONENTS
from golf.records.result import FINISHED, Result
from golf.records.scorebook import opponents_key


class Matches:
    def __init__(self, game: Scores) -> None:
        self._game = game

    @property
    def match(self) -> Match | None:
        """On the table. Challenge keeps the rival's score back until the round is over."""
        table = self._game.table
        if not (table.opponent or self._game.book.extras.friends.received):
            return None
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

    # Inside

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
