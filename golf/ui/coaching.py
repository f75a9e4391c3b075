"""Opens the activities that teach."""

from golf.engine.rules import MODES
from golf.ui.activities.review import Reviewing
from golf.ui.app import App
from golf.ui.commands import Command, OpenReview
from golf.ui.text.language import _


def handle(app: App, command: Command) -> bool:
    match command:
        case OpenReview(key):
            _review(app, key)
        case _:
            return False
    return True


def _review(app: App, key: str) -> None:
    game = app.game
    results = (result for mode in MODES.values() for result in game.latest(mode))
    result = next((each for each in results if each.key == key), None)
    played = result and not game.is_secret(result.deal) and game.round_of(result)
    if not played:
        app.say(_("That round’s moves were not kept, so it cannot be reviewed."))
        return
    app.back_to_table()
    app.begin(Reviewing(app, played, game.table.rival if key == game.table.key else None))
