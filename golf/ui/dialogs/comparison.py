"""A friend's round beside the player's, on a deal that both have finished."""

from golf.game.contests import awaits_answer
from golf.game.results import results_at
from golf.records.match import Match
from golf.records.result import FINISHED
from golf.ui.app import App, Dialog
from golf.ui.commands import ShareResult, WatchRival
from golf.ui.drawing.markup import Html, button, html, icon, joined
from golf.ui.text import rivals, scores
from golf.ui.text.language import _
from golf.ui.views import versus


class Comparison(Dialog):
    name = "comparison"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match

    def title(self) -> str:
        return rivals.headline(self._match)

    def body(self) -> Html:
        match = self._match
        mode = scores.mode_name(match.link.mode or self.game.mode)
        tally = rivals.tally(self.game.rivals.tallies()[match.rival])
        return joined(
            (
                html("p.note", scores.facts(scores.deal_name(match.link.number), mode)),
                versus.figures(match),
                html("p", tally, id="comparison-tally"),
                html("div.choices", *self._choices()),
            )
        )

    def _choices(self) -> list[Html]:
        game, link, mine = self.game, self._match.link, self._match.mine
        finished = (each for each in results_at(game, {link.number}) if each.outcome == FINISHED)
        own = next(
            (each for each in finished if (each.mode, (each.strokes,)) == (link.mode, mine)), None
        )
        if own is None:
            return []
        answer = button(
            "primary",
            ShareResult(own.key),
            icon("#icon-share-2"),
            _("Send your answer"),
            id="comparison-answer",
            autofocus=True,
        )
        watch = button("plain", WatchRival(own.key), icon("#icon-play"), _("Watch their round"))
        can_watch = bool(self._match.rounds and own.packed)
        return [watch] * can_watch + [answer] * awaits_answer(self._match)
