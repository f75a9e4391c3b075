"""The panel that opens a new day, in place of yesterday's result."""

from datetime import date

from golf.game import Game
from golf.game.days import streak_of
from golf.ui.commands import Back, PlayDaily
from golf.ui.drawing.markup import Html, button, html, icon, joined
from golf.ui.text import daily, scores
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, formats
from golf.ui.views import calendar


def panel(game: Game, today: date) -> Html:
    about = scores.facts(formats().date(today, "full"), scores.mode_name(game.mode))
    return joined(
        (
            html("div.band", html("h2", _("A new day"), id="outcome-title"), html("p", about)),
            calendar.week(game, today),
            html(
                "div.outcome-next",
                html("p", daily.how_to_keep(streak_of(game, today), today), id="outcome-remarks"),
                button(
                    "primary", PlayDaily(game.mode), _("Play today’s deal"), id="outcome-onward"
                ),
            ),
            button("round", Back(), icon("#icon-x"), id="outcome-close", aria_label=_("Not now")),
        )
    )


def report(game: Game, today: date) -> str:
    return sentences(_("A new day."), daily.how_to_keep(streak_of(game, today), today))
