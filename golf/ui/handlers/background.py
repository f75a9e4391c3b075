"""The scorebook's work between frames: reading its pages, and working out ratings and opponents."""

from functools import partial

from golf.analysis.opponents import opponent_round
from golf.analysis.pro import pro_round
from golf.analysis.solver import best_strokes
from golf.analysis.work import Work
from golf.engine.deal import opening
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game import Game
from golf.game.results import totals_of, unrated
from golf.records.result import Rating
from golf.records.store import Trouble
from golf.ui.app import App
from golf.ui.commands import Rated
from golf.ui.dialogs.warnings import SetAside


class BackgroundWork:
    def __init__(self, app: App) -> None:
        self._app = app
        self._under_way: dict[str, object] = {}  # what each job was last started on
        self._retried: list[object] = []
        self._trouble: Trouble | None = None
        app.agenda.start("pages", _read_pages(app.game), lambda nothing: None)

    def keep_up(self) -> None:
        app = self._app
        if app.store.trouble is not self._trouble and app.saver.is_owner and not app.dialogs:
            self._trouble = app.store.trouble
            if self._trouble in (Trouble.DAMAGED, Trouble.NEWER):
                app.agenda.after("trouble", 0, lambda: app.show(SetAside(app)))
        may_work = app.saver.is_owner
        rating = unrated(app.game) if may_work else None
        if self._is_new("rating", rating) and rating:
            app.agenda.start("rating", _next_figure(*rating), partial(self._rate, *rating[:2]))
        meeting = app.game.rivals.wanted() if may_work else None
        if self._is_new("opponent", meeting) and meeting:
            deal, mode, name = meeting
            their_round = opponent_round(name, deal, mode)
            app.agenda.start("opponent", their_round, partial(self._supply, name))

    def retry(self) -> None:
        """Restarts work that a fault ended, but only once, as that work may be the cause."""
        for job, subject in list(self._under_way.items()):
            if job not in self._app.agenda and subject not in self._retried:
                self._retried.append(subject)
                del self._under_way[job]

    def _is_new(self, job: str, wanted: object) -> bool:
        """Whether `wanted` differs from what the job was started on. If so, it is cancelled."""
        if wanted == self._under_way.get(job):
            return False
        self._under_way[job] = wanted
        self._app.agenda.cancel(job)
        return True

    def _rate(self, deal: int, mode: Mode, rating: Rating) -> None:
        self._app.game.rate(deal, mode, rating)
        self._app.send(Rated(deal))

    def _supply(self, name: str, played: Round) -> None:
        self._app.game.rivals.supply(name, played)
        if name == "pro":
            self._app.game.rate(played.deal, played.mode, Rating(par=played.strokes))
        self._app.send(Rated(played.deal))


def _read_pages(game: Game) -> Work[None]:
    """Ahead of the action that would have to wait for them."""
    while not game.book.is_read:
        game.book.read_a_page()
        yield
    totals_of(game)  # fills the cache of totals


def _next_figure(deal: int, mode: Mode, known: Rating) -> Work[Rating]:
    """The best score first, since it is there in a moment; par on the next call."""
    if known.best is None:
        return known._replace(best=(yield from best_strokes(opening(deal), mode)))
    return known._replace(par=(yield from pro_round(deal, mode)).strokes)
