"""A dialog that is about one mode at a time."""

from golf.engine.rules import MODES, Mode
from golf.ui.app import App, Dialog
from golf.ui.commands import Command
from golf.ui.drawing.markup import Html, html, joined, radios, spoken
from golf.ui.text import scores
from golf.ui.text.language import _


class ChooseMode(Command):
    mode: Mode


class ByMode(Dialog):
    def __init__(self, app: App, mode: Mode | None = None) -> None:
        super().__init__(app)
        self.mode = mode or app.game.mode

    def modes(self, notes: dict[Mode, str] | None = None) -> Html:
        """A mode's note is read out after its name."""
        labels: dict[str, str] = {
            name: joined((scores.mode_name(mode), spoken(f" {notes[mode]}") if notes else None))
            for name, mode in MODES.items()
        }
        legend = spoken(_("Mode"))
        return radios("segments", legend, f"{self.name}-mode", labels, self.mode.name, ChooseMode)

    def mode_picker(self) -> Html:
        """For a dialog where the mode matters less."""
        options = (
            html("option", scores.mode_name(mode), value=name, selected=mode == self.mode)
            for name, mode in MODES.items()
        )
        name, change = f"{self.name}-mode", ChooseMode.action
        return html("select", *options, name=name, data_change=change, aria_label=_("Mode"))

    def handle(self, command: Command) -> bool:
        if isinstance(command, ChooseMode):
            self.mode = command.mode
        return isinstance(command, ChooseMode)
