"""What is about to be shared, with the ways of sending it."""

from collections.abc import Callable

from golf.engine.addresses import LONGEST_NAME
from golf.engine.codes import Link
from golf.records.beat import Beat
from golf.ui.app import App, Dialog
from golf.ui.commands import Command, CopyByHand, Say, SetSetting
from golf.ui.drawing.markup import Html, button, field, html, icon, joined
from golf.ui.text import posts, scores
from golf.ui.text.language import _


def name_field(typed: str) -> Html:
    control = field(
        "text",
        SetSetting,
        "name",
        name="name",
        value=typed,
        maxlength=LONGEST_NAME,
        autocomplete="nickname",
    )
    note = html(
        "small", _("Optional. It goes in the links that you send, so that friends can keep score.")
    )
    return html("label.name-field", _("Your name"), control, note)


class CopyText(Command): ...


class CopyCode(Command): ...


class SendText(Command): ...


class ShareSheet(Dialog):
    name = "share"

    def __init__(self, app: App, link: Link, post: Callable[[], posts.Post] | None = None) -> None:
        """With no post, just the link is shared."""
        super().__init__(app)
        self._link, self._post = link, post
        self._asks_name = bool(link.beat) and app.game.settings.name is None

    def title(self) -> str:
        if self._post:
            return _("Share")
        link = self._link
        return scores.course_code(link) if link.is_course else scores.deal_name(link.number)

    def body(self) -> Html:
        can_share = self.app.ports.outbox.can_share
        kind = "plain" if can_share else "primary"
        label = _("Copy") if self._post else _("Copy link")
        copy = button(kind, CopyText(), icon("#icon-copy"), label, id="share-copy", autofocus=True)
        code = button("plain", CopyCode(), _("Copy code"), id="copy-code")
        send = button("primary", SendText(), icon("#icon-share-2"), _("Send…"), id="share-send")
        return joined(
            (
                html("p.preview", self._text(), id="share-text", translate="no"),
                self._key(),
                name_field(self.game.settings.name or "") if self._asks_name else None,
                html(
                    "div.choices", None if self._post else code, copy, send if can_share else None
                ),
            )
        )

    def handle(self, command: Command) -> bool:
        outbox = self.app.ports.outbox
        match command:
            case CopyText():
                text = self._sending()
                outbox.copy(text, Say(_("Copied. Paste it anywhere.")), CopyByHand(text))
            case CopyCode():
                outbox.copy(self._link.code, Say(_("Code copied.")), CopyByHand(self._link.code))
            case SendText():
                outbox.share(self._sending(), failed=CopyText())
            case _:
                return False
        return True

    def _key(self) -> Html | None:
        if self._post is None:
            return html("p.note", _("The link or the code gives the same cards on any device."))
        _lines, meaning, key = self._post()
        return html("p.note", meaning, html("span.key", key), id="share-key") if key else None

    def _text(self) -> str:
        address = self.game.rivals.signed(self._link)
        link = self.app.ports.history.full_link(address.fragment)
        if self._post is None:
            return link
        is_challenge = bool(address.link.beat)
        is_answer = is_challenge and bool(
            Beat.of(address.link, address.link.mode or self.game.mode).answered
        )
        last = posts.invitation(link, is_challenge, is_answer)
        return "\n".join(filter(None, [*self._post().lines, posts.rematch(address.first), last]))

    def _sending(self) -> str:
        if self._asks_name:  # an empty answer is an answer too
            self.game.change_setting("name", self.game.settings.name or "")
        self.game.rivals.note_sent(self._link)
        return self._text()


class Copy(Dialog):
    name = "copy"

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self._text = text
        app.focus.go_to("copy-text")

    def title(self) -> str:
        return _("Copy this")

    def body(self) -> Html:
        label = html(
            "label", _("This browser would not copy it for you, so here it is."), for_="copy-text"
        )
        return joined((label, html("textarea", self._text, id="copy-text", rows=5, readonly=True)))
