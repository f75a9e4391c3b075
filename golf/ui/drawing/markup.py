"""Builds HTML in which every plain string is text."""

from collections.abc import Iterable
from html import escape

from golf.engine.rules import Mode
from golf.ui.commands import Command


class Html(str):
    """Markup that was made here, and so is not escaped again."""


Child = str | int | None
Value = str | float | bool | None


def html(name: str, /, *children: Child, **attributes: Value) -> Html:
    """`name` may carry classes, as "p.note". An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    opening = f'{name} class="{" ".join(classes)}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            written = "" if value is True else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{written}"'
    return Html(f"<{opening}>" if name == "input" else f"<{opening}>{joined(children)}</{name}>")


def joined(children: Iterable[Child]) -> Html:
    parts = [c if isinstance(c, Html) else escape(str(c)) for c in children if c is not None]
    return Html("".join(parts))


def icon(reference: str) -> Html:
    return html("svg.icon", html("use", href=reference), aria_hidden="true")


def spoken(text: str) -> Html:
    """Text for screen readers alone."""
    return html("span.spoken", text)


def sends(command: Command) -> dict[str, Value]:
    """The attributes by which a click sends a command."""
    [value] = vars(command).values() or [None]
    written = value.name if isinstance(value, Mode) else None if value is None else str(value)
    return {"data_action": command.action, "data_value": written}


def button(kind: str, command: Command, *children: Child, **attributes: Value) -> Html:
    return html(f"button.{kind}", *children, type="button", **sends(command), **attributes)


def field(kind: str, change: type[Command], about: str | None = None, **attributes: Value) -> Html:
    """An input. A change sends the command with `about`, if there is one, and the new value."""
    return html("input", type=kind, data_change=change.action, data_value=about, **attributes)


def radios(
    kind: str,
    legend: Child,
    name: str,
    labels: dict[str, str],
    chosen: str,
    change: type[Command],
    about: str | None = None,
) -> Html:
    choices = (
        html(
            "label",
            field("radio", change, about, name=name, value=value, checked=value == chosen),
            html("span", label),
        )
        for value, label in labels.items()
    )
    return html(f"fieldset.{kind}", html("legend", legend), *choices)


def fold(title: Child, content: Html, is_open: bool, toggle: Command, **attributes: Value) -> Html:
    summary = html("summary", title, **sends(toggle), **attributes)
    return html("details", summary, content, open=is_open)
