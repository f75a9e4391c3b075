"""Joins the game to the page: after every action it saves, then draws."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from golf.engine.round import Round
from golf.game import Game
from golf.records.store import StorageError, Store, TakenOver, Trouble
from golf.web import browser, outcome, scene, wording
from golf.web.background import Background, Job
from golf.web.browser import Alarm, BrowserDevice, LocalStorage, by_id, document
from golf.web.clerk import Clerk
from golf.web.scene import flag
from golf.web.table import Table

if TYPE_CHECKING:
    from golf.web.review import Reviewing

_HANDOVER_MILLISECONDS = 150  # for the other tab's last write to arrive
_FRAME_MILLISECONDS = 20


class Offer(NamedTuple):
    """A button beside the message."""

    label: str
    accept: Callable[[], None]


class App:
    def __init__(self) -> None:
        self.device = BrowserDevice()
        self.store = Store(LocalStorage(), str(by_id("root").getAttribute("data-tab")))
        state = self.store.load_lazily()
        self.is_first_visit = state.table is None
        self.game = Game(state, self.device)
        self.table = Table()
        self.background = Background()
        self.clerk = Clerk(self)
        self.review: Reviewing | None = None
        self.hinted: str | None = None
        self.offer: Offer | None = None
        self.draw_was_guarded = False
        self.outcome_dismissed = False
        self.is_saving = True
        self.is_elsewhere = False
        self._asked_to_keep = False
        self._announcements = 0
        self._panels: tuple[bool, ...] | None = None
        self._tick = Alarm(self._on_tick)
        self._handover = Alarm(self._resume_here)
        self._rest_of_move: Callable[[], None] | None = None
        self._catching_up = Alarm(self.catch_up)

    @property
    def shown(self) -> Round:
        """The round whose cards are on the table."""
        if self.review and not self.game.practice:
            return self.review.shown
        return self.game.active.round

    @property
    def shows_outcome(self) -> bool:
        return self.game.table.is_over and not self.review and not self.outcome_dismissed

    @property
    def table_report(self) -> str:
        """What a screen reader says on coming back to the player's own round."""
        if self.game.table.is_over:
            return outcome.report(self.game, self.device.today())
        return wording.table_report(self.game.table.round)

    def position_changed(self) -> None:
        """Drop whatever belonged to the position that was left."""
        self.background.cancel(Job.HINT, Job.DEAL)
        self._rest_of_move = None
        self.hinted = None
        self.draw_was_guarded = self.outcome_dismissed = False
        self.table.celebrate(False)

    def end_review(self) -> None:
        if self.review:
            self.review.stop()
        self.review = None
        self.game.practise(None)
        self.position_changed()

    def say(self, message: str, spoken: str | None = None, offer: Offer | None = None) -> None:
        """Show a message, and make the action's one announcement."""
        self.offer = offer
        self.announce(spoken or message)
        self.table.draw(
            {
                "message-text": {"text": message},
                "message": {"data-empty": flag(not message)},
                "offer": {"text": offer.label if offer else "", "hidden": flag(not offer)},
            }
        )

    def announce(self, words: str) -> None:
        # A screen reader skips text that did not change, so every other one ends in a space.
        self._announcements += 1
        self.table.draw({"announcer": scene.text(words + "\u00a0" * (self._announcements % 2))})

    def commit(self) -> None:
        """Save, then draw."""
        self._sync_clock()
        picture = scene.picture(self.game)
        self._save(picture)
        self._draw(picture)
        self.clerk.rate_next()
        if not self._asked_to_keep and (self.game.table.is_over or self.game.book.moves):
            self._asked_to_keep = True
            browser.ask_to_keep_storage()

    def lead_with_card(self, rest: Callable[[], None]) -> None:
        """Save a move and send its card off. The rest, which commits, waits for that frame."""
        self._rest_of_move = rest
        self._catching_up.set(_FRAME_MILLISECONDS)
        self.table.animate_to(self.shown)
        self.table.draw(scene.latest_play(self.shown.position) | scene.marks(None))
        self._save(None)

    def catch_up(self) -> None:
        """Finish a move whose card went ahead, so that the next action finds a whole table."""
        rest, self._rest_of_move = self._rest_of_move, None
        if rest:
            rest()

    def refresh(self) -> None:
        """Draw after a change to what is shown, with nothing to save but the time."""
        self._sync_clock()
        self._save_clock()
        self._draw(scene.picture(self.game))
        self.background.wake()

    def stop_clock(self) -> None:
        self.catch_up()
        self.game.watch(False)
        self._save_clock()

    def check_ownership(self) -> None:
        if not self.is_elsewhere and not self.store.is_owner:
            self._give_way()

    def take_over(self) -> None:
        self.store.claim()
        self._handover.set(_HANDOVER_MILLISECONDS)

    def report_trouble(self) -> None:
        if self.store.trouble in (Trouble.DAMAGED, Trouble.NEWER) and not self.is_elsewhere:
            from golf.web.dialogs import backup

            backup.report_trouble(self)

    def _save(self, picture: scene.Scene | None) -> None:
        if not self.is_elsewhere:
            self._write(lambda: self.store.save(self.game.state, picture), is_whole=True)

    def _give_way(self) -> None:
        self.is_elsewhere = True
        self.end_review()
        self.background.cancel(*Job)
        while dialog := browser.open_dialog():
            dialog.close()
        by_id("elsewhere").showModal()
        self.refresh()

    def _resume_here(self) -> None:
        from golf.records.merge import merged

        stored = self.store.load()
        # What this tab could not save exists nowhere else.
        self.game.replace_state(lambda mine: stored if self.is_saving else merged(stored, mine))
        self.is_elsewhere = False
        self.say("", self.table_report)
        self.commit()
        self.report_trouble()

    def _write(self, write: Callable[[], None], is_whole: bool) -> None:
        try:
            write()
            self.is_saving = self.is_saving or is_whole
        except TakenOver:
            self._give_way()
        except StorageError:
            self.is_saving = False

    def _save_clock(self) -> None:
        table = self.game.state.table
        if table and not self.is_elsewhere:
            self._write(lambda: self.store.save_clock(table), is_whole=False)

    def _sync_clock(self) -> None:
        is_away = document.hidden or self.is_elsewhere or self.review or browser.open_dialog()
        self.game.watch(not is_away)
        self._schedule_tick()

    def _schedule_tick(self) -> None:
        if self.game.clock_is_running and scene.shows_timer(self.game):
            self._tick.set(1005 - self.game.milliseconds % 1000)
        else:
            self._tick.cancel()

    def _on_tick(self) -> None:
        self.table.draw({"timer": scene.text(wording.clock(self.game.milliseconds))})
        self._save_clock()
        self._schedule_tick()

    def _draw(self, picture: scene.Scene) -> None:
        table, game = self.table, self.game
        table.animate_to(self.shown)
        if self.review:
            table.draw(self.review.scene())
        else:
            table.draw(picture)
            table.draw(scene.marks(self.hinted))
        table.draw(scene.labels(self.shown))
        if self.shows_outcome:
            table.draw(outcome.panel(game, self.device.today()))
        table.draw(
            {
                # Only where it uncovers the cards, since a change restyles them all.
                "root": {"data-running": flag(game.clock_is_running and not game.mode.assists)},
                "outcome": {"hidden": flag(not self.shows_outcome)},
                "not-saving": {"hidden": flag(self.is_saving)},
            }
        )
        # A tab that gave way names no round, or reloading it would start that round again.
        browser.show_address("" if self.is_elsewhere else game.link.address)
        self._mind_focus()

    def _mind_focus(self) -> None:
        panels = (self.shows_outcome, bool(self.review), bool(self.game.practice), bool(self.offer))
        before, self._panels = self._panels, panels
        if before is not None and before != panels and not browser.open_dialog():
            if self.shows_outcome and not before[0]:
                by_id("outcome").focus()
            else:
                self.table.rescue_focus()
