"""The scorebook: one mode's totals, charts and latest results, and the way to a backup."""

from functools import partial

from golf.records.totals import ModeTotals
from golf.ui.app import App
from golf.ui.commands import ChooseFile, Command, Show
from golf.ui.dialogs.backup import export_button, send_button
from golf.ui.dialogs.modes import ByMode
from golf.ui.dialogs.simple import Question
from golf.ui.markup import Html, button, fold, icon, joined, spoken, tag
from golf.ui.text import scores
from golf.ui.text.language import _
from golf.ui.views import latest, standings, totals
from golf.ui.views.puzzles import solved_by_level


class ToggleWords(Command):
    chart: str


class Scorebook(ByMode):
    name = "scorebook"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._in_words: set[str] = set()
        self._courses = standings.COURSES_AT_A_TIME

    def title(self) -> str:
        return _("Scorebook")

    def handle(self, command: Command) -> bool:
        match command:
            case ToggleWords(chart):
                self._in_words ^= {chart}
            case standings.MoreCourses():
                self._courses += standings.COURSES_AT_A_TIME
            case standings.RemoveFriend(name):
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
        figures = self.game.totals()[self.mode]
        pages = self._pages(figures) if figures.rounds else [self._empty()]
        courses = standings.courses(self.game, self.mode, self._courses)
        return joined(
            (
                self.modes(),
                *pages,
                courses,
                standings.head_to_head(self.game),
                solved_by_level(self.game),
                self._backup(),
            )
        )

    def _pages(self, figures: ModeTotals) -> list[Html]:
        charts = (
            tag(
                "section",
                tag("h3", title),
                picture,
                fold(
                    joined((_("In words"), spoken(f" {title}"))),
                    tag("p", words),
                    name in self._in_words,
                    ToggleWords(name),
                ),
            )
            for name, (title, picture, words) in totals.charted(figures).items()
        )
        parts = (
            totals.handicap(figures),
            totals.figures(figures, self.mode),
            tag("div.charts", *charts),
        )
        return [tag("div", *parts, id="scorebook-pages"), latest.results(self.game, self.mode)]

    def _empty(self) -> Html:
        words = _("Finish a round in {mode}, and your scores will start here.")
        invitation = tag("p", words.format(mode=scores.mode_name(self.mode)))
        return tag("div", tag("h3", _("A fresh page")), invitation, id="scorebook-empty")

    def _backup(self) -> Html:
        about = _(
            "Your scorebook is only in this browser. Private browsing or clearing browser data "
            "loses it, so export a copy now and then. Importing adds to what is here."
        )
        choices = tag(
            "div.choices",
            export_button("export"),
            send_button(self.app),
            button("plain", ChooseFile(), icon("#icon-upload"), _("Import"), id="import"),
            button("plain", Show("erase"), icon("#icon-trash-2"), _("Erase"), id="open-erase"),
        )
        return tag(
            "section.backup", tag("h3", _("Kept on this device")), tag("p.note", about), choices
        )
