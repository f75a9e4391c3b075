"""A rival's face, and two scores side by side."""

from golf.records.match import Match, Rival
from golf.ui.drawing.markup import Html, html, icon
from golf.ui.text import rivals
from golf.ui.text.language import _, pgettext

_COURT_CARDS = {"novice": "JC", "member": "KD", "champion": "QD", "pro": "KS"}


def face(rival: Rival) -> Html:
    initial = None if rival.is_opponent else rival.name[:1].upper()
    nameless = icon("#icon-user") if initial == "" else None
    return html(
        "span", nameless, class_=face_class(rival), data_initial=initial, aria_hidden="true"
    )


def face_class(rival: Rival) -> str:
    """An opponent is drawn as one of the court cards."""
    return f"portrait court-{_COURT_CARDS[rival.name]}" if rival.is_opponent else "portrait"


def figures(match: Match) -> Html:
    """Cards left or, on a course, holes won. Whoever is ahead comes first."""
    if match.link.is_course:
        mine, theirs, unit = match.holes.won, match.holes.lost, _("Holes won")
    else:
        mine, theirs, unit = match.mine[0], match.theirs[0], _("Cards left")
    lead = match.play.up
    sides = [
        _side(pgettext("scorecard", "You"), face(Rival("")), mine, lead > 0),
        _side(rivals.name_of(match.rival), face(match.rival), theirs, lead < 0),
    ]
    first, second = reversed(sides) if lead < 0 else sides
    return html("div.versus", html("small", unit), first, second)


def _side(name: str, portrait: Html, figure: int, is_ahead: bool) -> Html:
    return html("p", portrait, html("bdi", name), html("b", figure), data_ahead=is_ahead)
