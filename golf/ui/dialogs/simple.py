"""Dialogs that keep next to no state."""

from collections.abc import Callable

from golf.ui.app import App, Dialog
from golf.ui.commands import Back, Command
from golf.ui.drawing.markup import Html, Value, button, html, icon, joined
from golf.ui.text import scores
from golf.ui.text.language import _


def first_answer(dialog: Dialog) -> dict[str, Value]:
    """For the button that has the focus first, and is read out with the text."""
    return {"autofocus": True, "aria_describedby": f"{dialog.name}-text"}


class FromTemplate(Dialog):
    """One whose words are all in its template."""

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self.name = name


class Pause(Dialog):
    """Every dialog stops the timer, and this one does nothing else."""

    name = "paused"

    def title(self) -> str:
        return _("Paused")

    def body(self) -> Html:
        time = html("p.paused-time", scores.clock(self.game.milliseconds))
        resume = button(
            "primary", Back(), icon("#icon-play"), _("Resume"), id="resume", autofocus=True
        )
        return joined((time, resume))


class Answer(Command):
    agrees: bool


class Question(Dialog):
    """Asks before something that cannot be taken back. Closing it does neither thing."""

    name = "confirm"
    is_question = True
    harmful_answer = "confirm-yes"

    def __init__(
        self,
        app: App,
        title: str,
        lines: list[str],
        yes: str,
        agreed: Callable[[], None],
        no: str = "",
        declined: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._lines = title, lines
        self._labels = {False: no or _("Keep playing"), True: yes}
        self._actions = {False: declined or app.close_dialogs, True: agreed}

    def title(self) -> str:
        return self._title

    def body(self) -> Html:
        choices = html(
            "div.choices",
            button(
                "plain", Answer(False), self._labels[False], id="confirm-no", **first_answer(self)
            ),
            button("primary", Answer(True), self._labels[True], id="confirm-yes"),
        )
        return joined(
            (html("div", *(html("p", line) for line in self._lines), id="confirm-text"), choices)
        )

    def handle(self, command: Command) -> bool:
        if isinstance(command, Answer):
            self.app.back()
            self._actions[command.agrees]()
        return isinstance(command, Answer)
