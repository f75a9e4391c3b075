"""Who won. Every screen gets its match from here, so no match is told two ways."""

from collections.abc import Iterable
from itertools import islice, takewhile
from typing import NamedTuple

from golf.engine.codes import Link
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game.results import cards_of, current_card, is_hidden, results_at, totals_of
from golf.game.state import GameState
from golf.records.attempt import Attempt
from golf.records.beat import BadRound, id_of, read_beat
from golf.records.course import Scorecard
from golf.records.friends import Challenge, Friends
from golf.records.match import Match, Rival, Tally, Verdict
from golf.records.opponents import OPPONENTS, Opponent
from golf.records.result import FINISHED, Result

Strokes = tuple[int, ...]  # one figure for a deal, and one a hole for a course


class Score(NamedTuple):
    strokes: Strokes
    attempt_id: str


def scores_that_count(game: GameState, links: Iterable[Link]) -> dict[Link, Score]:
    """Against friends: the score that was first sent or, failing that, the first finish."""
    links = set(links)
    results = results_at(game, {link.number for link in links if not link.is_course})
    cards = cards_of(game, {link.number for link in links if link.is_course})
    scores: dict[Link, Score] = {}
    for result in reversed(results):
        if result.outcome == FINISHED:
            link = Link(result.deal, mode=result.mode)
            scores[link] = Score((result.strokes,), id_of(result.key))
    for card in reversed(cards):
        scores[card.link] = Score(card.strokes, id_of(card.holes[-1].key))
    numbers = {link.number for link in links}
    for sent in reversed(game.book.extras.friends.sent):
        if sent.number in numbers:
            unsent = scores.get(sent.link, Score((), id_of(sent.mark)))
            scores[sent.link] = Score(sent.first, sent.attempt_id or unsent.attempt_id)
    return scores


def against_friend(game: GameState, challenge: Challenge, played: Strokes | None = None) -> Match:
    """`played` is the player's score on show: () in mid-round, and None if no round is shown."""
    link, friends = challenge.link, game.book.extras.friends
    score = None if played == () else scores_that_count(game, [link]).get(link)
    mine = score.strokes if score else played if played and link.is_course else ()
    beat = challenge.contents
    counted = friends.counted_for(challenge)
    sent = [each for each in friends.sent_on(link) if each.at < counted.at]
    match = Match(
        Rival(counted.name),
        link,
        counted.first,
        mine,
        tuple(takewhile(lambda each: not is_hidden(game, each.deal), beat.rounds)),
        () if counted.is_rematch else tuple(hole.is_conceded for hole in counted.contents.holes),
        # A link of an earlier release does not say whom it answers.
        any(beat.answers(each.attempt_id) or not beat.attempt_id for each in sent),
    )
    return _with_rematch(match, challenge.strokes, played if mine and played else mine)


def table_match(game: GameState) -> Match | None:
    """Challenge keeps the rival's score back until the round is over."""
    table = game.table
    if not (table.opponent or game.book.extras.friends.received):
        return None
    match = _round_match(game, table, (table.result.strokes,) if table.is_over else ())
    hides_score = not (table.mode.assists or table.is_over)
    return _cut_to_holes(match, 0) if match and hides_score else match


def match_of(game: GameState, result: Result) -> Match | None:
    if result.key == game.table.key:
        return table_match(game)
    return _round_match(game, result, (result.strokes,))


def course_match(game: GameState, card: Scorecard) -> Match | None:
    opponents = [each.opponent for each in (*card.holes, card.in_play) if each]
    if challenge := _friend_on(game, card.link, is_in_play=card == current_card(game)):
        match = against_friend(game, challenge, card.strokes)
    elif opponents and opponents[0]:
        scores = (each.strokes if each else None for each in opponents)
        theirs = tuple(score or 0 for score in takewhile(lambda s: s is not None, scores))
        mine = tuple(_counted_against_opponent(game, hole, hole.strokes) for hole in card.holes)
        match = Match(Rival(opponents[0].name, is_opponent=True), card.link, theirs, mine)
        match = _with_rematch(match, theirs, card.strokes)
    else:
        return None
    hides_score = card.link.mode and not card.link.mode.assists and not card.is_complete
    return _cut_to_holes(match, len(card.holes)) if hides_score else match


