"""What the page says and does when a card is moved by hand, in whichever activity."""

from golf.engine.round import Round
from golf.engine.rules import DRAW, legal_moves
from golf.records.attempt import Reason, Refusal
from golf.ui.activities import feedback
from golf.ui.app import App
from golf.ui.commands import Command, Draw, DropElsewhere, Move
from golf.ui.text import cards, refusals
from golf.ui.text.language import _


def move_in(command: Command, played: Round) -> str | None:
    """The move that a command asks for, if any.

    An illegal card counts wherever it is dropped, so that the refusal can say why it does not fit.
    """
    match command:
        case Move(move):
            return move
        case Draw():
            return DRAW
        case DropElsewhere(move) if move not in legal_moves(played.position, played.mode):
            return move
    return None


def explain_refusal(app: App, refusal: Refusal, played: Round, move: str | None = None) -> None:
    card = played.position.card_for(move) if move else None
    if card and refusal.reason is Reason.NOT_NEIGHBOURS:
        app.motion.shake(card)
        app.say(refusals.misfit(card, played))
    else:
        app.say(refusals.refusal(refusal.reason))
    feedback.give(app, "refusal")


def report_move(app: App, played: Round) -> None:
    """The end of a round is for its activity to announce."""
    if not played.is_over:
        app.announce(cards.sentences(cards.move_report(played), cards.prospects(played)))
    if played.strokes:
        feedback.give(app, "draw" if played.moves[-1] == DRAW else "play")
    else:
        celebrate(app, "clear")


def report_undo(app: App, played: Round, message: str = "") -> None:
    app.say(message, cards.sentences(message or _("Undone."), cards.table_report(played)))
    feedback.give(app, "draw")


def celebrate(app: App, kind: str) -> None:
    app.motion.celebrate(kind)
    feedback.give(app, "triumph")
