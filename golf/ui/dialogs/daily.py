"""Today: the streak, what there is to play on one day, and the calendar."""

from datetime import date

from golf.engine.deal import DAILY_YEARS
from golf.engine.rules import Mode
from golf.game.days import Day, Streak, day_of, streak_of
from golf.game.results import is_hidden, totals_of
from golf.records.result import Result
from golf.ui.app import App
from golf.ui.commands import Command, OpenReview, PlayAgain, ShareResult
from golf.ui.dialogs.modes import ByMode
from golf.ui.drawing.markup import Html, button, html, icon, joined
from golf.ui.text import daily
from golf.ui.text.language import _, formats, pgettext
from golf.ui.views import calendar, checklist


class TurnMonth(Command):
    by: int


class ChooseDay(Command):
    day: str


class Today(ByMode):
    name = "daily"

    def __init__(self, app: App, mode: Mode | None = None) -> None:
        super().__init__(app, mode)
        self._months_back, self._has_turned = 0, False
        self._chosen: date | None = None  # None is today, whichever day that is by now

    def title(self) -> str:
        return formats().date(self._chosen, "day") if self._chosen else _("Today")

    def handle(self, command: Command) -> bool:
        match command:
            case TurnMonth(by):
                if self._months_back >= by and self._month(by).year in DAILY_YEARS:
                    self._months_back, self._has_turned = self._months_back - by, True
            case ChooseDay(text):
                day = date.fromisoformat(text)
                self._chosen = None if day == self._today else day
                self.app.focus.go_to("daily-play")
            case _:
                return super().handle(command)
        return True

    def body(self) -> Html:
        game, today = self.game, self._today
        day = self._chosen or today
        done, streak = day_of(game, day, self.mode), streak_of(game, today)
        card = html(
            "div",
            html("div.day-head", self._streak(streak), self.mode_picker()),
            checklist.rows(game, day, done, self.mode, today),
            self._foot(done, streak),
            id="daily-today",
        )
        days = calendar.month(
            game, self.mode, self._month(), today, day, lambda each: ChooseDay(str(each))
        )
        key = _(
            "Cards left each day. A circle is better than your usual, a flag is a clear, and "
            "underlined days make the streak."
        )
        return joined((card, html("div", self._month_bar(), days, html("p.note", key), id="days")))

    @property
    def _today(self) -> date:
        return self.app.ports.clock.today()

    def _month(self, later: int = 0) -> date:
        today = self._today
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back + later, 12)
        return date(year, month + 1, 1)

    def _streak(self, streak: Streak) -> Html:
        longest = totals_of(self.game).best_daily_streak
        best = pgettext("longest streak", "best {count}").format(count=formats().number(longest))
        return html(
            "p.streak",
            icon("#icon-flame"),
            html("b", formats().number(streak.days)),
            html("span", _("Daily streak"), html("small", best) if longest > streak.days else None),
        )

    def _foot(self, done: Day, streak: Streak) -> Html:
        """What is still to do, or that nothing is, beside one Share for the whole day."""
        today, result = self._today, done.result
        if streak.needs not in (None, today) and self._chosen in (None, streak.needs):
            back = PlayAgain(self.game.link.address)
            resume = button("primary", back, _("Resume"), id="daily-finish")
            return _strip(_news(daily.how_to_keep(streak, today)), resume)
        if self._chosen and result:
            return _strip(self._review(result), _share("plain", result))
        if self._chosen:
            return _strip(_news(_("An earlier day adds nothing to your streak.")))
        if streak.needs:
            words = daily.how_to_keep(streak, today, was_abandoned=result is not None)
        else:
            words = daily.next_deal(self.app.ports.clock.seconds_to_midnight())
        if done.is_done:
            news = _news(html("b", daily.all_done()), words)
            return _strip(news, result and _share("primary", result), is_done=True)
        return _strip(_news(words), result and _share("plain", result))

    def _review(self, result: Result) -> Html | None:
        if not result.packed or is_hidden(self.game, result.deal):
            return None
        picture = icon("#icon-chart-line")
        return button("plain", OpenReview(result.key), picture, _("Review"), id="daily-review")

    def _month_bar(self) -> Html:
        is_live = "polite" if self._has_turned else None  # or it is read as the sheet opens
        is_latest = "true" if self._months_back == 0 else None
        return html(
            "div.month",
            button(
                "round",
                TurnMonth(-1),
                icon("#icon-chevron-left"),
                id="daily-previous",
                aria_label=_("Previous month"),
            ),
            html("h3", formats().date(self._month(), "month"), id="daily-month", aria_live=is_live),
            button(
                "round",
                TurnMonth(1),
                icon("#icon-chevron-right"),
                id="daily-next",
                aria_label=_("Next month"),
                aria_disabled=is_latest,
            ),
        )


def _strip(*parts: Html | None, is_done: bool = False) -> Html:
    return html("div.day-foot", *parts, data_done=is_done)


def _news(*words: str) -> Html:
    return html("p", *words, id="daily-news")


def _share(kind: str, result: Result) -> Html:
    return button(
        kind, ShareResult(result.key), icon("#icon-share-2"), _("Share"), id="daily-share"
    )
