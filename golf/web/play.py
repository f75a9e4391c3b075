"""The actions of play: move, undo, redo and hint."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from golf.engine.rules import DRAW, MOVES
from golf.records.attempt import Reason, Refusal
from golf.web import outcome, wording
from golf.web.app import App, Offer
from golf.web.background import Job

if TYPE_CHECKING:
    from golf.analysis.hints import Hint


def move(app: App, move: str) -> None:
    if move not in MOVES:
        return
    # A hint to draw, or a second try, is taken at its word.
    insists = app.draw_was_guarded or app.hinted == DRAW
    if _try(app, lambda: app.game.play(move, insists), move):
        _moved(app)


def draw(app: App, _: str = "") -> None:
    """The Draw Card button, which brings the result back once the round is over."""
    if app.game.table.is_over and not app.review:
        app.outcome_dismissed = False
        app.say("", app.table_report)
        app.refresh()
    else:
        move(app, DRAW)


def undo(app: App, _: str = "") -> None:
    _take_back(app, 1)


def redo(app: App, _: str = "") -> None:
    if _try(app, app.game.redo):
        _moved(app)


def hint(app: App, _: str = "") -> None:
    if app.game.active.is_over and (app.game.practice or not app.review):
        from golf.web import review

        review.show(app)
    elif _try(app, app.game.active.require_assists):
        from golf.analysis import hints

        work = hints.hint(app.game.active.round)
        app.background.start(Job.HINT, work, lambda found: _show_hint(app, found))


def accept_offer(app: App, _: str = "") -> None:
    if app.offer:
        app.offer.accept()


def dismiss_outcome(app: App, _: str = "") -> None:
    app.outcome_dismissed = True
    app.refresh()


def _try(app: App, action: Callable[[], None], move: str | None = None) -> bool:
    if app.review and not app.game.practice:
        app.say("", "This is a review. Choose “Try from here” to play on.")
        app.review.nudge()
        return False
    try:
        action()
    except Refusal as refusal:
        played = app.game.active.round
        app.say(wording.refusal(refusal.reason, played, move))
        app.draw_was_guarded = refusal.reason is Reason.CARD_PLAYABLE
        if refusal.reason is Reason.NOT_NEIGHBOURS and (
            card := played.position.card_for(move or "")
        ):
            app.table.shake(card)
        _feedback(app, "refusal")
        app.table.rescue_focus()
        return False
    return True


def _moved(app: App) -> None:
    app.position_changed()
    if app.table.by_finger:
        app.lead_with_card(lambda: _finish_move(app))
    else:
        _finish_move(app)
    drew = app.game.active.round.moves[-1] == DRAW
    _feedback(app, "triumph" if _is_triumph(app) else "draw" if drew else "play")


def _is_triumph(app: App) -> bool:
    game, played = app.game, app.game.active.round
    return played.is_over and (
        not played.strokes or (not game.practice and outcome.is_triumph(game.result))
    )


def _finish_move(app: App) -> None:
    game, played = app.game, app.game.active.round
    report = wording.move_report(played)
    if not played.is_over:
        app.say("", f"{report} {wording.prospects(played)}")
    elif game.practice:
        ending = f"Practice over: {wording.counted(played.strokes, 'stroke')}."
        app.say(ending, f"{report} {ending}")
    else:
        app.say("", f"{report} {app.table_report}")
    app.table.celebrate(_is_triumph(app))
    app.commit()
    app.background.hold()


def _take_back(app: App, count: int) -> None:
    if _try(app, lambda: app.game.undo(count)):
        app.position_changed()
        message = "" if count == 1 else f"Went back {count} moves. A clear is possible again."
        app.say(message, f"{message or 'Undone.'} {wording.table_report(app.shown)}")
        app.commit()
        _feedback(app, "draw")


def _show_hint(app: App, found: "Hint") -> None:
    if app.hinted is None:
        app.game.take_hint()
    app.hinted = found.move
    played = app.game.active.round
    if found.move == DRAW:
        why = "playing now would cost you later" if found.could_play else "no card can be played"
        advice = f"Draw: {why}."
    else:
        keeps = f"it keeps {found.best} in reach" if found.best else "it keeps a clear in reach"
        runs = f"{found.chain - 1} more can follow it"
        why = runs if found.chain > 1 else keeps
        advice = f"Play {wording.move_name(played.position, found.move)}: {why}."
    where = "" if found.move == DRAW else f" Column {found.move}."
    if found.rewind_to is None:
        app.say(advice, advice + where)
    else:
        count = len(played.moves) - found.rewind_to
        best = wording.counted(found.best, "stroke")
        message = f"A clear has slipped away: {best} at best. {advice.split(':')[0]}."
        offer = Offer("Rewind", lambda: _take_back(app, count))
        app.say(message, f"{message}{where} Or rewind {wording.counted(count, 'move')}.", offer)
    app.commit()


def _feedback(app: App, kind: str) -> None:
    settings = app.game.settings
    if settings.sound or settings.vibration:
        from golf.web import feedback

        feedback.give(kind, app.shown.chains[-1], settings)
