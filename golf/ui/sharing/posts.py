"""What is sent when a result is shared: a few short lines that name no card, then a link.

The first line names the deal or course and its mode, so that it opens when pasted without the link.
"""

from collections.abc import Sequence

from golf.engine.deal import HOLES, daily_date
from golf.engine.round import Round
from golf.game.course import Scorecard
from golf.game.days import card_of_week, day_of, streak
from golf.game.game import Game
from golf.game.played import Played
from golf.ui.words import scores
from golf.ui.words.language import _, formats, ngettext

# They differ in shape, so that no reader needs their colour.
_CARD, _GREEN, _FLAG = "⬜", "🟢", "⛳"


def post(game: Game, rounds: Sequence[Played], link: str, is_entry: bool) -> str:
    """Of one round, or the nine of a course. Only a first attempt is pictured."""
    first = rounds[0]
    if len(rounds) == HOLES:
        card = Scorecard(first.link, first.card, tuple(rounds))
        title, name = scores.course_code(card.link), scores.course_name(card.link)
        score = scores.facts(name if name != title else "", scores.total_left(card.total))
        picture = " ".join(str(hole.strokes or _FLAG) for hole in rounds)
    else:
        title, picture = scores.deal_name(first.deal), _table_left(first.round)
        score = scores.cleared(first.score.spare) if first.is_clear else scores.ending(first)
    par = game.par_of(*rounds)
    over = None if par is None else sum(each.strokes for each in rounds) - par
    remarks = (
        scores.against_par(over) if over is not None and over <= 0 else "",
        _admission(rounds, is_entry),
        _("With help") if any(each.is_helped for each in rounds) else "",
    )
    invitation = _("Can you beat it? {link}") if is_entry else _("Play it: {link}")
    lines = (
        scores.facts(_("Golf Solitaire"), title, scores.mode_name(first.mode)),
        scores.facts(score, *remarks),
        picture if is_entry else "",
        _rest_of_day(game, first),
        invitation.format(link=link),
    )
    return "\n".join(filter(None, lines))


def _table_left(round: Round | None) -> str:
    """A white square for each card that was left, on the green."""
    if round is None:
        return ""
    heights = [len(column) for column in round.position.columns]
    rows = (
        "".join(_CARD if height > row else _GREEN for height in heights)
        for row in range(max(heights))
    )
    return "\n".join(rows) or _GREEN * 3 + _FLAG + _GREEN * 3


def _admission(rounds: Sequence[Played], is_entry: bool) -> str:
    if not is_entry:
        return _("Not a first attempt")
    # Translators: the player had played these cards before, in another mode.
    return _("Cards seen before") if any(each.seen for each in rounds) else ""


def _rest_of_day(game: Game, played: Played) -> str:
    """What a Daily's post adds: the streak, the day's puzzles and the week's finished course."""
    day, today = daily_date(played.deal), game.device.today()
    if day is None:
        return ""
    days = streak(game.book, today).days if played.on_time and day >= today else 0
    puzzles = day_of(game.save, day, played.mode).puzzles.values()
    card = card_of_week(game.book, day, played.mode)
    run = ngettext("{count}-day streak", "{count}-day streak", days)
    # Translators: how many of the day's three puzzles were solved, in a shared result.
    solved = _("Puzzles {solved}/{count}").format(solved=sum(puzzles), count=len(puzzles))
    return scores.facts(
        f"🔥 {run.format(count=formats().number(days))}" if days else "",
        f"🧩 {solved}" if any(puzzles) else "",
        f"⛳ {scores.course_name(card.link)}: {scores.score(card.total)}"
        if card and card.is_complete
        else "",
    )
