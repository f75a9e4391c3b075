"""What is sent when a result is shared. It names no card, and only its link is ever read back."""

from bisect import bisect_right

from golf.engine.round import Round
from golf.records.course import Scorecard
from golf.records.result import FINISHED, Result
from golf.ui.text import scores
from golf.ui.text.language import _, formats, ngettext

_CHAIN_SQUARES = "⬜🟨🟩🟦🟪"
_CHAIN_STEPS = (1, 3, 5, 10)  # the shortest chain of each colour after the first
_HOLE_SQUARES = "🟩⬜🟨"  # under par, level, over


def of_round(result: Result, played: Round | None, par: int | None, streak: int) -> str:
    days = ngettext("{count}-day streak", "{count}-day streak", streak)
    line = scores.facts(
        _("Golf Solitaire"),
        scores.deal_name(result.deal),
        scores.mode_name(result.mode),
        scores.score(result.strokes),
        "" if result.outcome == FINISHED else _("Left unfinished"),
        "" if par is None else scores.against_par(result.strokes - par),
        days.format(count=formats().number(streak)) if streak else "",
        *_admissions(result),
    )
    chains = played.chains if played else []
    squares = "".join(_CHAIN_SQUARES[bisect_right(_CHAIN_STEPS, chain)] for chain in chains)
    return f"{line}\n{squares}".strip()


def of_course(card: Scorecard) -> str:
    line = scores.facts(
        _("Golf Solitaire"),
        scores.course_name(card.link),
        scores.mode_name(card.holes[0].mode),
        scores.strokes(card.total),
        "" if card.par is None else scores.against_par(card.total - card.par),
        *_admissions(card),
    )
    pars = [(hole.strokes, hole.rating.par) for hole in card.holes]
    squares = "".join(
        _HOLE_SQUARES[(own >= par) + (own > par)] for own, par in pars if par is not None
    )
    return f"{line}\n{squares if card.par is not None else ''}".strip()


def invitation(link: str, is_challenge: bool) -> str:
    return (_("Can you beat it? {link}") if is_challenge else _("Play it: {link}")).format(
        link=link
    )


def _admissions(played: Result | Scorecard) -> list[str]:
    return [
        _("Not a first attempt") * (not played.is_first_sight),
        _("With help") * played.assisted,
    ]
