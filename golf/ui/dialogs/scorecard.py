"""The scorecard of nine holes."""

from collections.abc import Callable

from golf.engine.codes import Link
from golf.engine.deal import HOLES
from golf.records.course import Scorecard
from golf.records.result import FINISHED, Result
from golf.ui.app import App, Dialog
from golf.ui.commands import Back, Concede, NewCourse, NextHole, ReplayCourse, ShareCourse
from golf.ui.markup import Child, Html, button, icon, spoken, tag
from golf.ui.text import scores
from golf.ui.text.language import _, ngettext, pgettext
from golf.ui.views import marks

_PENDING = "…"


class CourseCard(Dialog):
    name = "course"

    def __init__(self, app: App, finished: Link | None = None) -> None:
        """The card of a finished course, or else of the one in play."""
        super().__init__(app)
        self._finished = finished

    @property
    def _card(self) -> Scorecard | None:
        return self.game.finished_course(self._finished) if self._finished else self.game.scorecard

    def title(self) -> str:
        card = self._card
        return _("Final scorecard") if card and card.is_complete else _("Scorecard")

    def body(self) -> Html:
        card = self._card
        if card is None:
            return Html()
        about = scores.facts(
            _("Course {code}").format(code=card.link.code),
            scores.mode_name(card.link.mode or self.game.mode),
            _("Replay") * card.replay,
        )
        return tag(
            "div",
            _finale(card) if card.is_complete else None,
            tag("p.note", about),
            self._table(card),
            tag("p.note", _("Circle: under par. Square: over par. Star: conceded.")),
            None if card.is_complete else tag("p.standing", _standing(card)),
            tag("div.choices", *self._choices(card)),
            id="course-card",
            data_finished=card.is_complete,
        )

    def _table(self, card: Scorecard) -> Html:
        def row(
            kind: str, title: str, figure: Callable[[Result], Child], total: int | None
        ) -> Html:
            cells = [tag("td", figure(hole)) for hole in card.holes]
            cells += [tag("td")] * (HOLES - len(cells))
            return tag(kind, tag("th", title, scope="row"), *cells, tag("td.total", _known(total)))

        def rated(hole: Result, figure: int | None) -> Child:
            return _known(None if self.game.is_secret(hole.deal) else figure)

        def mine(hole: Result) -> Html:
            return _marked(hole, marks.known_par(self.game, hole))

        playing = len(card.holes) + 1 if card.in_play else None
        holes = (
            tag("th", hole, scope="col", aria_current="step" if hole == playing else None)
            for hole in range(1, HOLES + 1)
        )
        # Translators: these head the rows and columns of a narrow table. Five letters at most.
        hole, total = pgettext("scorecard", "Hole"), pgettext("scorecard", "Total")
        head = tag("tr", tag("th", hole, scope="col"), *holes, tag("th", total, scope="col"))
        rows = (
            row(
                "tr",
                pgettext("scorecard", "Par"),
                lambda hole: rated(hole, hole.rating.par),
                card.par,
            ),
            row("tr.yours", pgettext("scorecard", "You"), mine, card.total),
            row(
                "tr",
                pgettext("scorecard", "Best"),
                lambda hole: rated(hole, hole.rating.best),
                card.best,
            ),
        )
        return tag(
            "table.scorecard",
            tag("thead", head),
            tag("tbody", *rows),
            aria_labelledby="course-title",
        )

    def _choices(self, card: Scorecard) -> list[Html]:
        fragment = card.link.address
        if card.is_complete:
            return [
                button(
                    "plain",
                    ShareCourse(fragment),
                    icon("#icon-share-2"),
                    _("Share"),
                    id="course-share",
                ),
                button(
                    "plain",
                    ReplayCourse(fragment),
                    icon("#icon-rotate-ccw"),
                    pgettext("verb", "Replay"),
                    id="course-replay",
                ),
                button(
                    "primary",
                    NewCourse(card.link.mode or self.game.mode),
                    _("New course"),
                    id="course-new",
                ),
            ]
        if self.game.table.is_over:
            return [button("primary", NextHole(), _("Next hole"), id="course-next")]
        return [
            button("plain", Concede(), _("Concede hole"), id="course-concede"),
            button("primary", Back(), _("Play on"), autofocus=True),
        ]


def _known(figure: int | None) -> Child:
    return _PENDING if figure is None else figure


def _marked(hole: Result, par: int | None) -> Html:
    star = None if hole.outcome == FINISHED else tag("sup", "*")
    shape = marks.standing(hole.strokes, par) or "level"
    figure = tag(f"span.mark.{shape}", hole.strokes, star, aria_hidden="true")
    return tag("span", figure, spoken(marks.in_words(hole, par)))


def _standing(card: Scorecard) -> str:
    if not card.holes:
        return _("Nine deals, one total. Every card left is a stroke.")
    strokes = ngettext("{count} stroke", "{count} strokes", card.total).format(count=card.total)
    return scores.facts(
        strokes, "" if card.par is None else scores.against_par(card.total - card.par)
    )


def _finale(card: Scorecard) -> Html:
    figure = _PENDING if card.par is None else scores.signed(card.total - card.par)
    return tag(
        "div.finale",
        tag("h3", _("Course complete")),
        tag("b", figure, aria_hidden="true"),
        tag("p.standing", _standing(card)),
    )
