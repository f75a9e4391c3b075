"""The one flow: every event, timer and finished job is handled, saved and drawn here."""

from collections import deque
from contextlib import nullcontext
from traceback import format_exception

from golf.ui import page
from golf.ui.activities.play import Play
from golf.ui.app import App
from golf.ui.commands import (
    Call,
    Command,
    DealtUnasked,
    FollowLink,
    PageOpened,
    Rated,
    Returned,
    Say,
    StorageChanged,
    TableChanged,
    Wake,
)
from golf.ui.dialogs.warnings import Apology, Elsewhere
from golf.ui.drawing.scene import Scene, differences, layered
from golf.ui.handlers import (
    coaching,
    exporting,
    importing,
    learning,
    leaving,
    navigation,
    pausing,
    sharing,
    showing,
)
from golf.ui.handlers.background import BackgroundWork
from golf.ui.handlers.history import PageHistory, Travelled
from golf.ui.input.keys import Ignore
from golf.ui.input.reader import Input
from golf.ui.ports import Entry, LanguageLoaded, Ports, VisibilityChanged
from golf.ui.state.agenda import Agenda
from golf.ui.text.language import Language, _, speaking
from golf.ui.views.header import own_fragment, shows_timer

# What takes the commands that the top layer does not.
_HANDLERS = (
    navigation,
    showing,
    leaving,
    coaching,
    learning,
    sharing,
    importing,
    exporting,
    pausing,
)
_MAY_GO_UNHANDLED = (Rated, DealtUnasked)  # for any other command, that is a bug
_AWAKE_MILLISECONDS = 180_000  # how long the screen stays on after the last input


