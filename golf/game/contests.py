"""How a contest with a rival stands before its end, and when to try a stronger opponent."""

from golf.engine.round import Round
from golf.engine.rules import DRAW
from golf.game.results import current_card, personal_bests, totals_of
from golf.game.state import GameState
from golf.game.verdicts import course_match, table_match
from golf.records.bests import Best
from golf.records.match import Match, Verdict
from golf.records.opponents import step_up


def contest(game: GameState) -> Match | None:
    """What the round on the table is part of: a course's match, or else its own."""
    card = current_card(game) if game.table.start.hole else None
    return (card and course_match(game, card)) or table_match(game)


def decision(match: Match) -> Verdict | None:
    """A course is decided once the lead is more than the holes that remain."""
    lead, to_play = match.play
    return Verdict.of(lead) if abs(lead) > to_play or not to_play else None


def awaits_answer(match: Match) -> bool:
    """Whether to offer "Send your answer": not to an opponent, or to a friend's own answer."""
    return not (match.rival.is_opponent or match.is_answer)


def cards_left_at(theirs: Round, mine: Round) -> int:
    """What a rival had left just before drawing the first card that the player has not seen."""
    chains = theirs.chains[: mine.moves.count(DRAW) + 1]
    return theirs.positions[0].strokes - sum(chains)


def earned_opponent(game: GameState) -> str | None:
    """The next one up from the chosen opponent, if the player has earned the step."""
    return step_up(game.settings.opponent, totals_of(game).against)


def bests_to_announce(game: GameState) -> list[Best]:
    """A first win over an opponent is one only if it is the round's contest, and had no help."""
    match = contest(game)
    is_earned = match and match.rival.is_opponent and not match.link.is_course
    is_earned = is_earned and not game.table.result.assisted
    return [best for best in personal_bests(game) if is_earned or best is not Best.FIRST_WIN]


def invitation_up(game: GameState) -> str | None:
    """The opponent to offer after the round on the table, which must be a win with no help."""
    match = None if game.table.start.hole or game.table.result.assisted else table_match(game)
    has_won = match and match.verdict is Verdict.WON and not match.is_rematch
    return earned_opponent(game) if match and has_won and match.rival.is_opponent else None
