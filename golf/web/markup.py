"""Builds HTML in which every plain string is text."""

from collections.abc import Iterable


class Html(str):
    """Markup that was made here, and so is not escaped again."""


Child = str | int | None


def tag(name: str, *children: Child, **attributes: str | float | bool | None) -> Html:
    """`name` may carry classes, as "p.note". An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    opening = f'{name} class="{" ".join(classes)}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else _escaped(value)
            opening += f' {key.replace("_", "-")}="{text}"'
    return Html(f"<{opening}>{joined(children)}</{name}>")


def joined(children: Iterable[Child]) -> Html:
    parts = [c if isinstance(c, Html) else _escaped(c) for c in children if c is not None]
    return Html("".join(parts))


def icon(reference: str) -> Html:
    return tag("svg.icon", tag("use", href=reference), aria_hidden="true")


def unseen(text: str) -> Html:
    """Text for screen readers alone."""
    return tag("span.unseen", text)


def button(kind: str, action: str, *children: Child, value: str | None = None) -> Html:
    return tag(f"button.{kind}", *children, type="button", data_action=action, data_value=value)


def _escaped(value: object) -> str:
    text = str(value).replace("&", "&amp;")
    return text.replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
