"""The panel that opens a new day, in place of yesterday's result."""

from datetime import date

from golf.game import Game
from golf.ui.commands import Back, Deal, PlayDaily
from golf.ui.markup import Html, button, icon, joined, tag
from golf.ui.text import daily, scores
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, formats
from golf.ui.views import calendar


def panel(game: Game, today: date) -> Html:
    heading = tag(
        "div.outcome-score",
        tag("h2", _("Today’s deal"), id="outcome-title"),
        tag(
            "p",
            scores.facts(formats().date(today, "full"), scores.mode_name(game.mode)),
            id="outcome-term",
        ),
        calendar.week(game, game.mode, today),
    )
    other = button("plain", Deal(game.mode), _("New deal"), id="today-other")
    choices = tag(
        "div.outcome-next",
        tag("p", daily.at_stake(game.totals().daily_streak(today)), id="outcome-remarks"),
        button("primary", PlayDaily(game.mode), _("Play today’s deal"), id="outcome-onward"),
        other if game.table.is_over else None,
    )
    close = button("round", Back(), icon("#icon-x"), id="outcome-close", aria_label=_("Not now"))
    return joined((heading, choices, close))


def report(game: Game, today: date) -> str:
    return sentences(
        _("Today’s deal is waiting."), daily.at_stake(game.totals().daily_streak(today))
    )
