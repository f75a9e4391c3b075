"""What the scorebook shows: the results filed, plus the round on the table if it has ended."""

from datetime import date
from itertools import islice

from golf.engine.codes import Link
from golf.engine.deal import HOLES, daily_date, daily_deal, hole_deal
from golf.engine.round import Round
from golf.engine.rules import Mode
from golf.game.leaving import Leaving
from golf.records.bests import Best, bests_set
from golf.records.course import Scorecard, finished_cards
from golf.records.result import Rating, Result
from golf.records.scorebook import LATEST
from golf.records.totals import Totals


class Scores(Leaving):
    def totals(self) -> Totals:
        return self.book.totals(self._ended())

    def latest(self, mode: Mode) -> list[Result]:
        ended = [result for result in self._ended() if result.mode == mode]
        return (ended + self.book.latest(mode))[:LATEST]

    def round_of(self, result: Result) -> Round | None:
        """The round behind one of the latest results or holes, to review."""
        if result.key == self.table.key:
            return self.table.round
        moves = self.book.moves.get(result.key, self.book.extras.hole_moves.of(result))
        try:
            return None if moves is None else Round.of(result.deal, result.mode, moves)
        except ValueError:
            return None

    def daily_results(self, year: int, month: int, mode: Mode) -> dict[date, Result]:
        """Each day's first attempt."""
        results = [r for r in self.book.dailies(year, month) if r.counts] + self._ended()
        firsts: dict[date, Result] = {}
        for result in sorted(results, key=lambda result: result.start.replay):
            day = daily_date(result.deal)
            if day and (day.year, day.month, result.mode) == (year, month, mode):
                firsts.setdefault(day, result)
        return firsts

    def is_daily_due(self, today: date) -> bool:
        """Whether that day's deal is still waiting to be played."""
        is_on_table = self.is_on_table(Link(daily_deal(today)))
        return not is_on_table and not self.book.filed_totals.counts_for_streak(today)

    def daily_streak_with(self, result: Result) -> int:
        """Up to today, or up to tomorrow if the result is of tomorrow's deal."""
        today = self._device.today()
        return self.totals().daily_streak(max(today, daily_date(result.deal) or today))

    def finished_courses(self, mode: Mode, most: int | None = None) -> list[Scorecard]:
        """Newest first."""
        last_holes = [*self._ended(), *islice(self.book.last_holes(mode), most)]
        cards = self.cards_of({hole.deal // 10 for hole in last_holes if hole.course})
        return [card for card in reversed(cards) if card.link.mode == mode][:most]

    def finished_course(self, link: Link) -> Scorecard | None:
        """The latest card of that course, in the link's mode if it has one."""
        cards = reversed(self.cards_of({link.number}) if link.is_course else [])
        return next((card for card in cards if link.mode in (None, card.link.mode)), None)

    def result_named(self, key: str) -> Result:
        """Raises KeyError unless a result that counts has this key."""
        deal = key.partition(",")[0]
        results = self.results_at({int(deal)} if deal.isdecimal() else set())
        return {result.key: result for result in results if result.counts}[key]

    def card_named(self, key: str) -> Scorecard:
        """Of the course that this result completed. Raises KeyError."""
        cards = self.cards_of({self.result_named(key).deal // 10})
        return {card.holes[-1].key: card for card in cards}[key]

    def results_at(self, deals: set[int]) -> list[Result]:
        """Oldest first."""
        return self.book.attempts_at(deals) + [r for r in self._ended() if r.deal in deals]

    def cards_of(self, courses: set[int]) -> list[Scorecard]:
        """Oldest first. A secret hole has no rating, or the card's totals would give it away."""
        deals = {hole_deal(course, hole) for course in courses for hole in range(1, HOLES + 1)}
        return finished_cards(
            hole._replace(rating=Rating()) if self.is_secret(hole.deal) else hole
            for hole in self.results_at(deals)
        )

    def personal_bests(self) -> list[Best]:
        """Those set by the round on the table."""
        return bests_set(self.result, self.book.filed_totals) if self.table.is_over else []

    def unrated(self) -> tuple[int, Mode, Rating] | None:
        """The next deal whose best score or par is wanted, and what is known of it."""
        table = self.table
        # Starting a little before the end means that par is usually there when the round ends.
        is_closing = table.is_over or len(table.round.position.stock) <= 2
        if is_closing and None in table.rating:
            return table.round.deal, self.mode, table.rating
        result = self.book.unrated()
        return result and (result.deal, result.mode, result.rating)

    def rate(self, deal: int, mode: Mode, rating: Rating) -> None:
        """Fill in a deal's best score and par wherever they are missing."""

        def filled(other_deal: int, other_mode: Mode, known: Rating) -> Rating:
            same_game = (other_deal, other_mode.wraps) == (deal, mode.wraps)
            return known.filled_from(rating) if same_game else known

        table = self.table
        self.table = table._replace(rating=filled(table.round.deal, self.mode, table.rating))
        for result in self.book.attempts(deal):
            if None in result.rating:
                self.book.rate(result, filled(deal, result.mode, result.rating))
        if self.course:
            holes = (h._replace(rating=filled(h.deal, h.mode, h.rating)) for h in self.course.holes)
            self.course = self.course._replace(holes=tuple(holes))

    def _ended(self) -> list[Result]:
        return [self.result] if self.table.is_over else []
