"""The scorecard of nine holes."""

from golf.game.contests import awaits_answer
from golf.game.results import card_named
from golf.records.course import Scorecard
from golf.records.match import Match
from golf.ui.app import App, Dialog
from golf.ui.commands import Back, Concede, NewCourse, NextHole, ReplayCourse, ShareCourse
from golf.ui.drawing.markup import Html, button, html, icon
from golf.ui.text import rivals, scores
from golf.ui.text.language import _, pgettext
from golf.ui.views import holes, versus


class CourseCard(Dialog):
    name = "course"

    def __init__(self, app: App, last_hole: str | None = None) -> None:
        """The card of the course in play, or of the one that the result with this key completed."""
        super().__init__(app)
        self._last_hole = last_hole

    @property
    def _card(self) -> Scorecard | None:
        return card_named(self.game, self._last_hole) if self._last_hole else self.game.scorecard

    def title(self) -> str:
        card = self._card
        return _("Final scorecard") if card and card.is_complete else _("Scorecard")

    def body(self) -> Html:
        card = self._card
        if card is None:
            return Html()
        match = self.game.rivals.course_match(card)
        on_card = match and match._replace(mine=card.strokes)
        about = scores.facts(
            scores.course_name(card.link),
            scores.mode_name(card.link.mode or self.game.mode),
            _("Replay") * card.replay,
        )
        return html(
            "div",
            _summary(card, match),
            html("p.note", about),
            holes.table(self.game, card, on_card),
            html("p.note", holes.key(card, on_card)),
            html("div.choices", *self._choices(card, match)),
            id="course-card",
        )

    def _choices(self, card: Scorecard, match: Match | None) -> list[Html]:
        if card.is_complete:
            answers = match is not None and awaits_answer(match)
            share = ShareCourse(card.holes[-1].key), icon("#icon-share-2")
            again = ReplayCourse(card.link.address), icon("#icon-rotate-ccw")
            fresh = NewCourse(card.link.mode or self.game.mode)
            return [
                button(
                    "primary" if answers else "plain",
                    *share,
                    _("Send your answer") if answers else _("Share"),
                    id="course-share",
                ),
                button("plain", *again, pgettext("verb", "Replay"), id="course-replay"),
                button("plain" if answers else "primary", fresh, _("New course"), id="course-new"),
            ]
        if self.game.table.is_over:
            return [button("primary", NextHole(), _("Next hole"), id="course-next")]
        return [
            button("plain", Concede(), _("Concede hole"), id="course-concede"),
            button("primary", Back(), _("Play on"), autofocus=True),
        ]


def _summary(card: Scorecard, match: Match | None) -> Html | None:
    """The match if there is one, and otherwise the total."""
    if not card.holes:
        return None
    kind = "div.finale" if card.is_complete else "div.so-far"
    note = "" if card.par is None else scores.par_line(card.total, card.par, has_names=False)
    if match and len(match.theirs) >= len(match.mine):
        if not match.is_rematch:
            title = html("h3", rivals.headline(match), id="course-match")
            return html(kind, title, versus.figures(match))
        note = rivals.rematch_note(match)
    return html(kind, html("h3", scores.total_left(card.total)), html("p", note))
