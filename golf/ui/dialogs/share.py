"""What is about to be shared, with the ways of sending it."""

from golf.ui.app import App, Dialog
from golf.ui.commands import Command, CopyByHand, Say
from golf.ui.markup import Html, button, icon, joined, tag
from golf.ui.text.language import _


class CopyText(Command): ...


class SendText(Command): ...


class ShareSheet(Dialog):
    name = "share"

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self._text = text

    def title(self) -> str:
        return _("Share")

    def body(self) -> Html:
        can_share = self.app.ports.outbox.can_share
        send = button("primary", SendText(), icon("#icon-share-2"), _("Send…"), id="share-send")
        copy = button(
            "plain" if can_share else "primary",
            CopyText(),
            icon("#icon-copy"),
            _("Copy"),
            id="share-copy",
            autofocus=True,
        )
        return joined(
            (
                tag("p.preview", self._text, id="share-text"),
                tag("div.choices", copy, send if can_share else None),
            )
        )

    def handle(self, command: Command) -> bool:
        outbox = self.app.ports.outbox
        match command:
            case CopyText():
                outbox.copy(
                    self._text, Say(_("Copied. Paste it anywhere.")), CopyByHand(self._text)
                )
            case SendText():
                outbox.share(self._text, failed=CopyText())
            case _:
                return False
        return True


class Copy(Dialog):
    name = "copy"

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self._text = text
        app.focus = "copy-text"

    def title(self) -> str:
        return _("Copy this")

    def body(self) -> Html:
        label = tag(
            "label", _("This browser would not copy it for you, so here it is."), for_="copy-text"
        )
        return joined((label, tag("textarea", self._text, id="copy-text", rows=5, readonly=True)))