def tallies(game: GameState, most_friends: int | None = None) -> dict[Rival, Tally]:
    """Opponents who have been played, then friends, the latest first."""
    totals = totals_of(game)
    tallies = {Rival(name, is_opponent=True): totals.against(name) for name in OPPONENTS}
    verdicts: dict[Rival, list[Verdict | None]] = {}
    for match in _matches_with(game, game.book.extras.friends.latest(most_friends)):
        verdicts.setdefault(match.rival, []).append(match.verdict)
    played = {rival: tally for rival, tally in tallies.items() if any(tally)}
    return played | {rival: Tally.of(each) for rival, each in verdicts.items()}


def put_off(game: GameState, most_friends: int | None = None) -> list[Match]:
    """Challenges that the player has yet to finish, the latest first."""
    latest = game.book.extras.friends.latest(most_friends)
    waiting = (match for match in _matches_with(game, latest) if not match.mine)
    return list(islice((match for match in waiting if latest.to_beat(match.link)), most_friends))


def _matches_with(game: GameState, friends: Friends) -> list[Match]:
    counted = friends.counted()[::-1]
    scores = scores_that_count(game, (each.link for each in counted))
    mine = {link: score.strokes for link, score in scores.items()}
    return [Match(Rival(c.name), c.link, c.first, mine.get(c.link, ())) for c in counted]


def _round_match(game: GameState, record: Attempt | Result, played: Strokes) -> Match | None:
    link, is_in_play = Link(record.deal, mode=record.mode), isinstance(record, Attempt)
    if challenge := _friend_on(game, link, is_in_play):
        return against_friend(game, challenge, played)
    number, hole = divmod(record.deal, 10)
    challenge = _friend_on(game, Link(number, True, record.mode), is_in_play)
    if challenge and record.start.hole:
        course = against_friend(game, challenge, None if played else ())
        this = slice(hole - 1, hole)
        rounds = tuple(each for each in course.rounds if each.deal == record.deal)
        mine, conceded = course.mine[this] or played, course.conceded[this]
        match = Match(course.rival, link, course.theirs[this], mine, rounds, conceded)
        return _with_rematch(match, challenge.strokes[this], played)
    return record.opponent and _against_opponent(game, record, record.opponent, played)


def _against_opponent(
    game: GameState, record: Attempt | Result, opponent: Opponent, played: Strokes
) -> Match:
    link = Link(record.deal, mode=record.mode)
    mine = tuple(_counted_against_opponent(game, record, strokes) for strokes in played)
    moves = record.opponent_moves if isinstance(record, Attempt) else ""
    is_watchable = moves and not is_hidden(game, record.deal)
    rounds = _opponents_round(link._replace(beat=moves), record.mode) if is_watchable else ()
    theirs = () if opponent.strokes is None else (opponent.strokes,)
    match = Match(Rival(opponent.name, is_opponent=True), link, theirs, mine, rounds)
    return _with_rematch(match, theirs, played)


def _opponents_round(link: Link, mode: Mode) -> tuple[Round, ...]:
    try:
        return read_beat(link, mode)
    except BadRound:  # the stored moves were damaged
        return ()


def _counted_against_opponent(game: GameState, record: Attempt | Result, strokes: int) -> int:
    """The strokes of the first attempt against this opponent, even if it was abandoned."""
    opponent = record.opponent
    if not (opponent and opponent.is_rematch):
        return strokes
    earlier = (each for each in game.book.attempts(record.deal) if each.mode == record.mode)
    met = (each for each in earlier if each.opponent and each.opponent.name == opponent.name)
    return next((result.strokes for result in met), strokes)


def _with_rematch(match: Match, theirs: Strokes, mine: Strokes) -> Match:
    """With the scores on show as its `rematch`, if they are not the ones that count."""
    shown = match._replace(theirs=theirs, mine=mine)
    return match if shown == match else match._replace(rematch=shown)


def _cut_to_holes(match: Match, holes: int) -> Match:
    return match._replace(
        theirs=match.theirs[:holes],
        mine=match.mine[:holes],
        rounds=match.rounds[:holes],
        conceded=match.conceded[:holes],
        rematch=match.rematch and _cut_to_holes(match.rematch, holes),
    )


def _friend_on(game: GameState, link: Link, is_in_play: bool) -> Challenge | None:
    """After a broken link, a round in play has no friend to beat, but old results keep theirs."""
    friends = game.book.extras.friends
    return friends.to_beat(link) if is_in_play else friends.last_opened(link)
