"""How a contest with a rival stands before its end, and when to try a stronger opponent."""

from golf.engine.round import Round
from golf.engine.rules import DRAW
from golf.game import Game
from golf.records.match import Match, Verdict
from golf.records.opponents import step_up


def decision(match: Match) -> Verdict | None:
    """A course is decided once the lead is more than the holes that remain."""
    lead, to_play = match.play
    return Verdict.of(lead) if abs(lead) > to_play or not to_play else None


def cards_left_at(theirs: Round, mine: Round) -> int:
    """What a rival had left just before drawing the first card that the player has not seen."""
    chains = theirs.chains[: mine.moves.count(DRAW) + 1]
    return theirs.positions[0].strokes - sum(chains)


def earned_opponent(game: Game) -> str | None:
    """The next one up from the chosen opponent, if the player has earned the step."""
    return step_up(game.settings.opponent, game.totals().against)
