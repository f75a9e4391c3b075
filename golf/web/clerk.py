"""The scorebook's work between frames: reading its pages, and filling in best scores and pars."""

from collections.abc import Generator
from importlib import import_module
from typing import TYPE_CHECKING

from golf.engine.deal import opening
from golf.engine.rules import Mode
from golf.records.result import Rating
from golf.web import browser, outcome
from golf.web.background import Job

if TYPE_CHECKING:
    from golf.web.app import App


class Clerk:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._being_rated: tuple[int, Mode, Rating] | None = None

    def get_ready(self) -> None:
        """Read and count the pages, ahead of the action that would have to wait for them."""
        app = self._app
        reported = app.store.trouble

        def reading() -> Generator[None, None, None]:
            while not app.game.book.is_read:
                app.game.book.read_a_page()
                yield
            app.game.totals()  # which are remembered
            yield
            import_module("golf.web.dialogs.scorebook")

        def follow_up(_: None) -> None:
            if app.store.trouble is not reported:
                app.commit()
                app.report_trouble()
            self.rate_next()

        app.background.start(Job.PAGES, reading(), follow_up)

    def rate_next(self) -> None:
        app = self._app
        wanted = None if app.is_elsewhere else app.game.unrated()
        is_under_way = wanted == self._being_rated and app.background.is_running(Job.RATING)
        if wanted and not is_under_way:
            self._being_rated = deal, mode, _ = wanted
            work = _next_figure(*wanted)
            app.background.start(Job.RATING, work, lambda found: self._record(deal, mode, found))

    def _record(self, deal: int, mode: Mode, rating: Rating) -> None:
        app = self._app
        app.game.rate(deal, mode, rating)
        if app.shows_outcome and app.game.table.round.deal == deal:
            app.table.celebrate(outcome.is_triumph(app.game.result))
            if rating.par is not None:
                app.announce(outcome.rating_report(app.game.result))
        app.commit()
        if dialog := browser.open_dialog():
            from golf.web import dialogs

            dialogs.redraw(app, dialog.id)


def _next_figure(deal: int, mode: Mode, known: Rating) -> Generator[None, None, Rating]:
    """The best score first, since it is there in a moment; par on the next call."""
    if known.best is None:
        from golf.analysis.solver import best_strokes

        return known._replace(best=(yield from best_strokes(opening(deal), mode)))
    from golf.analysis.pro import pro_round

    return known._replace(par=(yield from pro_round(deal, mode)).strokes)
