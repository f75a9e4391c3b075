"""The count of puzzles solved."""

from golf.engine.addresses import PUZZLE_LEVELS
from golf.game import Game
from golf.ui.drawing.markup import Html, html
from golf.ui.text.language import _, formats


def solved_by_level(game: Game) -> Html:
    """Empty until one is solved."""
    counts = {level: game.training.counts(level) for level in PUZZLE_LEVELS}
    if not any(count.solved for count in counts.values()):
        return Html()
    rows = {
        _("Puzzles solved"): [count.solved for count in counts.values()],
        _("At the first try"): [count.first_try for count in counts.values()],
    }
    levels = (html("th", level, scope="col") for level in counts)
    body = (
        html("tr", html("th", name, scope="row"), *(html("td", formats().number(n)) for n in row))
        for name, row in rows.items()
    )
    head = html("thead", html("tr", html("th", _("Level"), scope="row"), *levels))
    caption = html("caption", html("h3", _("Your puzzles")))
    return html("table.puzzle-counts", caption, head, html("tbody", *body))
