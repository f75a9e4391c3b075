"""The panel beside a puzzle."""

from golf.engine.round import Round
from golf.ui.commands import AcceptOffer, AskHint, Command, Show, Undo
from golf.ui.drawing.markup import Html, button, html, icon, joined
from golf.ui.text import puzzles
from golf.ui.text.commentary import Comment
from golf.ui.text.language import _
from golf.ui.views import coach


class StartPuzzleAgain(Command): ...


class NextPuzzle(Command): ...


class CopyPuzzleLink(Command): ...


def panel(level: int, comment: Comment, choices: list[Html]) -> Html:
    label = _("Copy a link to this puzzle")
    copy = button("round", CopyPuzzleLink(), icon("#icon-link"), aria_label=label)
    return coach.sheet(
        "puzzle",
        joined((html("h2", puzzles.level_name(level)), copy)),
        _("Close the puzzle"),
        coach.words("puzzle", comment),
        html("div.coach-choices", *choices),
    )


def when_solved(finishes_the_day: bool) -> list[Html]:
    if finishes_the_day:
        return [
            button("plain", NextPuzzle(), _("Next puzzle"), id="puzzle-list"),
            button("primary", Show("daily"), _("See your day"), id="puzzle-onward"),
        ]
    return [
        button("plain", Show("puzzles"), _("All puzzles"), id="puzzle-list"),
        button("primary", NextPuzzle(), _("Next puzzle"), id="puzzle-onward"),
    ]


def while_unsolved(played: Round, offer: str | None, can_hint: bool) -> list[Html]:
    """`offer` is the label of a hint's offer to undo, which takes the place of Undo."""
    undo = (AcceptOffer(), offer) if offer else (Undo(), _("Undo"))
    has_moved = coach.usable(played.moves)
    return [
        button("plain", *undo, id="puzzle-undo", aria_disabled=has_moved),
        button(
            "plain", AskHint(), _("Hint"), id="puzzle-hint", aria_disabled=coach.usable(can_hint)
        ),
        button("plain", coach.ShowMe(), _("Show me"), id="puzzle-show"),
        button(
            "primary" if played.is_over and played.moves else "plain",
            StartPuzzleAgain(),
            _("Try again") if played.is_over else _("Start again"),
            id="puzzle-onward",
            aria_disabled=has_moved,
        ),
    ]
