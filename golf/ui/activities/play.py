"""The player's own round. It is always at the bottom of the stack."""

from datetime import date

from golf.records.attempt import Attempt
from golf.ui.activities.playing import Playing
from golf.ui.app import App, Offer
from golf.ui.commands import (
    AskHint,
    Back,
    Command,
    Draw,
    OpenReview,
    Rated,
    Returned,
    Show,
    TableChanged,
)
from golf.ui.scene import Scene, flag, shown
from golf.ui.text import cards
from golf.ui.text.language import _
from golf.ui.views import header, result, today


class Play(Playing):
    view = "play"
    runs_clock = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._hides_result = False
        self._offers_daily = False
        self._has_celebrated = True  # a round that had ended before this visit is old news

    @property
    def attempt(self) -> Attempt:
        return self.game.table

    def hold(self, attempt: Attempt) -> None:
        self.game.advance(attempt)

    def heading(self) -> str:
        return header.heading(self.game)

    def frame(self) -> Scene:
        offers_result = self.attempt.is_over and self._hides_result
        return header.figures(self.game) | header.tools(self.attempt, offers_result)

    def scene(self) -> Scene:
        game, day = self.game, self._today
        scene: Scene = {"open-daily": {"data-due": flag(game.is_daily_due(day))}}
        if self._offers_daily:
            panel, kind = today.panel(game, day), "today"
        elif self._shows_result:
            panel, kind = result.panel(game, self.app.ports.clock), result.kind_of(game.result)
        else:
            return scene
        is_finale = self._shows_result and self.attempt.start.hole and not game.unfinished_course
        outcome = {"html": panel, "data-kind": kind, "data-finale": flag(is_finale)}
        return scene | {"root": {"data-result": ""}, "outcome": outcome | shown(True)}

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
                if news := result.rating_report(self.game):
                    self.app.announce(news)
            case Back() if self._offers_daily:
                self._offers_daily = False
                self._report()
            case Back():
                self._hides_result = self.attempt.is_over
            case Draw() if self.attempt.is_over:
                self._hides_result = self._offers_daily = False
                self._report()
            case AskHint() if self.attempt.is_over:
                self.app.send(OpenReview(self.attempt.key))
            case _:
                return super().handle(command)
        return True

    def ended(self, report: str) -> None:
        self._has_celebrated = not self.attempt.round.strokes  # every clear is celebrated anyway
        self._celebrate_if_due()
        self._report(report)
        self.app.ports.storage.ask_to_persist()
        if self.game.should_suggest_backup:
            self.game.note_backup()
            warning = _("Your scorebook is only in this browser, which could lose it.")
            spoken = cards.sentences(self.app.announcement, warning)
            self.app.say(warning, spoken, Offer(_("Keep a copy"), Show("backup")), lasting=True)

    def uncovered(self) -> None:
        self._report()

    def leave_position(self) -> None:
        super().leave_position()
        self._hides_result = self._offers_daily = False

    @property
    def _today(self) -> date:
        return self.app.ports.clock.today()

    @property
    def _shows_result(self) -> bool:
        return self.attempt.is_over and not (self._hides_result or self._offers_daily)

    def _greet(self) -> None:
        """A new day opens on its deal, unless something is under way or was just asked for."""
        game, table, day = self.game, self.attempt, self._today
        is_new_day = (
            game.visit() or date.fromtimestamp(max(table.start.at, table.last_active)) < day
        )
        is_between_holes = table.start.hole and game.unfinished_course
        is_idle = (table.is_over or table.is_droppable) and not is_between_holes
        is_in_view = len(self.app.layers) == 1 and not header.is_newcomer(game)
        if is_new_day and is_idle and is_in_view and game.is_daily_due(day):
            self._offers_daily = True
            self.app.announce(today.report(game, day))

    def _celebrate_if_due(self) -> None:
        """Par may arrive after the last move."""
        kind = result.kind_of(self.game.result)
        if kind in result.CELEBRATED and not self._has_celebrated:
            self._has_celebrated = True
            self.celebrate(kind)

    def _report(self, introduction: str = "", notice: str = "") -> None:
        """Say how the round stands."""
        if self.attempt.is_over:
            standing = result.report(self.game, self.app.ports.clock)
        else:
            standing = cards.table_report(self.attempt.round)
        if not self.app.dialogs:
            self.app.say(notice, cards.sentences(introduction, notice, standing))
            self.app.focus = "outcome" if self._shows_result else None
