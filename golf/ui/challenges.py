"""A link that carries a friend's round."""

from golf.engine.addresses import Address
from golf.records.match import BadRound
from golf.ui.app import App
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
        match = game.rivals.receive(link, address.sender)
    except BadRound as error:
        if game.is_on_table(link):
            game.rivals.withdraw()
        if error.is_cut_short:
            return _("Your friend’s link was cut short, so there is no score to beat.")
        return _("Your friend’s link was changed on its way, so there is no score to beat.")
    if match.verdict is None:
        words = _("{name} has played these cards. Can you leave fewer?")
        return words.format(name=rivals.name_of(match.rival))
    app.close_dialogs()
    card = game.finished_course(match.link)
    app.show(CourseCard(app, card.holes[-1].key) if card else Comparison(app, match))
    return None
