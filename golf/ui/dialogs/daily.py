"""The Daily Deal: one day's card, the streak and the calendar."""

from datetime import date

from golf.engine.codes import Link
from golf.engine.deal import DAILY_YEARS, daily_deal
from golf.engine.rules import Mode
from golf.records.result import Result
from golf.ui.app import App
from golf.ui.commands import Command, PlayAgain, PlayDaily, ShareResult
from golf.ui.dialogs.modes import ByMode
from golf.ui.markup import Html, button, icon, joined, tag
from golf.ui.text import daily
from golf.ui.text.language import _, formats, pgettext
from golf.ui.views import calendar, marks


class TurnMonth(Command):
    by: int


class ChooseDay(Command):
    day: str


class Daily(ByMode):
    name = "daily"

    def __init__(self, app: App, mode: Mode | None = None) -> None:
        super().__init__(app, mode)
        self._months_back = 0
        self._chosen: date | None = None  # None is today, whichever day that is by now

    def title(self) -> str:
        return _("Daily Deal")

    def handle(self, command: Command) -> bool:
        match command:
            case TurnMonth(by):
                if self._months_back >= by and self._month(by).year in DAILY_YEARS:
                    self._months_back -= by
            case ChooseDay(text):
                self._choose(date.fromisoformat(text))
            case _:
                return super().handle(command)
        return True

    def body(self) -> Html:
        key = _(
            "A played day shows the cards that your first attempt left: in a circle if that was "
            "under par, in a square if it was over, and as a flag if you cleared the table. "
            "Underlined days make the streak."
        )
        days = calendar.month(
            self.game, self.mode, self._month(), self._today, lambda day: ChooseDay(str(day))
        )
        return joined((self.modes(), self._card(), self._month_bar(), days, tag("p.note", key)))

    @property
    def _today(self) -> date:
        return self.app.ports.clock.today()

    def _month(self, later: int = 0) -> date:
        today = self._today
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back + later, 12)
        return date(year, month + 1, 1)

    def _result(self, day: date) -> Result | None:
        return self.game.daily_results(day.year, day.month, self.mode).get(day)

    def _link(self, day: date) -> Link:
        return Link(daily_deal(day), mode=self.mode)

    def _choose(self, day: date) -> None:
        if self._result(day):
            self._chosen, self.app.focus = None if day == self._today else day, "daily-day"
        else:
            self.app.send(PlayAgain(self._link(day).address))

    def _card(self) -> Html:
        game, today, totals = self.game, self._today, self.game.totals()
        day = self._chosen or today
        result = self._result(day)
        if result:
            status = marks.in_words(result, marks.known_par(game, result))
        else:
            status = _("The same cards for everyone today.") if day == today else _("Not played")
        heading = tag(
            "h3",
            formats().date(day, "full"),
            id="daily-day",
            tabindex=-1,
            aria_describedby="daily-score",
        )
        best = pgettext("longest streak", "best {count}").format(
            count=formats().number(totals.best_daily_streak)
        )
        streak = tag(
            "p.streak",
            icon("#icon-flame"),
            tag("b", formats().number(totals.daily_streak(today))),
            tag("span", _("Daily streak"), tag("small", best)),
        )
        wait = (
            daily.next_deal(self.app.ports.clock.seconds_to_midnight())
            if result and day == today
            else None
        )
        about = tag("div", heading, tag("p", status, id="daily-score"), wait and tag("p", wait))
        return tag(
            "div", about, streak, tag("div.choices", *self._choices(day, result)), id="daily-today"
        )

    def _choices(self, day: date, result: Result | None) -> list[Html]:
        game, link = self.game, self._link(day)
        again = PlayAgain(link.address)
        if game.is_on_table(link) and not game.table.is_over:
            play = button("primary", again, _("Resume"), id="daily-play")
        elif result:
            play = button(
                "plain",
                again,
                icon("#icon-rotate-ccw"),
                pgettext("verb", "Replay"),
                id="daily-play",
            )
        elif day == self._today:
            play = button("primary", PlayDaily(self.mode), _("Play today’s deal"), id="daily-play")
        else:
            play = button("primary", again, _("Play this deal"), id="daily-play")
        if result is None:
            return [play]
        share = button(
            "primary", ShareResult(result.key), icon("#icon-share-2"), _("Share"), id="daily-share"
        )
        return [share, play]

    def _month_bar(self) -> Html:
        is_latest = "true" if self._months_back == 0 else None
        return tag(
            "div.month",
            button(
                "round",
                TurnMonth(-1),
                icon("#icon-chevron-left"),
                id="daily-previous",
                aria_label=_("Previous month"),
            ),
            tag("h3", formats().date(self._month(), "month"), id="daily-month", aria_live="polite"),
            button(
                "round",
                TurnMonth(1),
                icon("#icon-chevron-right"),
                id="daily-next",
                aria_label=_("Next month"),
                aria_disabled=is_latest,
            ),
        )
