"""A hint in words."""

from golf.analysis.hints import Hint
from golf.engine.rules import DRAW, Position
from golf.ui.text.cards import card_name
from golf.ui.text.language import _, ngettext


def advice(hint: Hint, position: Position) -> str:
    """The stock's next card is never named."""
    card = position.card_for(hint.move)
    if hint.move == DRAW or card is None:
        if hint.could_play:
            return _("Draw: playing now would cost you later.")
        return _("Draw: no card can be played.")
    if hint.chain > 1:
        words = ngettext(
            "Play the {card}: {count} more card can follow it.",
            "Play the {card}: {count} more cards can follow it.",
            hint.chain - 1,
        )
    else:
        words = _("Play the {card}, then draw.") if position.stock else _("Play the {card}.")
    return words.format(card=card_name(card), count=hint.chain - 1)


def lost_clear(best: int) -> str:
    words = ngettext(
        "The table can no longer be cleared: at best {count} card will be left.",
        "The table can no longer be cleared: at best {count} cards will be left.",
        best,
    )
    return words.format(count=best)


def undo_offer(count: int) -> str:
    return ngettext("Undo {count} move", "Undo {count} moves", count).format(count=count)


def undone(count: int) -> str:
    words = ngettext(
        "Went back {count} move. The table can be cleared again.",
        "Went back {count} moves. The table can be cleared again.",
        count,
    )
    return words.format(count=count)
