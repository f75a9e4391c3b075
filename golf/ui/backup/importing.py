"""Import, from a file or from pasted text, and erase."""

from functools import partial

from golf.game.export import BadBackup, read_export
from golf.ui.backup.exporting import export_button
from golf.ui.core.actions import act, on_change, page_action
from golf.ui.core.app import App, Dialog, Wording, show
from golf.ui.core.markup import Html, button, html, icon, joined, sends
from golf.ui.core.sheets import first_answer
from golf.ui.table.dealing import make_first_deal_clearable
from golf.ui.words.cards import sentences
from golf.ui.words.language import _, formats, ngettext


def buttons() -> list[Html]:
    return [
        button("plain", act(choose_file), icon("#icon-upload"), _("Import"), id="import"),
        button("plain", act(show, "paste"), icon("#icon-clipboard-paste"), _("Paste text")),
        button("plain", act(show, "erase"), icon("#icon-trash-2"), _("Erase"), id="open-erase"),
    ]


@page_action
def choose_file(app: App) -> None:
    app.ports.outbox.choose_file()


def import_file(app: App, data: bytes | None) -> None:
    if data is None:
        app.say(sentences(_("That file could not be read."), _("Nothing was changed.")))
    elif report := _import(app, data):
        app.say(report)


class Paste(Dialog):
    """It stays open, with its text, until that has been imported."""

    name = "backup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text = ""

    def title(self) -> str:
        return _("Paste a scorebook")

    def body(self) -> Html:
        label = html("label", _("Paste all that “Copy as text” gave you."), for_="pasted")
        change = sends(on_change(Paste.set_text), "change")
        box = html("textarea", id="pasted", rows=3, autofocus=True, spellcheck="false", **change)
        go = button("primary", act(Paste.import_text), _("Import"), id="import-pasted")
        return joined((label, box, html("div.choices", go)))

    def set_text(self, text: str) -> None:
        self._text = text

    def import_text(self) -> None:
        if not self._text.strip():
            self.app.say(_("Paste the text into the box first."))
        elif report := _import(self.app, self._text.encode(errors="replace")):
            show(self.app, "scorebook")
            self.app.say(report)


class AskToErase(Dialog):
    name = "erase"
    is_question = True
    harmful_answer = "erase-yes"

    def title(self) -> str:
        return _("Erase the scorebook?")

    def body(self) -> Html:
        words = _(
            "Every round and course on this device will go, finished or not, with your streak, "
            "handicap, medals, trophies, friends, puzzles, mistakes and name. Your other settings "
            "stay. Export first to keep a copy."
        )
        choices = html(
            "div.choices",
            button("plain", act(Dialog.back), _("Cancel"), **first_answer(self)),
            export_button("erase-export"),
            button("primary.danger", act(AskToErase.erase), _("Erase"), id="erase-yes"),
        )
        return joined((html("p", words, id="erase-text"), choices))

    def erase(self) -> None:
        app = self.app
        self.back()
        app.game.erase()
        make_first_deal_clearable(app.game)
        app.store.erase_leftovers()
        app.saver.save()
        app.table_changed()
        refused = _("Erased here, but storage refused the change.")
        app.say(_("The scorebook is erased.") if app.saver.is_working else refused)


def _import(app: App, data: bytes) -> Wording:
    """Gives the report, or else says why nothing was changed."""
    game, saver = app.game, app.saver
    try:
        theirs = read_export(data)
    except BadBackup as error:
        app.say(sentences(_(error.flaw.value), _("Nothing was changed.")))
        return ""
    before, was_saving = game.save.copy(), saver.is_working
    changed = game.take_in(theirs)
    saver.save()
    if was_saving and not saver.is_working:
        game.adopt(before)
        app.say(sentences(_("There is no room to store that here."), _("Nothing was changed.")))
        return ""
    app.table_changed()
    own = [played for played in changed if played.friend is None]
    results = sum(played.has_ended for played in own)
    under_way = {played.key for played in own if not played.has_ended}
    is_taken = game.table in own and bool(
        theirs.seat and theirs.seat.played.is_same_attempt(game.table)
    )
    waits = bool(under_way - {game.table.key})
    # Worded when it is drawn, since the backup may have brought another language.
    return partial(_report, results, is_taken, waits, saver.is_working)


def _report(results: int, is_taken: bool, waits: bool, is_saved: bool) -> str:
    new = ngettext("Imported {count} new result.", "Imported {count} new results.", results)
    none = _("Imported. There were no new results.")
    return sentences(
        new.format(count=formats().number(results)) if results else none,
        _("The backup’s last round is on the table.") if is_taken else "",
        _("The backup’s unfinished rounds are waiting under New.") if waits else "",
        "" if is_saved else _("Storage is full or blocked, so keep the backup."),
    )
