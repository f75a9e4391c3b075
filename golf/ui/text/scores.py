"""Modes, deals, scores and times in words."""

from golf.engine.codes import Link, deal_code
from golf.engine.deal import HOLES, daily_date
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED, Mode
from golf.ui.text.language import _, formats, ngettext, pgettext


def mode_name(mode: Mode) -> str:
    names = {
        RELAXED: pgettext("mode", "Relaxed"),
        CLASSIC: pgettext("mode", "Classic"),
        CHALLENGE: pgettext("mode", "Challenge"),
    }
    return names[mode]


def deal_name(deal: int) -> str:
    name = _("Daily Deal {code}") if daily_date(deal) else _("Deal {code}")
    return name.format(code=deal_code(deal))


def course_name(link: Link) -> str:
    return _("Course {code}").format(code=link.code)


def hole_name(deal: int) -> str:
    # Translators: a course is nine deals, and each is a hole, as in golf.
    return _("Hole {hole} of {holes}").format(hole=deal % 10, holes=HOLES)


def facts(*parts: str) -> str:
    """A line of labels, each of which stands alone."""
    return " · ".join(filter(None, parts))


def score(strokes: int) -> str:
    """As a label."""
    if not strokes:
        return _("Cleared")
    return ngettext("{count} card left", "{count} cards left", strokes).format(count=strokes)


def cards_left(strokes: int) -> str:
    """As a sentence."""
    return ngettext("{count} card left.", "{count} cards left.", strokes).format(count=strokes)


def strokes(total: int) -> str:
    return ngettext("{count} stroke", "{count} strokes", total).format(count=total)


def against_par(over: int) -> str:
    if not over:
        return _("Level with par")
    # Translators: par is the score to match, as in golf. Under is better.
    return (_("{count} over par") if over > 0 else _("{count} under par")).format(count=abs(over))


def golf_score(over: int) -> str:
    """Golf's own word where it has one, always with the number."""
    names = {
        -3: _("3 under par: an albatross"),
        -2: _("2 under par: an eagle"),
        -1: _("1 under par: a birdie"),
        1: _("1 over par: a bogey"),
        2: _("2 over par: a double bogey"),
        3: _("3 over par: a triple bogey"),
    }
    return names.get(over) or against_par(over)


def signed(figure: float, decimals: int = 0) -> str:
    return formats().number(figure, decimals, signed=True)


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02d}:{seconds:02d}" if hours else f"{minutes}:{seconds:02d}"
