"""Copy and Share."""

from golf.ui.app import App
from golf.ui.commands import Command, CopyByHand, CopyCode, Say, ShareDeal
from golf.ui.dialogs.share import Copy, ShareSheet
from golf.ui.text.language import _


def handle(app: App, command: Command) -> bool:
    game, outbox = app.game, app.ports.outbox
    match command:
        case CopyCode():
            outbox.copy(game.link.code, Say(_("Code copied.")), CopyByHand(game.link.code))
        case ShareDeal():
            app.show(ShareSheet(app, app.ports.history.full_link(game.link.address)))
        case CopyByHand(text):
            app.show(Copy(app, text))
        case _:
            return False
    return True
