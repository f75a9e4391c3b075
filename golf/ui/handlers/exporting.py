"""The ways for a scorebook to leave the page: as a file, through the share sheet, or as text."""

from golf.records.transfer import write_export
from golf.ui.app import App
from golf.ui.commands import Command, CopyByHand, Export, Say, SendExport
from golf.ui.dialogs.keeping import CopyExport, OpenPaste, Paste
from golf.ui.text.language import _

# Android's clipboard goes through a shared 1 MB buffer, at two bytes a letter. This fills half.
LONGEST_TEXT = 250_000


def handle(app: App, command: Command) -> bool:
    match command:
        case Export():
            _download(app)
        case SendExport():
            _share(app)
        case CopyExport():
            _copy(app)
        case OpenPaste():
            app.show(Paste(app))
        case _:
            return False
    return True


def _download(app: App) -> None:
    """A browser never says whether it saved the file, so the notice offers another way."""
    name = _file_name(app)
    app.ports.outbox.download(name, _export(app))
    _protect_storage(app)
    words = _("Look for {file} in your downloads. If it is missing, copy the scorebook as text.")
    app.say(words.format(file=name))


def _share(app: App) -> None:
    done = Say(_("Your scorebook was handed to the app that you chose."))
    app.ports.outbox.share_file(_file_name(app), _export(app), done, failed=Export())
    _protect_storage(app)


def _copy(app: App) -> None:
    text = _export(app)
    if len(text) > LONGEST_TEXT:
        app.say(_("Your scorebook is too large to copy as text. Export it as a file instead."))
        return
    done = Say(_("Copied. Paste it into a note, or into the scorebook in another browser."))
    app.ports.outbox.copy(text, done, failed=CopyByHand(text))
    _protect_storage(app)


def _export(app: App) -> str:
    app.game.note_backup()
    app.game.book.read_all()  # which may set a damaged page aside
    return write_export(app.game.state, app.store.set_aside())


def _file_name(app: App) -> str:
    return f"golf-solitaire-{app.ports.clock.today()}.json"


def _protect_storage(app: App) -> None:
    """Asked on export, since Firefox shows a prompt, which makes sense to the player now."""
    app.ports.storage.ask_to_persist()
