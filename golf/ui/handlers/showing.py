"""Opens dialogs."""

from collections.abc import Callable
from functools import partial

from golf.ui.app import App, Dialog
from golf.ui.commands import Command, Show, ShowCard
from golf.ui.dialogs.chooser import Chooser
from golf.ui.dialogs.daily import Today
from golf.ui.dialogs.keeping import Backup
from golf.ui.dialogs.puzzles import PuzzleList
from golf.ui.dialogs.scorebook import ScorebookSheet
from golf.ui.dialogs.scorecard import CourseCard
from golf.ui.dialogs.settings import SettingsSheet
from golf.ui.dialogs.simple import FromTemplate, Pause
from golf.ui.dialogs.warnings import AskToErase, NotSaving

# What `data-action="show"` can open.
DIALOGS: dict[str, Callable[[App], Dialog]] = {
    "backup": Backup,
    "chooser": Chooser,
    "course": CourseCard,
    "daily": Today,
    "erase": AskToErase,
    "help": partial(FromTemplate, name="help"),
    "paused": Pause,
    "puzzles": PuzzleList,
    "scorebook": ScorebookSheet,
    "settings": SettingsSheet,
    "shortcuts": partial(FromTemplate, name="shortcuts"),
    "unsaved": NotSaving,
}


def handle(app: App, command: Command) -> bool:
    match command:
        case Show(name):
            app.show(DIALOGS[name](app))
        case ShowCard(key):
            app.show(CourseCard(app, key))
        case _:
            return False
    return True
