"""Tells the player when their data is at risk, always with Export at hand."""

from golf.ui.backup import exporting
from golf.ui.core.actions import Action, act
from golf.ui.core.app import App, Dialog
from golf.ui.core.markup import Html, button, html, joined
from golf.ui.core.sheets import first_answer
from golf.ui.words.language import _

_TAKEOVER_MILLISECONDS = 150  # for the other tab's last write to arrive


def warn_if_due(app: App) -> None:
    """Each waits only for a question to be answered."""
    saver = app.saver
    if not saver.is_owner:
        if not isinstance(app.top, Elsewhere):
            app.back_to_table()
            app.show(Elsewhere(app))
    elif any(dialog.is_question for dialog in app.dialogs):
        return
    elif saver.take_warning():
        app.show(NotSaving(app))
    elif app.store.has_found_damage and not saver.has_told_of_damage:
        saver.has_told_of_damage = True
        app.show(SetAside(app))


class _Warning(Dialog):
    is_question = True

    def _saying(self, words: str, *more: Html) -> Html:
        play_on = button("primary", act(Dialog.back), _("Play on"), **first_answer(self))
        choices = html("div.choices", *exporting.buttons(self.app, f"{self.name}-export"), play_on)
        return joined((html("p", words, id=f"{self.name}-text"), *more, choices))


class NotSaving(_Warning):
    name = "unsaved"

    def title(self) -> str:
        return _("Not saving")

    def body(self) -> Html:
        if self.app.store.is_from_newer_release:
            return self._saying(
                _(
                    "Your saved game is from a newer version. It is safe, and comes back when the "
                    "game updates. Until then, nothing new is saved."
                )
            )
        return self._saying(
            _(
                "This browser’s storage is full or blocked. You can play on, but whatever is new "
                "will be lost when this tab closes. Export keeps it all in a file."
            )
        )


class SetAside(_Warning):
    name = "trouble"

    def title(self) -> str:
        return _("Your save was damaged")

    def body(self) -> Html:
        return self._saying(
            _(
                "Part of your saved game could not be read, so it was set aside and goes into "
                "every export, and all the rest is still here."
            )
        )


class Apology(_Warning):
    name = "fault"

    def __init__(self, app: App, details: str) -> None:
        super().__init__(app)
        self.details = details

    def title(self) -> str:
        return _("Something went wrong")

    def body(self) -> Html:
        words = _(
            "The game ran into a fault of its own. Your round and your results are as they were. "
            "If it happens again, export them and reload the page."
        )
        return self._saying(words, html("pre.details", self.details, tabindex=0, translate="no"))


class Elsewhere(Dialog):
    """Another tab has the save. Closing this takes it back."""

    name = "elsewhere"
    _link = ""  # that was opened meanwhile

    def title(self) -> str:
        return _("Open in another tab")

    def body(self) -> Html:
        words = _("One tab plays at a time, so that no result is lost or counted twice.")
        here = button(
            "primary", act(Dialog.back), _("Play here"), id="play-here", **first_answer(self)
        )
        return joined((html("p", words, id="elsewhere-text"), here))

    def follow_link(self, text: str) -> None:
        self._link = text

    def back(self) -> None:
        self.app.store.claim()
        self.agenda.after("resume", _TAKEOVER_MILLISECONDS, self._resume)

    def _resume(self) -> None:
        self.app.saver.resume()
        self.app.saver.is_owner = True
        self.app.close_dialogs()
        self.app.table_changed()
        if self._link:
            self.app.perform(Action(Elsewhere.follow_link.__name__, (self._link,)))
