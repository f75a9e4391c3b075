"""Why a move was not made, in a way that teaches the rule."""

from golf.engine.cards import ACE, KING, Card
from golf.engine.round import Round
from golf.engine.rules import neighbours
from golf.records.attempt import Reason
from golf.ui.text.card_names import card_name, rank_name
from golf.ui.text.language import _


def refusal(reason: Reason) -> str:
    return {
        Reason.ROUND_OVER: _("This round is over."),
        Reason.COLUMN_EMPTY: _("That column is already clear."),
        Reason.STOCK_EMPTY: _("The stock is empty, but a card can still be played."),
        Reason.CARD_PLAYABLE: _("A card can be played. Draw again if you mean it."),
        Reason.NO_ASSISTS: _("Challenge has no hints, undo or redo: every move stands."),
        Reason.NOTHING_TO_UNDO: _("There is nothing to undo."),
        Reason.NOTHING_TO_REDO: _("There is nothing to redo."),
    }[reason]


def misfit(card: Card, played: Round) -> str:
    top = played.position.top.rank
    low, *high = map(rank_name, neighbours(top, played.mode.wraps))
    if {card.rank, top} == {ACE, KING}:
        words = _("Aces and Kings follow each other only in Relaxed. Here the {top} takes a {low}.")
    elif high:
        words = _("The {card} does not fit. Only {low} or {high} goes on the {top}.")
    else:
        words = _("The {card} does not fit. Only a {low} goes on the {top}.")
    return words.format(
        card=card_name(card), top=rank_name(top), low=low, high=high[0] if high else low
    )
