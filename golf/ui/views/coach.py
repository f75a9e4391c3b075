"""The panel in which the coach speaks: in a review, a retry or a puzzle."""

from golf.ui.commands import Back, Command
from golf.ui.drawing.markup import Html, button, html, icon
from golf.ui.text.commentary import Comment


class ShowMe(Command): ...


class WentBack(Back):
    """The browser's own Back, as against Escape or a button that closes."""


def sheet(name: str, top: Html, close_label: str, *parts: Html | None) -> Html:
    close = button("round", Back(), icon("#icon-x"), id=f"{name}-close", aria_label=close_label)
    return html("div.coach.paper", html("div.coach-top", top, close), *parts)


def words(name: str, comment: Comment, mark: str | None = None) -> Html:
    title = html("b", comment.title, data_mark=mark) if comment.title else None
    return html("p.coach-words", title, comment.text, id=f"{name}-text")


def usable(is_usable: object) -> str | None:
    """For `aria-disabled`, which unlike `disabled` lets a button keep the focus."""
    return None if is_usable else "true"
