"""What is on the table, as words that a history entry keeps for a reload, Back and Forward."""

from contextlib import suppress

from golf.engine.addresses import PuzzleCode, read_address
from golf.engine.codes import read_code
from golf.engine.round import Round
from golf.engine.rules import MODES
from golf.game.training import read_mistake
from golf.ui.core.app import App
from golf.ui.lesson.lesson import begin_lesson
from golf.ui.puzzles.solving import Solving
from golf.ui.review.practice import Practice
from golf.ui.review.retry import Retrying
from golf.ui.review.review import begin_review
from golf.ui.table import dealing


def round_mark(app: App) -> str:
    """The link is for a round with no move yet, which is not in the book."""
    played = app.game.table
    return f"{played.key} {played.link.address} {app.game.seat.is_paused:d}"


def return_to_round(app: App, mark: str) -> None:
    game = app.game
    with suppress(ValueError):  # a tab that does not own the save names no round
        key, address, is_paused = mark.split(" ")
        if (played := game.book.named(key)) and played.can_take_the_table:
            game.resume(played)
        else:
            game.open(read_code(address))
        if is_paused == "1" and not game.table.has_ended:
            game.set_paused(True)
        dealing.arrive(app)


def bookmark(app: App) -> str:
    """A line for each open activity, from the bottom. Of a run of puzzles, only the last."""
    lines = [each.bookmark for each in app.activities if each.bookmark]
    return "\n".join({line.split(" ")[0]: line for line in lines}.values())


def reopen(app: App, wanted: str, is_reload: bool = False) -> None:
    """A reload has opened a puzzle from its address already, but without its moves."""
    if is_reload and wanted.startswith("puzzle"):
        app.back_to_table()
    with suppress(ValueError, LookupError):  # another release may have written it
        for line in wanted.splitlines():
            words = line.split(" ")
            if all(words[:2] != each.bookmark.split(" ")[:2] for each in app.activities):
                _begin(app, words)


def _begin(app: App, words: list[str]) -> None:
    is_hidden = app.game.is_hidden  # a Challenge on those cards may have begun since
    match words:
        case ["review", key, rivals_key, line, place, looks_ahead]:
            viewpoint = line, int(place), looks_ahead == "1"
            if reviewing := begin_review(app, key, rivals_key):
                reviewing.return_to(*viewpoint)
        case ["practice", deal, mode, moves] if not is_hidden(int(deal)):
            app.begin(Practice(app, Round.of(int(deal), MODES[mode], moves)))
        case ["retry", number, *lines]:
            mistakes = [read_mistake(line) for line in lines]
            if not any(is_hidden(each.deal) for each in mistakes):
                app.begin(Retrying(app, mistakes, int(number)))
        case ["puzzle", text, was_shown, moves]:
            if isinstance(code := read_address(text), PuzzleCode):
                app.begin(Solving(app, code, moves, was_shown == "1"))
        case ["lesson", step]:
            begin_lesson(app, int(step)).present()
