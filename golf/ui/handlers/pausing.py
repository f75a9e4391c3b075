"""The P key, and a pause that outlasts a reload."""

from golf.ui.app import App
from golf.ui.commands import Command, TogglePause
from golf.ui.dialogs.simple import Pause
from golf.ui.drawing.scene import Scene


def handle(app: App, command: Command) -> bool:
    if not isinstance(command, TogglePause):
        return False
    if isinstance(app.top, Pause):
        app.back()
    elif app.activity.runs_clock and not app.game.table.is_over:
        app.show(Pause(app))
    return True


def restore(app: App, painted: Scene) -> None:
    """Pause again if the saved picture shows that this round was paused."""
    root = painted.get("root", {})
    is_same_deal = root.get("data-deal") == str(app.game.table.round.deal)
    if root.get("data-paused") is not None and is_same_deal and len(app.layers) == 1:
        app.show(Pause(app))
