"""The scorecard of nine holes."""

from golf.game.course import Scorecard, card_of
from golf.game.leaderboard import Leaderboard, card_standing
from golf.game.played import Played
from golf.ui.core.actions import act, page_action
from golf.ui.core.app import App, Dialog
from golf.ui.core.markup import Html, button, html, icon
from golf.ui.course import holes
from golf.ui.rivals import leaderboard, words
from golf.ui.sharing.sheet import share_result
from golf.ui.table.dealing import concede, new_course, next_hole, tee_off
from golf.ui.words import scores
from golf.ui.words.language import _, pgettext


@page_action
def show_card(app: App, key: str) -> None:
    """Of the course that this hole is on."""
    app.show(CourseCard(app, app.game.book.named(key)))


class CourseCard(Dialog):
    name = "course"

    def __init__(self, app: App, hole: Played | None = None) -> None:
        """The card that this hole is on, or else the table's."""
        super().__init__(app)
        self._hole = hole or app.game.table

    @property
    def _card(self) -> Scorecard:
        return card_of(self.game.book, self._hole)

    def title(self) -> str:
        return _("Final scorecard") if self._card.is_complete else _("Scorecard")

    def body(self) -> Html:
        game, card = self.game, self._card
        board = card_standing(game.book, card)
        about = scores.facts(
            scores.course_name(card.link),
            scores.mode_name(self._hole.mode),
            _("Replay") if card.replay else "",
        )
        return html(
            "div",
            self._summary(card, board),
            html("p.note", about),
            holes.table(game, card, board),
            html("p.note", holes.key(card, board)),
            html("div.choices", *self._choices(card, is_long=bool(board and not board.is_duel))),
            id="course-card",
        )

    def _summary(self, card: Scorecard, board: Leaderboard | None) -> Html | None:
        """How the player stands against their rivals or, with none, against par."""
        if not card.holes:
            return None
        kind = "div.finale" if card.is_complete else "div.so-far"
        if board:
            title = html("h3", words.headline(board), id="course-match")
            return html(kind, title, leaderboard.table(self.game, board) if board.is_duel else None)
        par = self.game.par_of(*card.holes)
        note = "" if par is None else scores.par_line(card.total, par, has_names=False)
        return html(kind, html("h3", scores.total_left(card.total)), html("p", note))

    def _choices(self, card: Scorecard, is_long: bool) -> list[Html]:
        if card.is_complete:
            share = act(share_result, card.holes[-1].key), icon("#icon-share-2"), _("Share")
            again = act(tee_off, card.link.address), icon("#icon-rotate-ccw")
            fresh = act(new_course, self.game.mode.name)
            return [
                button("plain", *share, id="course-share"),
                button("plain", *again, pgettext("verb", "Replay"), id="course-replay"),
                button("primary", fresh, _("New course"), id="course-new"),
            ]
        if self.game.table.has_ended:
            return [button("primary", act(next_hole), _("Next hole"), id="course-next")]
        return [
            button("plain", act(concede), _("Concede hole"), id="course-concede"),
            # The focus would scroll a long card's leaders out of view.
            button("primary", act(Dialog.back), _("Play on"), autofocus=not is_long),
        ]
