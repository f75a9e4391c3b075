"""Opens the activities that teach, and opens them again from a bookmark."""

from contextlib import suppress

from golf.engine.addresses import PuzzleCode, read_address
from golf.engine.deal import NINE_DIGITS
from golf.game.results import is_hidden, result_named
from golf.ui.activities.puzzle import Solving
from golf.ui.activities.retry import Retrying
from golf.ui.activities.review import Reviewing
from golf.ui.app import App
from golf.ui.commands import Command, OpenPuzzle, OpenReview, WatchRival
from golf.ui.dialogs.puzzles import AnotherPuzzle, RetryMistakes
from golf.ui.text.language import _


def handle(app: App, command: Command) -> bool:
    match command:
        case OpenReview(key):
            _review(app, key)
        case WatchRival(key):
            if reviewing := _review(app, key):
                reviewing.watch_rival()
        case OpenPuzzle(text) if isinstance(code := read_address(text), PuzzleCode):
            _puzzle(app, code)
        case AnotherPuzzle(level):
            _puzzle(app, PuzzleCode(level, app.ports.clock.pick(NINE_DIGITS)))
        case RetryMistakes() if mistakes := app.game.training.mistakes():
            app.back_to_table()
            app.begin(Retrying(app, mistakes))
        case _:
            return False
    return True


def bookmark(app: App) -> str:
    """Names the review or puzzle that is open, and the place in it."""
    for activity in reversed(app.activities):
        if isinstance(activity, Reviewing):
            line, place, looks_ahead = activity.viewpoint
            return f"review {activity.key} {line} {place} {looks_ahead:d}"
        if isinstance(activity, Solving):
            return f"puzzle {activity.code.code} {activity.was_shown:d} {activity.moves}"
    return ""


def reopen(app: App, wanted: str, is_reload: bool = False) -> None:
    """A reload has opened a puzzle from its address already, but without its moves."""
    words = wanted.split(" ")
    if words[:2] == bookmark(app).split(" ")[:2] and not is_reload:
        return
    with suppress(ValueError):  # another release may have written it
        match words:
            case ["review", key, line, place, looks_ahead]:
                viewpoint = line, int(place), looks_ahead == "1"
                if reviewing := _review(app, key):
                    reviewing.return_to(*viewpoint)
            case ["puzzle", text, was_shown, moves]:
                if isinstance(code := read_address(text), PuzzleCode):
                    if is_reload:
                        app.back_to_table()
                    app.begin(Solving(app, code, moves, was_shown == "1"))


def _review(app: App, key: str) -> Reviewing | None:
    game = app.game
    try:
        result = result_named(game, key)
    except KeyError:
        result = None
    played = result and not is_hidden(game, result.deal) and result.round
    if not (result and played):
        app.say(_("That round’s moves were not kept, so it cannot be reviewed."))
        return None
    app.back_to_table()
    reviewing = Reviewing(app, result, played)
    app.begin(reviewing)
    return reviewing


def _puzzle(app: App, code: PuzzleCode) -> None:
    app.back_to_table()
    app.begin(Solving(app, code))
