"""The four opponents, the weakest first, with the player's score against each."""

from golf.game import Game
from golf.game.contests import earned_opponent
from golf.records.match import Rival, Tally
from golf.records.opponents import OPPONENTS
from golf.ui.commands import SetSetting
from golf.ui.markup import Html, field, joined, spoken, tag
from golf.ui.text import rivals
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, formats
from golf.ui.views import versus


def chooser(game: Game) -> Html:
    chosen, earned, totals = game.settings.opponent, earned_opponent(game), game.totals()

    def choice(name: str, kind: str, *content: Html) -> Html:
        radio = field(
            "radio", SetSetting, "opponent", name="opponent", value=name, checked=name == chosen
        )
        return tag(kind, radio, tag("span", *content), data_earned=name == earned)

    steps = (
        choice(
            name, "label", _step(name, totals.against(name)), spoken(rivals.opponent_style(name))
        )
        for name in OPPONENTS
    )
    style = rivals.opponent_style(chosen) if chosen in OPPONENTS else _("Just you and the cards.")
    return tag(
        "fieldset.ladder",
        tag("legend", _("Opponent")),
        choice("none", "label.alone", tag("span", _("Play alone"))),
        tag("div.steps", *steps),
        tag("p.note", sentences(style, rivals.readiness(earned) if earned else "")),
    )


def _step(name: str, tally: Tally) -> Html:
    """The score is wins and losses, as in "5–2"."""
    score = f"{formats().number(tally.won)}–{formats().number(tally.lost)}"
    return joined(
        (
            versus.face(Rival(name, is_opponent=True)),
            tag("span", rivals.opponent_name(name)),
            tag("b", score, aria_hidden="true") if any(tally) else None,
            spoken(rivals.tally(tally)) if any(tally) else None,
        )
    )
