"""Copy and Share."""

from golf.engine.deal import daily_date
from golf.ui.app import App
from golf.ui.commands import Command, CopyByHand, CopyCode, Say, ShareCourse, ShareDeal, ShareResult
from golf.ui.dialogs.share import Copy, ShareSheet
from golf.ui.text import posts
from golf.ui.text.language import _
from golf.ui.views import marks


def handle(app: App, command: Command) -> bool:
    game = app.game
    match command:
        case CopyCode():
            code = game.link.code
            app.ports.outbox.copy(code, Say(_("Code copied.")), CopyByHand(code))
        case ShareDeal():
            app.show(ShareSheet(app, game.link))
        case ShareResult(key):
            _share_result(app, key)
        case ShareCourse(key):
            link = game.rivals.challenge(game.card_named(key))
            app.show(ShareSheet(app, link, lambda: posts.of_course(game.card_named(key))))
        case CopyByHand(text):
            app.show(Copy(app, text))
        case _:
            return False
    return True


def _share_result(app: App, key: str) -> None:
    game, today = app.game, app.ports.clock.today()

    def post() -> str:  # written afresh, since par may arrive while the sheet is open
        result = game.result_named(key)
        day = daily_date(result.deal) if result.start.on_its_day else None
        streak = game.daily_streak_with(result) if day and day >= today else 0
        return posts.of_round(result, game.round_of(result), marks.known_par(game, result), streak)

    app.show(ShareSheet(app, game.rivals.challenge(game.result_named(key)), post))
