"""What leaving a round or a course would put in the scorebook."""

from datetime import date

from golf.engine.deal import daily_date
from golf.game import Cost, Game
from golf.game.days import streak_of
from golf.game.results import totals_of
from golf.records.attempt import Attempt
from golf.ui.text import scores
from golf.ui.text.language import _, ngettext


def explained(game: Game, cost: Cost, today: date) -> list[str]:
    lines = []
    if card := cost.course:
        # Translators: {course} is a name, such as "Week 2" or "Course C123456789".
        stops = _("{course} stops at hole {hole}, and sets no record.")
        lines.append(stops.format(course=scores.course_name(card.link), hole=len(card.holes) + 1))
        if card.in_play and not game.table.start.hole and not card.in_play.is_droppable:
            lines += of_leaving(game, card.in_play)
    if cost.abandoned:
        lines += [*of_leaving(game, cost.abandoned), *_of_the_streak(game, today)]
    return lines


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
    if streak := totals_of(game)[played.mode].streak:
        ends = ngettext(
            "That ends your run of {count} clear.", "That ends your run of {count} clears.", streak
        )
        lines.append(ends.format(count=streak))
    if daily_date(played.deal) and not attempt.start.replay:
        lines.append(_("As your first attempt, it stands as this Daily Deal’s result."))
    return lines


def _of_the_streak(game: Game, today: date) -> list[str]:
    """Today's deal can be started again, but an earlier day's is the streak's last chance."""
    days, needs = streak_of(game, today)
    if not days or needs in (None, today):
        return []
    words = ngettext(
        "That ends your Daily streak of {count} day. Finishing this round keeps it.",
        "That ends your Daily streak of {count} days. Finishing this round keeps it.",
        days,
    )
    return [words.format(count=days)]
