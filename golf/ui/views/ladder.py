"""The four opponents, the weakest first, with the player's score against each."""

from golf.game import Game
from golf.game.contests import earned_opponent
from golf.game.results import totals_of
from golf.records.match import Rival, Tally
from golf.records.opponents import OPPONENTS
from golf.ui.commands import SetSetting
from golf.ui.drawing.markup import Html, field, html, joined, spoken
from golf.ui.text import rivals
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, formats
from golf.ui.views import versus


def chooser(game: Game) -> Html:
    chosen, earned, totals = game.settings.opponent, earned_opponent(game), totals_of(game)

    def choice(name: str, kind: str, *content: Html) -> Html:
        radio = field(
            "radio", SetSetting, "opponent", name="opponent", value=name, checked=name == chosen
        )
        return html(kind, radio, html("span", *content), data_earned=name == earned)

    steps = (
        choice(
            name, "label", _step(name, totals.against(name)), spoken(rivals.opponent_style(name))
        )
        for name in OPPONENTS
    )
    style = rivals.opponent_style(chosen) if chosen in OPPONENTS else _("Just you and the cards.")
    return html(
        "fieldset.ladder",
        html("legend", _("Opponent")),
        choice("none", "label.alone", html("span", _("Play alone"))),
        html("div.steps", *steps),
        html("p.note", sentences(style, rivals.readiness(earned) if earned else "")),
    )


def _step(name: str, tally: Tally) -> Html:
    """The score is wins and losses, as in "5–2"."""
    score = f"{formats().number(tally.won)}–{formats().number(tally.lost)}"
    return joined(
        (
            versus.face(Rival(name, is_opponent=True)),
            html("span", rivals.opponent_name(name)),
            html("b", score, aria_hidden="true") if any(tally) else None,
            spoken(rivals.tally(tally)) if any(tally) else None,
        )
    )
