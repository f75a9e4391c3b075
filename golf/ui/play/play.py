"""The player's own round. It is always at the bottom of the stack."""

from datetime import date

from golf.analysis.hints import Hint, checked_hint
from golf.engine.deal import daily_date
from golf.game import days
from golf.game.attempt import Attempt
from golf.game.contest import step_up
from golf.ui.core.app import App
from golf.ui.core.scene import Scene, flag, shown, text
from golf.ui.play import header, result
from golf.ui.play.headline import CELEBRATED, headline
from golf.ui.review.review import open_review
from golf.ui.table import feedback, hints, refusals
from golf.ui.table.playing import Playing, undo_offer
from golf.ui.today import greeting
from golf.ui.words import cards, scores
from golf.ui.words.language import _


class Play(Playing):
    view = "play"
    runs_clock = True

    def __init__(self, app: App) -> None:
        super().__init__(app, app.game.attempt)
        self._offers_daily = False
        self._advises_backup = False
        self._is_greeting_due = False
        self._told: list[str] = []  # the parts of the verdict that a screen reader has had
        self._has_celebrated = True  # a round that had ended before this visit is old news

    @property
    def attempt(self) -> Attempt:
        return self.game.attempt

    def hold(self, attempt: Attempt) -> None:
        self.game.advance(attempt)

    def heading(self) -> str:
        return header.heading(self.game)

    def frame(self) -> Scene:
        return header.figures(self.game) | self.tools()

    def scene(self) -> Scene:
        game, today = self.game, self.app.today
        scene: Scene = {
            "open-daily": {"data-due": flag(game.book.is_read and self._is_daily_due)},
            # A result has its own button for a new deal.
            "new-label": text(_("Change game") if self._shows_result else _("New")),
        }
        if self._offers_daily:
            panel, kind = greeting.panel(game, today), "today"
        elif self._shows_result:
            panel, kind = result.panel(game, today, self._advises_backup), headline(game).kind
        else:
            return scene
        outcome = {"html": panel, "data-kind": kind} | shown(True)
        return scene | {"root": {"data-result": kind}, "outcome": outcome}

    def back(self) -> None:
        if self._offers_daily:
            self._offers_daily = False
            self._report()

    def hint(self) -> None:
        if self.attempt.is_over:
            open_review(self.app, self.game.table.key)
        elif self.game.table.mode.assists and self.game.is_hidden(self.game.table.deal):
            self.app.say(refusals.challenge_waits())
        else:
            super().hint()

    def find_hint(self) -> None:
        """The exact one, which knows the stock."""
        work = checked_hint(self.attempt.round)
        self.agenda.start("hint", work, lambda found: self._show_exact_hint(*found))

    def ended(self, report: str) -> None:
        game = self.game
        game.book.read_all()
        self._has_celebrated = game.table.is_clear  # every clear is celebrated anyway
        self._celebrate_if_due()
        if days.needs_backup(game.save, self.app.today) and not step_up(game):
            days.note_backup(game.save, self.app.today)
            self._advises_backup = True
        self._report(report)

    def table_changed(self, introduction: str, notice: str) -> None:
        self.leave_position()
        self._has_celebrated = True
        self._report(introduction, notice)

    def figure_arrived(self, deal: int) -> None:
        """Par, or an opponent's score, may come after the last move."""
        if deal == self.game.table.deal and self._shows_result and self.is_on_top:
            self._celebrate_if_due()
            parts = result.verdict_parts(self.game)
            if news := [part for part in parts if part not in self._told]:
                self.app.announce(scores.facts(*news))
            self._told = parts

    def book_was_read(self) -> None:
        """A result and a greeting need the whole scorebook, so they wait for a long one."""
        if self._is_greeting_due:
            self.greet()
        self.figure_arrived(self.game.table.deal)

    def greet(self) -> None:
        """A new day opens on its deal, unless something is under way or was just asked for."""
        game, today = self.game, self.app.today
        self._is_greeting_due = not game.book.is_read
        if self._is_greeting_due:
            return
        is_new_day = (
            days.note_visit(game.save, today) or date.fromtimestamp(game.table.ended) < today
        )
        is_idle = not game.is_under_way and not (game.card and not game.card.is_complete)
        is_in_view = len(self.app.layers) == 1 and not header.is_newcomer(game)
        if is_new_day and is_idle and is_in_view and self._is_daily_due:
            self._offers_daily = True
            self.app.announce(greeting.report(game, today))

    def uncovered(self) -> None:
        self._report()

    def leave_position(self) -> None:
        super().leave_position()
        self._offers_daily = self._advises_backup = self._is_greeting_due = False

    @property
    def _is_daily_due(self) -> bool:
        today = self.app.today
        is_on_table = daily_date(self.game.table.deal) == today
        return not (is_on_table or days.counts_for_streak(self.game.book, today))

    @property
    def _shows_result(self) -> bool:
        return self.attempt.is_over and not self._offers_daily and self.game.book.is_read

    def _celebrate_if_due(self) -> None:
        kind = headline(self.game).kind
        if kind in CELEBRATED and not self._has_celebrated:
            self._has_celebrated = True
            feedback.celebrate(self.app, kind)

    def _report(self, introduction: str = "", notice: str = "") -> None:
        """Say how the round stands."""
        report, self._told = "", []
        if self._shows_result:
            report = result.report(self.game, self.app.today, self._advises_backup)
            self._told = result.verdict_parts(self.game)
        elif not self.attempt.is_over:
            report = cards.table_report(self.attempt.round)
        if not self.app.dialogs:
            spoken = cards.sentences(introduction, header.invitation(self.game), notice, report)
            self.app.say(notice, spoken)

    def _show_exact_hint(self, hint: Hint, chain: str, is_sound: bool) -> None:
        played = self.attempt.round

        def advice() -> str:
            return cards.sentences(hints.advice(chain, played), hints.caveat(is_sound))

        def lost() -> str:
            return cards.sentences(hints.lost_clear(hint.best), hints.caveat(is_sound))

        if hint.rewind_to is None:
            self.show_hint(chain, advice, advice())
        else:
            offer = undo_offer(len(played.moves) - hint.rewind_to)
            spoken = scores.facts(hints.lost_clear(hint.best), offer.label, advice())
            self.show_hint(chain, lost, spoken, offer)
