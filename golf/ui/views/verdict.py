"""How the round on the table went, in the contest that the player chose."""

from typing import NamedTuple

from golf.game import Game
from golf.game.contests import contest, decision
from golf.records.match import Match, Verdict
from golf.records.result import FINISHED, Result
from golf.ui.text import rivals, scores
from golf.ui.text.language import _

CELEBRATED = ("clear", "perfect", "good")


class Headline(NamedTuple):
    kind: str  # one of CELEBRATED, or "plain"
    title: str
    detail: str
    match: Match | None = None  # whose scores stand under it
    footnote: str = ""  # why another score counts than the one on the table


def headline(game: Game) -> Headline:
    """A rematch is told as if it was played alone, as is a round whose rival has no score yet."""
    match, result = contest(game), game.result
    is_scored = match is not None and 0 < len(match.mine) <= len(match.theirs)
    if match is None or not is_scored:
        told = _alone(result)
    elif match.is_rematch:
        told = _alone(result)._replace(footnote=rivals.rematch_note(match))
    else:
        told = _against(match, result)
    if game.table.other_ending and result.packed != game.table.own_result.packed:
        return told._replace(
            footnote=_("This round ended better on another device, so that counts.")
        )
    return told


def _alone(result: Result) -> Headline:
    if result.won:
        spare = result.cards_to_spare
        return Headline("clear", _("Cleared!"), "" if spare is None else scores.to_spare(spare))
    par = result.rating.par
    kind = _kind(result, is_good=par is not None and result.strokes < par)
    detail = _feat(result) if result.outcome == FINISHED else _("Hole conceded")
    return Headline(kind, scores.score(result.strokes), detail)


def _against(match: Match, result: Result) -> Headline:
    verdict = decision(match)
    mine, theirs = match.mine[-1], match.theirs[len(match.mine) - 1]
    is_good = mine < theirs if verdict is None else verdict is Verdict.WON
    detail = rivals.hole_verdict(mine, theirs) if match.link.is_course else ""
    return Headline(
        _kind(result, is_good), rivals.headline(match), scores.facts(detail, _feat(result)), match
    )


def _feat(result: Result) -> str:
    if result.won:
        return scores.cleared(result.cards_to_spare)
    return _("Nobody could leave fewer") * _is_perfect(result)


def _is_perfect(result: Result) -> bool:
    return result.outcome == FINISHED and result.strokes == result.rating.best


def _kind(result: Result, is_good: bool) -> str:
    if result.won:
        return "clear"
    return "perfect" if _is_perfect(result) else "good" if is_good else "plain"
