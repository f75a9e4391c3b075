"""Import and erase."""

from golf.records.merge import Plan, plan_import
from golf.records.transfer import BadFile, read_export
from golf.ui.app import App
from golf.ui.commands import (
    ChooseFile,
    Command,
    DealtUnasked,
    Erase,
    Import,
)
from golf.ui.dialogs.simple import Question
from golf.ui.text import saves
from golf.ui.text.cards import sentences
from golf.ui.text.language import _


def handle(app: App, command: Command) -> bool:
    match command:
        case ChooseFile():
            app.say("")
            app.ports.outbox.choose_file()
        case Import(data):
            _import(app, data)
        case Erase():
            _erase(app)
        case _:
            return False
    return True


def _import(app: App, data: bytes | None) -> None:
    if data is None:
        app.say(sentences(_("That file could not be read."), _("Nothing was changed.")))
        return
    try:
        theirs = read_export(data)
    except BadFile as error:
        app.say(saves.file_refusal(error))
        return

    def plan() -> Plan:  # made again after a question, since a par may have arrived meanwhile
        return plan_import(app.game.state, theirs)

    if not (first := plan()).asks:
        _take(app, first, False)
        return
    title, lines, keep, take = saves.import_question(first)
    app.show(
        Question(
            app,
            title,
            lines,
            take,
            lambda: _take(app, plan(), True),
            keep,
            lambda: _take(app, plan(), False),
        )
    )


def _take(app: App, plan: Plan, take_theirs: bool) -> None:
    imported = plan.outcome(take_theirs)
    if app.saver.is_working and not app.saver.try_to_store(imported.state):
        app.say(saves.no_room())
        return
    app.game.replace_state(lambda mine: imported.state)
    app.table_changed()
    if imported.state.table is None:
        app.send(DealtUnasked())
    unsaved = "" if app.saver.is_working else _("Storage is full or blocked, so keep the file.")
    app.say(sentences(saves.import_report(imported), unsaved))


def _erase(app: App) -> None:
    app.back()
    app.game.erase()
    app.store.discard_set_aside()
    app.saver.save(None)
    app.table_changed()
    app.send(DealtUnasked())
    refused = _("Erased here, but storage refused the change.")
    app.say(_("The scorebook is erased.") if app.saver.is_working else refused)
