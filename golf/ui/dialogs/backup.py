"""Why and how to keep a copy of the scorebook."""

from golf.ui.app import App, Dialog
from golf.ui.commands import Export, SendExport
from golf.ui.markup import Html, button, icon, joined, tag
from golf.ui.text.language import _


def export_button(name: str) -> Html:
    return button("plain", Export(), icon("#icon-download"), _("Export"), id=name)


def send_button(app: App) -> Html | None:
    """On a phone, a download is easily lost."""
    if not app.ports.outbox.can_share_files:
        return None
    return button("plain", SendExport(), icon("#icon-share-2"), _("Send a copy"))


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
        choices = tag("div.choices", export_button("backup-export"), send_button(self.app))
        return joined((tag("p", why), tag("p", install), choices))
