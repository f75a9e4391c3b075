"""Released names: methods of `Game` that the page no longer needs."""

from abc import abstractmethod
from datetime import date

from golf.engine.codes import Link
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game import links, results
from golf.game.rivals import Rivals
from golf.game.state import GameState
from golf.records.attempt import Attempt, practice_from
from golf.records.bests import Best
from golf.records.course import Scorecard
from golf.records.result import Rating, Result
from golf.records.totals import Totals


class ReleasedNames(GameState):
    table: Attempt
    practice: Attempt | None = None

    @abstractmethod
    def advance(self, attempt: Attempt) -> None: ...

    @abstractmethod
    def set_in_view(self, is_in_view: bool) -> None: ...

    @abstractmethod
    def note_visit(self) -> bool: ...

    def watch(self, watched: bool) -> None:
        self.set_in_view(watched)

    def visit(self) -> bool:
        return self.note_visit()

    @property
    def active(self) -> Attempt:
        return self.practice or self.table

    def practise(self, position: Round | None) -> None:
        self.practice = position and practice_from(position)

    def play(self, move: str, insist: bool = False) -> None:
        self._hold(self.active.played(move, self.settings.draw_guard and not insist))

    def undo(self, count: int = 1) -> None:
        self._hold(self.active.taken_back(count))

    def redo(self) -> None:
        self._hold(self.active.redone())

    def take_hint(self) -> None:
        self._hold(self.active.hinted())

    def _hold(self, attempt: Attempt) -> None:
        if self.practice:
            self.practice = attempt
        else:
            self.advance(attempt)

    def take_on(self, moves: str) -> None:
        self.table = self.table.against(moves)
        Rivals(self).receive(Link(self.table.deal, mode=self.table.mode, beat=moves))

    @property
    def now(self) -> int:
        return self.device.now()

    @property
    def should_suggest_backup(self) -> bool:
        return self.book.extras.visits.needs_backup

    @property
    def tag(self) -> str:
        return links.address_tag(self, links.table_link(self))

    def is_own(self, link: Link, tag: str | None) -> bool:
        return tag == links.address_tag(self, link)

    def round_of(self, result: Result) -> Round | None:
        return result.round or (self.table.round if result.key == self.table.key else None)

    def new_deal(self, mode: Mode) -> Link:
        return links.new_deal(self, mode)

    def new_course(self, mode: Mode) -> Link:
        return links.new_course(self, mode)

    def weekly_course(self, mode: Mode) -> Link:
        return links.weekly_course(self, mode)

    def daily(self, mode: Mode) -> Link:
        return links.todays_deal(self, mode)

    def is_on_table(self, link: Link) -> bool:
        return links.is_on_table(self, link)

    def resumes_course(self, link: Link) -> bool:
        return links.resumes_course(self, link)

    def cost_of(self, link: Link | None) -> links.Cost:
        return links.cost_of(self, link)

    def cost_of_teeing_off(self) -> links.Cost:
        return links.cost_of_teeing_off(self)

    def totals(self) -> Totals:
        return results.totals_of(self)

    def latest(self, mode: Mode) -> list[Result]:
        return results.latest_results(self, mode)

    def results_at(self, deals: set[int]) -> list[Result]:
        return results.results_at(self, deals)

    def result_named(self, key: str) -> Result:
        return results.result_named(self, key)

    def personal_bests(self) -> list[Best]:
        return results.personal_bests(self)

    def is_secret(self, deal: int) -> bool:
        return results.is_hidden(self, deal)

    def unrated(self) -> tuple[int, Mode, Rating] | None:
        return results.unrated(self)

    def daily_results(self, year: int, month: int, mode: Mode) -> dict[date, Result]:
        return results.daily_results(self, year, month, mode)

    def is_daily_due(self, today: date) -> bool:
        return results.is_daily_due(self, today)

    def daily_streak_with(self, result: Result) -> int:
        return results.daily_streak_with(self, result)

    def cards_of(self, courses: set[int]) -> list[Scorecard]:
        return results.cards_of(self, courses)

    def finished_courses(self, mode: Mode, most: int | None = None) -> list[Scorecard]:
        return results.finished_courses(self, mode, most)

    def finished_course(self, link: Link) -> Scorecard | None:
        return results.finished_course(self, link)

    def card_named(self, key: str) -> Scorecard:
        return results.card_named(self, key)
