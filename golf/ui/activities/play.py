"""The player's own round. It is always at the bottom of the stack."""

from datetime import date

from golf.game.results import is_daily_due
from golf.records.attempt import Attempt
from golf.ui.activities.playing import Playing
from golf.ui.app import App
from golf.ui.commands import AskHint, Back, Command, OpenReview, Rated, Returned, TableChanged
from golf.ui.drawing.scene import Scene, flag, shown, text
from golf.ui.text import cards, scores
from golf.ui.text.language import _
from golf.ui.views import header, result, today, verdict


class Play(Playing):
    view = "play"
    runs_clock = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._offers_daily = False
        self._advises_backup = False
        self._told: list[str] = []  # the parts of the verdict that a screen reader has had
        self._has_celebrated = True  # a round that had ended before this visit is old news

    @property
    def attempt(self) -> Attempt:
        return self.game.table

    def hold(self, attempt: Attempt) -> None:
        self.game.advance(attempt)

    def heading(self) -> str:
        return header.heading(self.game)

    def frame(self) -> Scene:
        return header.figures(self.game) | header.tools(self.attempt)

    def scene(self) -> Scene:
        game, day = self.game, self._today
        scene: Scene = {
            "open-daily": {"data-due": flag(is_daily_due(game, day))},
            # A result has its own button for a new deal.
            "new-label": text(_("Change game") if self._shows_result else _("New")),
        }
        if self._offers_daily:
            panel, kind = today.panel(game, day), "today"
        elif self._shows_result:
            panel, kind = result.panel(game, day, self._advises_backup), verdict.headline(game).kind
        else:
            return scene
        outcome = {"html": panel, "data-kind": kind} | shown(True)
        return scene | {"root": {"data-result": kind}, "outcome": outcome}

    def handle(self, command: Command) -> bool:
        match command:
            case TableChanged(introduction, notice):
                self.leave_position()
                self._has_celebrated = True
                self._report(introduction, notice)
            case Returned():
                self._greet()
            case Rated(deal) if deal == self.attempt.round.deal and self._shows_result:
                self._celebrate_if_due()
                self._announce_news()
            case Back() if self._offers_daily:
                self._offers_daily = False
                self._report()
            case AskHint() if self.attempt.is_over:
                self.app.send(OpenReview(self.attempt.key))
            case _:
                return super().handle(command)
        return True

    def ended(self, report: str) -> None:
        self._has_celebrated = not self.attempt.round.strokes  # every clear is celebrated anyway
        self._celebrate_if_due()
        if self.game.book.extras.visits.needs_backup:
            self.game.note_backup()
            self._advises_backup = True
        self._report(report)

    def uncovered(self) -> None:
        self._report()

    def leave_position(self) -> None:
        super().leave_position()
        self._offers_daily = self._advises_backup = False

    @property
    def _today(self) -> date:
        return self.app.ports.clock.today()

    @property
    def _shows_result(self) -> bool:
        return self.attempt.is_over and not self._offers_daily

    def _greet(self) -> None:
        """A new day opens on its deal, unless something is under way or was just asked for."""
        game, table, day = self.game, self.attempt, self._today
        is_new_day = (
            game.note_visit() or date.fromtimestamp(max(table.start.at, table.last_active)) < day
        )
        is_between_holes = table.start.hole and game.unfinished_course
        is_idle = (table.is_over or table.is_droppable) and not is_between_holes
        is_in_view = len(self.app.layers) == 1 and not header.is_newcomer(game)
        if is_new_day and is_idle and is_in_view and is_daily_due(game, day):
            self._offers_daily = True
            self.app.announce(today.report(game, day))

    def _celebrate_if_due(self) -> None:
        """Par, or an opponent's score, may arrive after the last move."""
        kind = verdict.headline(self.game).kind
        if kind in verdict.CELEBRATED and not self._has_celebrated:
            self._has_celebrated = True
            self.celebrate(kind)

    def _announce_news(self) -> None:
        """Only the parts of the verdict that have not been read out."""
        parts = result.verdict_parts(self.game)
        if news := [part for part in parts if part not in self._told]:
            self.app.announce(scores.facts(*news))
        self._told = parts

    def _report(self, introduction: str = "", notice: str = "") -> None:
        """Say how the round stands."""
        if self.attempt.is_over:
            report = result.report(self.game, self._today, self._advises_backup)
            self._told = result.verdict_parts(self.game)
        else:
            report = cards.table_report(self.attempt.round)
        if not self.app.dialogs:
            spoken = cards.sentences(introduction, header.invitation(self.game), notice, report)
            self.app.say(notice, spoken)
