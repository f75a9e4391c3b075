"""The figures, the code and the tools around the player's own round."""

from golf.engine.addresses import Address
from golf.engine.deal import daily_date
from golf.game import Game
from golf.records.attempt import Attempt
from golf.ui.scene import Attributes, Scene, flag, shown, text
from golf.ui.text import rivals, scores
from golf.ui.text.language import _


def own_fragment(game: Game) -> str:
    """It gives a friend the same cards, and gives this device the game as it was left."""
    return Address(game.link, game.tag).fragment


def shows_timer(game: Game) -> bool:
    return game.settings.timer or not game.mode.assists


def is_newcomer(game: Game) -> bool:
    return not (game.table.round.moves or game.table.undos or game.book.filed_totals.rounds)


def heading(game: Game) -> str:
    table = game.table
    daily = _("Daily") if daily_date(table.round.deal) else ""
    # Translators: marks a deal that was started before.
    return scores.facts(scores.mode_name(game.mode), daily, _("Replay") * table.start.replay)


def figures(game: Game) -> Scene:
    table, link = game.table, game.link
    return {
        "root": {
            "data-address": own_fragment(game),
            "data-secret": flag(not game.mode.assists and not table.is_over),
            "data-welcome": flag(is_newcomer(game)),
        },
        "code-kind": text(_("Course") if link.is_course else _("Deal")),
        "deal-code": text(link.code),
        "timer-figure": shown(shows_timer(game)),
        "pause": shown(shows_timer(game) and not table.is_over),
        **_course(game),
        **_rival(game),
    }


def tools(attempt: Attempt, offers_result: bool = False) -> Scene:
    """A tool is never disabled outright: it keeps the focus, and says why it did nothing."""
    assists, played, is_on = attempt.round.mode.assists, attempt.round, not attempt.is_over
    can_draw = offers_result or (is_on and played.position.stock)
    return {
        "undo": _usable(assists and (played.moves or attempt.conceded)),
        "redo": _usable(assists and attempt.undone and not attempt.conceded),
        "hint": _usable(assists and is_on),
        "draw": _usable(can_draw) | {"data-result": flag(offers_result)},
        "draw-label": text(_("Result") if offers_result else _("Draw Card")),
    }


def _usable(is_usable: object) -> Attributes:
    return {"aria-disabled": None if is_usable else "true"}


def _course(game: Game) -> Scene:
    card = game.scorecard if game.table.start.hole else None
    if card is None:
        return {}
    is_rated = card.holes and card.par is not None
    return {
        "course-figure": shown(True),
        "course-hole": text(scores.hole_name(game.table.round.deal)),
        "course-total": text(card.total),
        "course-par": text(
            scores.against_par(card.total - (card.par or 0)) if is_rated else _("Total")
        ),
    }


def _rival(game: Game) -> Scene:
    match = game.rivals.match
    if match is None:
        return {}
    target = game.rivals.target
    return {
        "rival-figure": shown(True),
        "rival-label": text(_("To match") if target == 0 else _("To beat")),
        "rival-name": text(rivals.name_of(match.rival)),
        "rival-strokes": text("?" if target is None else target),
    }
