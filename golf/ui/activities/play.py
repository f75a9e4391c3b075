"""The player's own round. It is always at the bottom of the stack."""

from golf.records.attempt import Attempt
from golf.ui.activities.playing import Playing
from golf.ui.app import App
from golf.ui.commands import AskHint, Back, Command, Draw, OpenReview, Rated, TableChanged
from golf.ui.scene import Scene, flag, shown
from golf.ui.text import cards
from golf.ui.views import header, result


class Play(Playing):
    view = "play"
    runs_clock = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._hides_result = False
        self._has_celebrated = True  # a round that had ended before this visit is old news

    @property
    def attempt(self) -> Attempt:
        return self.game.table

    def heading(self) -> str:
        return header.heading(self.game)

    def frame(self) -> Scene:
        offers_result = self.attempt.is_over and self._hides_result
        return header.figures(self.game) | header.tools(self.attempt, offers_result)

    def scene(self) -> Scene:
        if not self._shows_result:
            return {}
        panel = result.panel(self.game, self.app.ports.clock.today())
        kind = result.kind_of(self.game.result)
        finale = flag(self.attempt.start.hole and not self.game.unfinished_course)
        return {
            "root": {"data-result": flag(True)},
            "outcome": {"html": panel, "data-kind": kind, "data-finale": finale} | shown(True),
        }

    def handle(self, command: Command) -> bool:
        match command:
            case TableChanged(introduction, notice):
                self.leave_position()
                self._has_celebrated = True
                self._report(introduction, notice)
            case Rated(deal) if deal == self.attempt.round.deal and self._shows_result:
                self._celebrate_if_due()
                if report := result.rating_report(self.game.result):
                    self.app.announce(report)
            case Back():
                self._hides_result = self.attempt.is_over
            case Draw() if self.attempt.is_over:
                self._hides_result = False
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

    def uncovered(self) -> None:
        self._report()

    def leave_position(self) -> None:
        super().leave_position()
        self._hides_result = False

    @property
    def _shows_result(self) -> bool:
        return self.attempt.is_over and not self._hides_result

    def _celebrate_if_due(self) -> None:
        """Par may arrive after the last move."""
        kind = result.kind_of(self.game.result)
        if kind in result.CELEBRATED and not self._has_celebrated:
            self._has_celebrated = True
            self.celebrate(kind)

    def _report(self, introduction: str = "", notice: str = "") -> None:
        """Say how the round stands."""
        if self.attempt.is_over:
            standing = result.report(self.game, self.app.ports.clock.today())
        else:
            standing = cards.table_report(self.attempt.round)
        if not self.app.dialogs:
            self.app.say(notice, cards.sentences(introduction, notice, standing))
            self.app.focus = "outcome" if self._shows_result else None
