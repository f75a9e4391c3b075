"""The scorebook: a mode's main figures, the rivals and the newest results. The rest is folded."""

from functools import partial

from golf.engine.rules import MODES
from golf.game.results import latest_results, totals_of
from golf.records.totals import ModeTotals
from golf.ui.app import App
from golf.ui.commands import ChooseFile, Command, Show
from golf.ui.dialogs.keeping import copy_button, export_button, paste_button, send_button
from golf.ui.dialogs.modes import ByMode, ChooseMode
from golf.ui.dialogs.simple import Question
from golf.ui.drawing.markup import Html, button, fold, html, icon, joined, spoken
from golf.ui.text import scores
from golf.ui.text.language import _
from golf.ui.views import latest, lists, totals
from golf.ui.views.puzzles import solved_by_level

_NEWEST = 3
_LATEST_FRIENDS = 2


class ToggleFold(Command):
    name: str


class ScorebookSheet(ByMode):
    name = "scorebook"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfolded = set() if totals_of(self.game).rounds else {"backup"}
        self._has_picked = False
        self._courses = lists.COURSES_AT_A_TIME

    def title(self) -> str:
        return _("Scorebook")

    def handle(self, command: Command) -> bool:
        match command:
            case ChooseMode(mode):
                self.mode, self._has_picked = mode, True
            case ToggleFold(name):
                self._unfolded ^= {name}
            case lists.MoreCourses():
                self._courses += lists.COURSES_AT_A_TIME
            case lists.RemoveFriend(name):
                lines = [_("Your score against this name will go. Your own results stay.")]
                title = _("Remove {name}?").format(name=name or _("Friends with no name"))
                remove = partial(self.game.rivals.remove, name)
                self.app.show(
                    Question(self.app, title, lines, _("Remove"), remove, _("Cancel"), lambda: None)
                )
            case _:
                return super().handle(command)
        return True

    def body(self) -> Html:
        game = self.game
        self._turn_to_results()
        figures, results = totals_of(game)[self.mode], latest_results(game, self.mode)
        rivals, more_friends = self._rivals()
        newest = latest.rows(game, results[:_NEWEST])
        folds = (
            self._fold("results", _("Earlier results"), latest.rows(game, results[_NEWEST:])),
            self._fold("friends", _("More friends"), more_friends),
            self._fold(
                "courses", _("Finished courses"), lists.courses(game, self.mode, self._courses)
            ),
            self._fold(
                "figures", _("More figures"), *self._more_figures(figures), solved_by_level(game)
            ),
            self._fold("backup", _("Export, import or erase"), self._backup()),
        )
        return joined(
            (
                self.modes(),
                self._summary(figures) if figures.rounds else self._empty(),
                _section(_("Challenges waiting"), lists.waiting(game), "scorebook-challenges"),
                rivals,
                _section(_("Newest results"), newest, "scorebook-latest"),
                html("div.folds", *folds),
            )
        )

    def _turn_to_results(self) -> None:
        """If this mode has no rounds, show one that has, unless the player picked it."""
        totals = totals_of(self.game)
        if not (self._has_picked or totals[self.mode].rounds):
            self.mode = next((mode for mode in MODES.values() if totals[mode].rounds), self.mode)

    def _rivals(self) -> tuple[Html | None, Html | None]:
        """The opponents with the latest friends, and then the other friends."""
        tallies = self.game.rivals.tallies(lists.MOST_FRIENDS)
        friends = [rival for rival in tallies if not rival.is_opponent]
        others = {rival: tallies.pop(rival) for rival in friends[_LATEST_FRIENDS:]}
        return (
            lists.head_to_head(tallies, _("Rivals"), "scorebook-rivals"),
            lists.head_to_head(others, _("Friends"), "scorebook-friends"),
        )

    def _fold(self, name: str, title: str, *parts: Html | None) -> Html | None:
        if not any(parts):
            return None
        is_open = name in self._unfolded
        return fold(title, html("div", *parts), is_open, ToggleFold(name), id=f"fold-{name}")

    def _summary(self, figures: ModeTotals) -> Html:
        parts = totals.handicap(figures), totals.main_figures(figures)
        return html("div", *parts, id="scorebook-pages")

    def _more_figures(self, figures: ModeTotals) -> list[Html]:
        if not figures.rounds:
            return []
        charts = (
            html(
                "section",
                html("h3", title),
                picture,
                self._fold(name, joined((_("In words"), spoken(f" {title}"))), html("p", words)),
            )
            for name, (title, picture, words) in totals.charted(figures).items()
        )
        others = totals.other_figures(figures, self.mode)
        return [others, totals.handicap_note(figures), html("div.charts", *charts)]

    def _empty(self) -> Html:
        words = _("Finish a round in {mode}, and your scores will start here.")
        invitation = html("p", words.format(mode=scores.mode_name(self.mode)))
        return html("div", html("h3", _("A fresh page")), invitation, id="scorebook-empty")

    def _backup(self) -> Html:
        about = _(
            "Your scorebook is only in this browser. Private browsing or clearing browser data "
            "loses it, so export a copy now and then. Importing adds to what is here."
        )
        choices = html(
            "div.choices",
            export_button("export"),
            send_button(self.app),
            copy_button(),
            button("plain", ChooseFile(), icon("#icon-upload"), _("Import"), id="import"),
            paste_button(),
            button("plain", Show("erase"), icon("#icon-trash-2"), _("Erase"), id="open-erase"),
        )
        return html("section.backup", html("p.note", about), choices)


def _section(title: str, rows: Html | None, name: str) -> Html | None:
    return rows and html("section", html("h3", title), rows, id=name)
