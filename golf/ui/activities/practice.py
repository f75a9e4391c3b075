"""Playing on from a point in a review. Nothing here is saved or counted."""

from golf.engine.round import Round
from golf.records.attempt import Attempt, practice_from
from golf.ui.activities.playing import Playing
from golf.ui.app import App
from golf.ui.scene import Scene
from golf.ui.text import cards, scores
from golf.ui.text.language import _
from golf.ui.views import header


class Practice(Playing):
    view = "practice"

    def __init__(self, app: App, start: Round) -> None:
        super().__init__(app)
        self._attempt = practice_from(start)

    @property
    def attempt(self) -> Attempt:
        return self._attempt

    def hold(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def heading(self) -> str:
        return scores.facts(_("Practice"), scores.deal_name(self.attempt.round.deal))

    def frame(self) -> Scene:
        return header.tools(self.attempt)

    def ended(self, report: str) -> None:
        ending = cards.sentences(_("Practice over."), scores.cards_left(self.attempt.round.strokes))
        self.app.say(ending, cards.sentences(report, ending), lasting=True)

    def closed(self) -> None:
        self.app.motion.stop_celebrating()
