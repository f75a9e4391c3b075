"""The scorebook: one mode's totals, charts and latest results, and the way to a backup."""

from golf.records.totals import ModeTotals
from golf.ui.app import App
from golf.ui.commands import ChooseFile, Command, SendExport, Show
from golf.ui.dialogs.modes import ByMode
from golf.ui.dialogs.warnings import export_button
from golf.ui.markup import Html, button, fold, icon, joined, spoken, tag
from golf.ui.text import scores
from golf.ui.text.language import _
from golf.ui.views import latest, totals


class ToggleWords(Command):
    chart: str


class Scorebook(ByMode):
    name = "scorebook"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._in_words: set[str] = set()

    def title(self) -> str:
        return _("Scorebook")

    def handle(self, command: Command) -> bool:
        if isinstance(command, ToggleWords):
            self._in_words ^= {command.chart}
            return True
        return super().handle(command)

    def body(self) -> Html:
        figures = self.game.totals()[self.mode]
        pages = self._pages(figures) if figures.rounds else [self._empty()]
        return joined((self.modes(), *pages, self._backup()))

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
        send = button(
            "plain", SendExport(), icon("#icon-share-2"), _("Send a copy"), id="send-export"
        )
        choices = tag(
            "div.choices",
            export_button("export"),
            send if self.app.ports.outbox.can_share_files else None,
            button("plain", ChooseFile(), icon("#icon-upload"), _("Import"), id="import"),
            button("plain", Show("erase"), icon("#icon-trash-2"), _("Erase"), id="open-erase"),
        )
        return tag(
            "section.backup", tag("h3", _("Kept on this device")), tag("p.note", about), choices
        )