class Controller:
    def __init__(
        self, ports: Ports, tab: str, language: Language, painted: Scene, entry: Entry
    ) -> None:
        """`painted` is on screen already, and `entry` is the current one in the history."""
        self.app = App(ports, tab, language, painted)
        self._play = Play(self.app)
        self.app.activities.append(self._play)
        self._input = Input(self.app)
        self._history = PageHistory(self.app, entry)
        self._background = BackgroundWork(self.app)
        self._language_choice = self.app.game.settings.language
        self._scene = self._drawn = painted
        self._drawn_from: tuple[Scene, Scene] | None = None
        self._waiting: deque[Command] = deque()

    def dispatch(self, event: Command) -> bool:
        """Whether the game took the event, so that the browser should do nothing with it."""
        self._waiting.append(event)
        if len(self._waiting) > 1:  # fired by our own drawing, so the loop below takes it next
            return False
        taken = []
        while self._waiting:
            try:
                taken.append(self._step(self._waiting[0]))
            finally:
                self._waiting.popleft()
        return taken[0]

    def _step(self, event: Command) -> bool:
        if isinstance(event, LanguageLoaded):
            self.app.language = event.language
        with speaking(self.app.language):
            try:
                return self._respond_to(event)
            except Exception as error:
                self._recover(error)
                return True
            finally:
                self._set_alarm()

    def _respond_to(self, event: Command) -> bool:
        command = self._due() if isinstance(event, Wake) else self._input.command_for(event)
        if command and not isinstance(command, Ignore):
            self._handle(command)
            while self.app.follow_ups:
                self._handle(self.app.follow_ups.pop(0))
            if isinstance(command, PageOpened):
                self._resume_early_page(self._drawn)
            if not isinstance(event, Wake | StorageChanged):
                self.app.agenda.after("awake", _AWAKE_MILLISECONDS)
            self._settle()
        self._draw()
        return command is not None

    def _resume_early_page(self, painted: Scene) -> None:
        """Carry on with whatever the page was doing before Python was up."""
        app = self.app
        self._history.resume()
        learning.resume(app, painted)
        pausing.restore(app, painted)
        if not app.ports.screen.has_lost_focus():
            app.focus.stay(app.activity, app.activity.home)

    def _handle(self, command: Command) -> None:
        app = self.app
        match command:
            case Call(action):
                action()
            case VisibilityChanged(is_visible):
                app.is_visible = is_visible
                app.saver.check_ownership()
                if is_visible:
                    app.send(Returned())
            case StorageChanged():
                app.saver.check_ownership()
            case Travelled(entry):
                self._history.arrive(entry)
            case TableChanged() | Returned():
                self._play.handle(command)
            case LanguageLoaded():
                for layer in app.layers:
                    if not layer.notice.follows_language:
                        layer.clear_notice()
            case _:
                if isinstance(command, FollowLink):
                    self._history.start_afresh()
                self._offer(command)

    def _offer(self, command: Command) -> None:
        app, top = self.app, self.app.top
        is_taken = top.handle(command) or any(each.handle(app, command) for each in _HANDLERS)
        if not (is_taken or isinstance(command, _MAY_GO_UNHANDLED)):
            names = type(command).__name__, type(top).__name__
            app.ports.screen.report_bug("Nothing took {} in {}.".format(*names))

    def _settle(self) -> None:
        """Save, and work out all that follows from the new state."""
        app, game = self.app, self.app.game
        game.set_in_view(app.is_visible and app.activity.runs_clock and not app.dialogs)
        picture = None
        try:
            picture = page.picture(app, self._play)
        finally:  # a fault in a view must not cost the move
            app.saver.save(picture)
        if not app.saver.is_owner and not isinstance(app.top, Elsewhere):
            app.back_to_table()
            app.show(Elsewhere(app))
            game.set_in_view(False)
        app.motion.follow(app.activity.board().round)
        table = picture if app.activity is self._play else page.picture(app, app.activity)
        self._scene = page.scene(app, table)
        self._keep_up()

    def _keep_up(self) -> None:
        """Updates the history, the wake lock, the tick, the language and background work."""
        app, game = self.app, self.app.game
        # Once another tab owns the save, this one's round may be stale, so it gets no address.
        own = own_fragment(game) if app.saver.is_owner else ""
        self._history.keep_up(own)
        is_timed = game.clock_is_running and shows_timer(game)
        app.ports.screen.keep_awake(app.is_visible and not app.dialogs and "awake" in app.agenda)
        if is_timed:
            app.agenda.after("tick", 1005 - game.milliseconds % 1000)
        elif app.is_visible:  # for the date, and for the time until the next Daily Deal
            app.agenda.after("tick", 1000 * (app.ports.clock.seconds_to_midnight() % 60 + 1))
        else:
            app.agenda.cancel("tick")
        if game.settings.language != self._language_choice:
            self._language_choice = game.settings.language
            failed = Say(_("That language could not be downloaded. Try again when you are online."))
            app.ports.languages.switch(self._language_choice, failed)
        self._background.keep_up()

    def _draw(self) -> None:
        app, screen, changes = self.app, self.app.ports.screen, self._take_changes()
        may_lose_focus = not self._input.is_by_pointer and page.removes_controls(changes)
        with screen.replacing_controls() if may_lose_focus else nullcontext():
            if changes:
                screen.draw(changes)
            if target := app.focus.take_move(app.activity, app.activity.home, bool(app.dialogs)):
                screen.focus(target)
            elif may_lose_focus and screen.has_lost_focus():
                screen.focus(page.home_of_focus(app))
        self._input.note_drawn()
        if dodge := self._take_changes():  # a question moved out from under the finger
            screen.draw(dodge)

    def _take_changes(self) -> Scene:
        """Since this was last asked. The caller must draw them."""
        parts = self._scene, self._input.scene()
        if parts == self._drawn_from:
            return {}
        before, self._drawn, self._drawn_from = self._drawn, layered(*parts), parts
        return differences(before, self._drawn)

    def _recover(self, error: Exception) -> None:
        """Go back to the last save, since the state may be half changed, and show the fault."""
        app = self.app
        apology = Apology(app, "".join(format_exception(error)))
        app.activities, app.dialogs, app.follow_ups = [self._play], [apology], []
        self._background.retry()
        try:
            if app.saver.is_working:
                app.saver.resume()
            self._settle()
        except Exception:  # the fault is in a view, so the table stays as it was last drawn
            self._scene = layered(page.without_dialogs(self._scene), page.dialog(apology))
        self._draw()

    def _agendas(self) -> list[Agenda]:
        """The most urgent first."""
        return [*(layer.agenda for layer in reversed(self.app.layers)), self.app.agenda]

    @property
    def _job_delay(self) -> int | None:
        """Milliseconds until the moving card lands and jobs may run. None in a hidden tab."""
        return self.app.motion.milliseconds_to_land if self.app.is_visible else None

    def _due(self) -> Command | None:
        agendas = self._agendas()
        action = next(filter(None, (agenda.take_due() for agenda in agendas)), None)
        if action is None and self._job_delay == 0:
            action = next((agenda.work_a_slice() for agenda in agendas if agenda.has_jobs), None)
        return action and Call(action)

    def _set_alarm(self) -> None:
        delay = self._job_delay
        waits = [wait for agenda in self._agendas() for wait in agenda.waits(delay)]
        self.app.ports.clock.wake_in(min(waits, default=None))
