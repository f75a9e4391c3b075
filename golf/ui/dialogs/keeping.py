"""Why and how to keep a copy of the scorebook, and how to paste one back."""

from golf.ui.app import App, Dialog
from golf.ui.commands import Command, Export, Import, SendExport, Show
from golf.ui.drawing.markup import Html, button, html, icon, joined
from golf.ui.text.language import _


class CopyExport(Command): ...


class OpenPaste(Command): ...


class SetPasted(Command):
    text: str


class ImportPasted(Command): ...


def export_button(name: str) -> Html:
    return button("plain", Export(), icon("#icon-download"), _("Export"), id=name)


def send_button(app: App) -> Html | None:
    """On a phone, a download is easily lost."""
    if not app.ports.outbox.can_share_files:
        return None
    return button("plain", SendExport(), icon("#icon-share-2"), _("Send a copy"))


def copy_button() -> Html:
    """A browser inside another app can neither save a file nor share one."""
    return button("plain", CopyExport(), icon("#icon-copy"), _("Copy as text"))


def paste_button() -> Html:
    return button("plain", OpenPaste(), icon("#icon-clipboard-paste"), _("Paste text"))


class Backup(Dialog):
    name = "backup"

    def title(self) -> str:
        return _("Keep your scorebook safe")

    def body(self) -> Html:
        why = _(
            "There is no account, so your results and your streak are only in this browser, "
            "which may clear them. An export keeps them in a file."
        )
        install = _(
            "Adding the game to your home screen protects them too. On an iPhone or iPad that "
            "copy starts empty, so export first and import there."
        )
        ways = export_button("backup-export"), send_button(self.app), copy_button()
        return joined((html("p", why), html("p", install), html("div.choices", *ways)))


class Paste(Dialog):
    """It leads back to the scorebook, which takes the text as it would a file."""

    name = "backup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text = ""

    def title(self) -> str:
        return _("Paste a scorebook")

    def body(self) -> Html:
        label = html("label", _("Paste all that “Copy as text” gave you."), for_="pasted")
        box = html(
            "textarea",
            id="pasted",
            rows=5,
            data_change=SetPasted.action,
            autofocus=True,
            spellcheck="false",
        )
        go = button("primary", ImportPasted(), _("Import"), id="import-pasted")
        return joined((label, box, html("div.choices", go)))

    def handle(self, command: Command) -> bool:
        match command:
            case SetPasted(text):
                self._text = text
            case ImportPasted() if not self._text.strip():
                self.app.say(_("Paste the text into the box first."))
            case ImportPasted():
                self.app.send(Show("scorebook"))
                self.app.send(Import(self._text.encode(errors="replace")))
            case _:
                return False
        return True
