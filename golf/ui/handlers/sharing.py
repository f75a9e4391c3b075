"""Copy and Share."""

from datetime import date

from golf.engine.deal import daily_date
from golf.game import Game
from golf.game.days import card_of_week, day_of
from golf.game.results import card_named, daily_streak_with, result_named
from golf.records.result import Result
from golf.ui.app import App
from golf.ui.commands import Command, CopyByHand, ShareCourse, ShareDeal, ShareResult
from golf.ui.dialogs.share import Copy, ShareSheet
from golf.ui.text import posts
from golf.ui.views import marks


def handle(app: App, command: Command) -> bool:
    game = app.game
    match command:
        case ShareDeal():
            app.show(ShareSheet(app, game.link))
        case ShareResult(key):
            _share_result(app, key)
        case ShareCourse(key):
            link = game.rivals.challenge(card_named(game, key))
            app.show(ShareSheet(app, link, lambda: posts.of_course(card_named(game, key))))
        case CopyByHand(text):
            app.show(Copy(app, text))
        case _:
            return False
    return True


def _share_result(app: App, key: str) -> None:
    game, today = app.game, app.ports.clock.today()

    def post() -> posts.Post:  # written afresh, since par may arrive while the sheet is open
        result = result_named(game, key)
        par, rest = marks.known_par(game, result), _rest_of_day(game, result, today)
        return posts.of_round(result, par, rest)

    app.show(ShareSheet(app, game.rivals.challenge(result_named(game, key)), post))


def _rest_of_day(game: Game, result: Result, today: date) -> str:
    day = daily_date(result.deal)
    if day is None:
        return ""
    streak = daily_streak_with(game, result) if result.start.on_its_day and day >= today else 0
    puzzles, card = day_of(game, day, result.mode).puzzles, card_of_week(game, day, result.mode)
    finished = card if card and card.is_complete else None
    return posts.rest_of_day(streak, [*puzzles.values()], finished)
