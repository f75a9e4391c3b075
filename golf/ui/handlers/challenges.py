"""A link that carries a friend's round."""

from golf.engine.addresses import Address
from golf.game.results import cards_of
from golf.records.match import BadRound, Match
from golf.ui.app import App, Dialog
from golf.ui.dialogs.comparison import Comparison
from golf.ui.dialogs.scorecard import CourseCard
from golf.ui.text import rivals
from golf.ui.text.language import _


def receive(app: App, address: Address) -> str | None:
    """What to say once its cards are dealt, or None if there is nothing left to play."""
    game, link = app.game, address.link
    if game.rivals.is_own(link, address.sender):
        app.close_dialogs()
        app.say(_("That is your own link. Send it to a friend, and open their answer."))
        return None
    try:
        match = game.rivals.receive(link, address.sender, address.first)
    except BadRound as error:
        game.rivals.withdraw(link)
        if error.is_cut_short:
            return _("Your friend’s link was cut short, so there is no score to beat.")
        return _("Your friend’s link was changed on its way, so there is no score to beat.")
    rematch = _("This link is a rematch. The score shown is the earlier one, which counts.")
    note = rematch if match.is_rematch else ""
    comparison = _comparison(app, match)
    if comparison is None:
        # There is a verdict but no card if the player sent a course, then undid its last hole.
        return note if match.verdict is None else rivals.headline(match)
    app.show(comparison)
    app.say(note)
    return None


def _comparison(app: App, match: Match) -> Dialog | None:
    """With the player's round or card that counts, if there is one."""
    if not match.link.is_course:
        return None if match.verdict is None else Comparison(app, match)
    cards = [card for card in cards_of(app.game, {match.link.number}) if card.link == match.link]
    counted = [card for card in cards if card.strokes == match.mine] or cards
    return CourseCard(app, counted[0].holes[-1].key) if counted else None
