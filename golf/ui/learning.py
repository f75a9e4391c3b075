"""Opens the lesson."""

from golf.ui.app import App
from golf.ui.commands import Command


def handle(app: App, command: Command) -> bool:
    return False
