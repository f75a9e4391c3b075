"""What leaving a round or a course would put in the scorebook."""

from golf.engine.deal import daily_date
from golf.game import Cost, Game
from golf.records.attempt import Attempt
from golf.ui.text.language import _, ngettext


def explained(game: Game, cost: Cost) -> list[str]:
    lines = []
    if card := cost.course:
        stops = _("Course {code} stops at hole {hole}, and sets no record.")
        lines.append(stops.format(code=card.link.code, hole=len(card.holes) + 1))
        if card.in_play and not game.table.start.hole and not card.in_play.is_droppable:
            lines += of_leaving(game, card.in_play)
    return lines + (of_leaving(game, cost.abandoned) if cost.abandoned else [])


def of_leaving(game: Game, attempt: Attempt) -> list[str]:
    played = attempt.round
    if attempt.start.hole:
        counts = ngettext(
            "Hole {hole} will count as a loss, with {count} card left.",
            "Hole {hole} will count as a loss, with {count} cards left.",
            played.strokes,
        )
    else:
        counts = ngettext(
            "This round will count as a loss, with {count} card left.",
            "This round will count as a loss, with {count} cards left.",
            played.strokes,
        )
    lines = [counts.format(hole=played.deal % 10, count=played.strokes)]
    if streak := game.totals()[played.mode].streak:
        ends = ngettext(
            "That ends your run of {count} win.", "That ends your run of {count} wins.", streak
        )
        lines.append(ends.format(count=streak))
    if daily_date(played.deal) and not attempt.start.replay:
        lines.append(_("As your first attempt, it stands as this Daily Deal’s result."))
    return lines
