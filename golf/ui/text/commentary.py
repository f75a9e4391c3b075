"""What the review says at each point of a round."""

from typing import NamedTuple

from golf.analysis.coach import Advice, BestMove
from golf.analysis.study import Study
from golf.engine.round import Round
from golf.engine.rules import DRAW, Position
from golf.ui.text import reasons, scores
from golf.ui.text.cards import card_name, sentences
from golf.ui.text.language import _, formats, ngettext


class Comment(NamedTuple):
    title: str
    text: str = ""

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.text}".strip()


def summary(played: Round, studied: Study | None) -> Comment:
    title = _("Your score: {score}").format(score=played.strokes)
    if studied is None:
        return Comment(title, _("Checking your moves…"))
    best = _("Best possible: {score}").format(score=studied.review.reachable[0])
    title = scores.facts(title, best)
    if studied.mistakes is None:
        return Comment(title, _("Checking your moves…"))
    luck = studied.cost(*studied.unlucky)
    unlucky = ngettext("Bad luck cost you {count} card.", "Bad luck cost you {count} cards.", luck)
    return Comment(
        title,
        sentences(
            "" if played.is_over else _("You left this round unfinished."),
            _cost_of_mistakes(studied, list(studied.mistakes)),
            unlucky.format(count=luck) if luck else "",
            _best_move_named(played, studied.best.at) if studied.best else "",
        ),
    )


def on_move(shown: Round, studied: Study | None, is_last: bool) -> Comment:
    """About the latest move of `shown`."""
    title = move_name(shown, len(shown.moves) - 1)
    if shown.is_over:
        ending = scores.cards_left(shown.strokes) if shown.strokes else _("The table is clear.")
        return Comment(title, sentences(_("The round ends here."), ending))
    outlook = _outlook(studied.review.reachable[len(shown.moves)]) if studied else ""
    return Comment(title, sentences(outlook, _("The round was left here.") * is_last))


def move_name(played: Round, at: int) -> str:
    drew = played.moves[at] == DRAW
    words = _("Move {move}: drew the {card}") if drew else _("Move {move}: played the {card}")
    return words.format(move=at + 1, card=card_name(played.positions[at + 1].top))


def on_marked(studied: Study, at: int, with_hindsight: bool) -> Comment:
    """About a move to come that cost cards, or was the best."""
    if studied.mistakes is None:
        return _unjudged(studied, at)
    if at in studied.mistakes:
        return _mistake(studied, at, studied.mistakes[at])
    if studied.best and at == studied.best.at:
        return _best_move(studied.round, studied.best)
    return _hindsight(studied, at) if with_hindsight else _bad_luck(studied, at)


def what_you_did(position: Position, move: str) -> str:
    card = reasons.card_of(position, move)
    return _("You played the {card}.").format(card=card) if card else _("You drew a card.")


def better_move(advice: Advice, position: Position, played: str) -> str:
    card = reasons.card_of(position, advice.move)
    words = _("Playing the {card} was better.") if card else _("Drawing was better.")
    return sentences(words.format(card=card), reasons.why(advice, position, played))


def chain_spelled(chain: str) -> str:
    """What the numbers on the cards show, for a screen reader."""
    if not chain:
        return ""
    words = ngettext("Column {columns}.", "In order, columns {columns}.", len(chain))
    return words.format(columns=formats().listed(list(chain)))


def _unjudged(studied: Study, at: int) -> Comment:
    title = ngettext(
        "Move {move} cost {count} card", "Move {move} cost {count} cards", studied.cost(at)
    )
    return Comment(title.format(move=at + 1, count=studied.cost(at)), _("Checking your moves…"))


def _mistake(studied: Study, at: int, advice: Advice) -> Comment:
    position, move, cost = studied.round.positions[at], studied.round.moves[at], studied.cost(at)
    title = ngettext(
        "Move {move}: a mistake that cost {count} card",
        "Move {move}: a mistake that cost {count} cards",
        cost,
    )
    text = sentences(what_you_did(position, move), better_move(advice, position, move))
    return Comment(title.format(move=at + 1, count=cost), text)


def _bad_luck(studied: Study, at: int) -> Comment:
    position, move, cost = studied.round.positions[at], studied.round.moves[at], studied.cost(at)
    fine = ngettext(
        "That was fine on what you could see. The order of the stock made it cost {count} card.",
        "That was fine on what you could see. The order of the stock made it cost {count} cards.",
        cost,
    )
    title = _("Move {move}: bad luck").format(move=at + 1)
    return Comment(title, sentences(what_you_did(position, move), fine.format(count=cost)))


def _hindsight(studied: Study, at: int) -> Comment:
    card = reasons.card_of(studied.round.positions[at], studied.hindsight[at][:1] or DRAW)
    if card:
        words = _("Someone who knew the order of the stock would have played the {card}.")
    else:
        words = _("Someone who knew the order of the stock would have drawn.")
    title = _("Move {move}: with hindsight").format(move=at + 1)
    return Comment(title, sentences(words.format(card=card), _("You could not have known.")))


def _best_move(played: Round, best: BestMove) -> Comment:
    # Translators: {saving} is a number of cards with one decimal, such as 0.6.
    lead = _("On average, the next best move makes your score worse by {saving}.")
    return Comment(
        _("Move {move}: your best move").format(move=best.at + 1),
        sentences(
            what_you_did(played.positions[best.at], played.moves[best.at]),
            lead.format(saving=formats().number(best.saving, 1)),
        ),
    )


def _cost_of_mistakes(studied: Study, moves: list[int]) -> str:
    if not moves:
        return _("You made no mistake that cost you a card.")
    cost = studied.cost(*moves)
    one = ngettext(
        "One mistake cost you {count} card.", "One mistake cost you {count} cards.", cost
    )
    many = ngettext("Mistakes cost you {count} card.", "Mistakes cost you {count} cards.", cost)
    return (one if len(moves) == 1 else many).format(count=cost)


def _best_move_named(played: Round, at: int) -> str:
    card = reasons.card_of(played.positions[at], played.moves[at])
    if card:
        return _("Your best move was the {card}, at move {move}.").format(card=card, move=at + 1)
    return _("Your best move was to draw, at move {move}.").format(move=at + 1)


def _outlook(best: int) -> str:
    if not best:
        return _("The table can still be cleared.")
    words = ngettext(
        "At best, {count} card will be left.", "At best, {count} cards will be left.", best
    )
    return words.format(count=best)
