"""Tells the player when their data is at risk, always with Export at hand."""

from golf.ui.app import App, Dialog
from golf.ui.commands import Back, Command, Erase
from golf.ui.dialogs.keeping import copy_button, export_button
from golf.ui.dialogs.simple import first_answer
from golf.ui.drawing.markup import Html, button, html, joined
from golf.ui.text import saves
from golf.ui.text.language import _

_TAKEOVER_MILLISECONDS = 150  # for the other tab's last write to arrive


class _Warning(Dialog):
    def _saying(self, words: str, *more: Html) -> Html:
        play_on = button("primary", Back(), _("Play on"), **first_answer(self))
        choices = html("div.choices", export_button(f"{self.name}-export"), copy_button(), play_on)
        return joined((html("p", words, id=f"{self.name}-text"), *more, choices))


class NotSaving(_Warning):
    name = "unsaved"

    def title(self) -> str:
        return _("Not saving")

    def body(self) -> Html:
        return self._saying(
            _(
                "This browser’s storage is full or blocked. You can play on, but whatever is new "
                "will be lost when this tab closes. Export keeps it all in a file."
            )
        )


class SetAside(_Warning):
    name = "trouble"

    def title(self) -> str:
        return _("Your save was set aside")

    def body(self) -> Html:
        return self._saying(saves.trouble_report(self.app.store))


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


class AskToErase(Dialog):
    name = "erase"
    is_question = True
    harmful_answer = "erase-yes"

    def title(self) -> str:
        return _("Erase the scorebook?")

    def body(self) -> Html:
        words = _(
            "Every result, streak and record on this device will go, with any course and the "
            "round on the table. Your settings stay. Export first to keep a copy."
        )
        choices = html(
            "div.choices",
            button("plain", Back(), _("Cancel"), **first_answer(self)),
            export_button("erase-export"),
            button("primary.danger", Erase(), _("Erase"), id="erase-yes"),
        )
        return joined((html("p", words, id="erase-text"), choices))


class Elsewhere(Dialog):
    """Another tab has the save. Nothing gets past this, and closing it takes the save back."""

    name = "elsewhere"

    def title(self) -> str:
        return _("Open in another tab")

    def body(self) -> Html:
        words = _("One tab plays at a time, so that no result is lost or counted twice.")
        here = button("primary", Back(), _("Play here"), id="play-here", **first_answer(self))
        return joined((html("p", words, id="elsewhere-text"), here))

    def handle(self, command: Command) -> bool:
        if isinstance(command, Back):
            self.app.store.claim()
            self.agenda.after("resume", _TAKEOVER_MILLISECONDS, self._resume)
        return True

    def _resume(self) -> None:
        self.app.saver.resume()
        self.app.saver.is_owner = True
        self.app.close_dialogs()
        self.app.table_changed()
