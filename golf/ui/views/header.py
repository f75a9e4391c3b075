"""The figures, the code and the tools around the player's own round."""

from golf.engine.addresses import Address
from golf.engine.deal import daily_date
from golf.engine.weeks import week_of_course
from golf.game import Game
from golf.game.contests import awaits_answer, cards_left_at, contest
from golf.game.links import address_tag
from golf.records.attempt import Attempt
from golf.ui.drawing.scene import Attributes, Scene, flag, shown, text
from golf.ui.text import rivals, scores
from golf.ui.text.language import _
from golf.ui.views import versus


def own_fragment(game: Game) -> str:
    """It gives a friend the same cards, and gives this device the game as it was left."""
    return Address(game.link, address_tag(game, game.link)).fragment


def shows_timer(game: Game) -> bool:
    return game.settings.timer or not game.mode.assists


def is_newcomer(game: Game) -> bool:
    return not (game.table.round.moves or game.table.undos or game.book.filed_totals.rounds)


def heading(game: Game) -> str:
    table, link = game.table, game.link
    daily = _("Daily") if daily_date(table.round.deal) else ""
    week = scores.course_name(link) if link.is_course and week_of_course(link.number) else ""
    # Translators: marks a deal that was started before.
    replay = _("Replay") * table.start.replay
    return scores.facts(scores.mode_name(game.mode), daily or week, replay)


def invitation(game: Game) -> str:
    """A friend's challenge is put into words until its first move."""
    table = game.table
    if table.is_touched or table.is_over or (table.start.hole and table.round.deal % 10 > 1):
        return ""
    match = contest(game)
    return rivals.invitation(match) if match and awaits_answer(match) else ""


def figures(game: Game) -> Scene:
    table, link, invited = game.table, game.link, invitation(game)
    offers_lesson = is_newcomer(game) and not game.settings.finished_lesson
    goal = _(
        "Your goal: clear the table. Play cards one higher or one lower than the face-up pile."
    )
    scene: Scene = {
        "root": {
            "data-address": own_fragment(game),
            "data-secret": flag(not game.mode.assists and not table.is_over),
            "data-welcome": flag(offers_lesson or invited),
        },
        "welcome-text": text(invited or goal),
        "learn": shown(offers_lesson) | text(_("Learn to play") if invited else _("Show me how")),
        "code-kind": text(_("Course") if link.is_course else _("Deal")),
        "deal-code": text(link.code),
        "timer-figure": shown(shows_timer(game)),
        "pause": shown(shows_timer(game) and not table.is_over),
    }
    extras = _course(game) | _rival(game)
    count = shows_timer(game) + ("course-figure" in extras) + ("rival-figure" in extras)
    return scene | extras | {"figures": {"data-crowded": flag(count > 1)}}


def tools(attempt: Attempt) -> Scene:
    """A tool is never disabled outright: it keeps the focus, and says why it did nothing."""
    assists, played, is_on = attempt.round.mode.assists, attempt.round, not attempt.is_over
    return {
        "undo": _usable(assists and (played.moves or attempt.conceded)),
        "redo": _usable(assists and attempt.undone and not attempt.conceded),
        "hint": _usable(assists and is_on),
        "draw": _usable(is_on and played.position.stock),
    }


def _usable(is_usable: object) -> Attributes:
    return {"aria-disabled": None if is_usable else "true"}


def _course(game: Game) -> Scene:
    """The holes won and lost or, with no rival, the total. Hidden once the result shows."""
    card = game.scorecard if game.table.start.hole and not game.table.is_over else None
    if card is None:
        return {}
    match = game.rivals.course_match()
    match = match and (match.rematch or match)
    return {
        "course-figure": shown(True),
        "course-hole": text(scores.hole_name(game.table.round.deal)),
        "course-total": text(f"{match.holes.won}–{match.holes.lost}" if match else card.total),
        "course-unit": text(_("Holes won") if match else _("Total")),
    }


def _rival(game: Game) -> Scene:
    """The race: the cards that a rival had left at this point of the stock."""
    played, match = game.table.round, game.rivals.match
    if match is None or game.table.is_over:
        return {}
    # Translators: under a rival's name, beside the cards that they had left after as many draws.
    label = _("at this point")
    if not played.mode.assists:
        # Translators: under a rival's name, beside a question mark that hides their score.
        figure, label = "?", _("until the end")
    elif match.rounds and (match.rematch or match).theirs == match.theirs:
        figure = str(cards_left_at(match.rounds[0], played))
    elif match.theirs:  # the moves of the round that counts are not here
        figure, label = str(match.theirs[0]), _("at the end")
    else:
        figure = "…"
    return {
        "rival-figure": shown(True),
        "rival-face": {"class": versus.face_class(match.rival)},
        "rival-label": text(label),
        "rival-name": text(rivals.name_of(match.rival)),
        "rival-strokes": text(figure),
    }
