"""A new attempt: its marks, what is already known of its cards, and who it is against."""

from datetime import timedelta

from golf.engine.codes import Link
from golf.engine.deal import daily_date
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game.state import GameState
from golf.records.attempt import Attempt
from golf.records.course import hole_tag
from golf.records.opponents import OPPONENTS, Opponent
from golf.records.result import TAGS, Rating, Start, attempt_key


def new_attempt(game: GameState, deal: int, mode: Mode, is_hole: bool) -> Attempt:
    earlier, course = game.book.attempts(deal), game.course
    if course and course.parked and course.parked.deal == deal:
        earlier.append(course.parked.result)
    today, tag = game.device.today(), game.device.pick(range(TAGS))
    tomorrow = today + timedelta(1)  # a friend further east may already have sent its deal
    start = Start(
        game.device.now(),
        hole_tag(course, tag) if course and is_hole else tag,
        on_its_day=daily_date(deal) in (today, tomorrow),
        hole=is_hole,
    )
    while any(result.key == attempt_key(deal, start) for result in earlier):
        start = start._replace(at=start.at + 1)
    rating = Rating()
    for result in earlier:
        if result.counts and result.mode.wraps == mode.wraps:
            rating = rating.filled_from(result.rating)
    start = start.marked(deal, mode, [result.mode for result in earlier])
    return with_opponent(game, Attempt(Round.of(deal, mode), start, rating=rating))


def with_opponent(game: GameState, attempt: Attempt) -> Attempt:
    name, opponent = _opponent_for(game, attempt), None
    if attempt.opponent and attempt.opponent.name == name:
        return attempt
    if name in OPPONENTS:
        met = [r.opponent for r in game.book.attempts(attempt.deal) if r.mode == attempt.mode]
        opponent = Opponent(name, is_rematch=any(each and each.name == name for each in met))
    return attempt._replace(opponent=opponent, opponent_moves="")


def _opponent_for(game: GameState, attempt: Attempt) -> str | None:
    """A course keeps its first hole's opponent. There is none if a friend sent these cards."""
    link = Link(attempt.deal, mode=attempt.mode)
    if game.course and attempt.start.hole:
        link = game.course.link
        if game.course.holes:
            opponent = game.course.holes[0].opponent
            return opponent and opponent.name
    return None if game.book.extras.friends.to_beat(link) else game.settings.opponent
