"""The scorecard of nine holes."""

from collections.abc import Callable

from golf.engine.deal import HOLES
from golf.records.course import Scorecard
from golf.records.match import Match
from golf.records.result import FINISHED, Result
from golf.ui.app import App, Dialog
from golf.ui.commands import Back, Concede, NewCourse, NextHole, ReplayCourse, ShareCourse
from golf.ui.markup import Child, Html, button, icon, spoken, tag
from golf.ui.text import rivals, scores
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, pgettext
from golf.ui.views import marks

_PENDING = "…"


class CourseCard(Dialog):
    name = "course"

    def __init__(self, app: App, last_hole: str | None = None) -> None:
        """The card of the course in play, or of the one that the result with this key completed."""
        super().__init__(app)
        self._last_hole = last_hole

    @property
    def _card(self) -> Scorecard | None:
        return self.game.card_named(self._last_hole) if self._last_hole else self.game.scorecard

    def title(self) -> str:
        card = self._card
        return _("Final scorecard") if card and card.is_complete else _("Scorecard")

    def body(self) -> Html:
        card = self._card
        if card is None:
            return Html()
        match = self.game.rivals.course_match(card)
        about = scores.facts(
            scores.course_name(card.link),
            scores.mode_name(card.link.mode or self.game.mode),
            _("Replay") * card.replay,
        )
        return tag(
            "div",
            _finale(card) if card.is_complete else None,
            tag("p.note", about),
            self._table(card, match),
            tag("p.note", _("Circle: under par. Square: over par. Star: conceded.")),
            None if card.is_complete else tag("p.standing", _standing(card)),
            match and tag("p.verdict", _match_standing(match), id="course-match"),
            tag("div.choices", *self._choices(card, match)),
            id="course-card",
            data_finished=card.is_complete,
        )

    def _table(self, card: Scorecard, match: Match | None) -> Html:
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
            match and _rivals_row(match),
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

    def _choices(self, card: Scorecard, match: Match | None) -> list[Html]:
        if card.is_complete:
            answers = match is not None and not match.rival.is_opponent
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
    against = "" if card.par is None else scores.against_par(card.total - card.par)
    return scores.facts(scores.strokes(card.total), against)


def _rivals_row(match: Match) -> Html:
    cells = [tag("td", strokes) for strokes in match.theirs]
    cells += [tag("td")] * (HOLES - len(cells))
    # Translators: the other player's row in a narrow table. Five letters at most.
    short = tag("span", pgettext("scorecard", "Rival"), aria_hidden="true")
    head = tag("th", short, spoken(rivals.name_of(match.rival)), scope="row")
    return tag("tr.theirs", head, *cells, tag("td.total", sum(match.theirs)))


def _match_standing(match: Match) -> str:
    holes = "" if match.verdict is None else rivals.holes_won(match)
    return sentences(rivals.standing(match), holes)


def _finale(card: Scorecard) -> Html:
    figure = _PENDING if card.par is None else scores.signed(card.total - card.par)
    return tag(
        "div.finale",
        tag("h3", _("Course complete")),
        tag("b", figure, aria_hidden="true"),
        tag("p.standing", _standing(card)),
    )
