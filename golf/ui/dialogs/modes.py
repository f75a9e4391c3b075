"""A dialog that is about one mode at a time."""

from golf.engine.rules import MODES, Mode
from golf.ui.app import App, Dialog
from golf.ui.commands import Command
from golf.ui.markup import Html, radios, spoken
from golf.ui.text import scores
from golf.ui.text.language import _


class ChooseMode(Command):
    mode: Mode


class ByMode(Dialog):
    def __init__(self, app: App, mode: Mode | None = None) -> None:
        super().__init__(app)
        self.mode = mode or app.game.mode

    def modes(self) -> Html:
        labels = {name: scores.mode_name(mode) for name, mode in MODES.items()}
        legend = spoken(_("Mode"))
        return radios("segments", legend, f"{self.name}-mode", labels, self.mode.name, ChooseMode)

    def handle(self, command: Command) -> bool:
        if isinstance(command, ChooseMode):
            self.mode = command.mode
        return isinstance(command, ChooseMode)
