"""Running totals: each is a fold over results in the order they were filed."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from golf.engine.deal import daily_date
from golf.engine.rules import CHALLENGE, MODES, MOST_STROKES, Mode
from golf.records.match import Tally, Verdict
from golf.records.opponents import OPPONENTS
from golf.records.result import FINISHED, Result

HANDICAP_ROUNDS = 20
TREND_ROUNDS = 50
TREND_WINDOW = 10
_HANDICAP_TREND_ROUNDS = 5
_FEWEST_FOR_A_USUAL_SCORE = 5
_FIRST_DAY = date(2000, 1, 1)


class ModeTotals:
    def __init__(self) -> None:
        self.by_strokes = [0] * (MOST_STROKES + 1)  # how many rounds ended on each score
        self.streak = 0
        self.best_streak = 0
        self.longest_chain = 0
        self.most_to_spare: int | None = None  # of the stock, after a clear
        self.fastest_win: int | None = None  # milliseconds; Challenge only
        self.course_record: int | None = None  # Challenge only
        self.best_course: int | None = None  # in any mode
        self.hints = 0
        self.undos = 0
        self.solved_rounds = 0  # rounds whose best possible score is known
        self.perfect_rounds = 0
        self.par_rounds = 0
        self.over_par = 0
        self.recent_strokes: list[int] = []
        self.recent_over_par: list[int] = []  # unassisted first attempts only
        self.verdicts = [0] * len(OPPONENTS) * len(Verdict)  # a Tally for each opponent in turn

    def add(self, result: Result) -> None:
        self.by_strokes[result.strokes] += 1
        self.streak = self.streak + 1 if result.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.longest_chain = max(self.longest_chain, result.longest_chain)
        if (spare := result.cards_to_spare) is not None:
            self.most_to_spare = max(spare, self.most_to_spare or 0)
        self.hints += result.hints
        self.undos += result.undos
        self.recent_strokes.append(result.strokes)
        del self.recent_strokes[:-TREND_ROUNDS]
        self._add_rating(result)
        opponent = result.opponent
        if opponent and opponent.strokes is not None and not opponent.is_rematch:
            first = OPPONENTS.index(opponent.name) * len(Verdict)
            self.verdicts[first + Verdict.of(opponent.strokes - result.strokes)] += 1
        if result.course and not result.course.replay:
            self.best_course = _lower(self.best_course, result.course.total)
        if result.mode == CHALLENGE:
            if result.won and not result.start.replay:
                self.fastest_win = _lower(self.fastest_win, result.milliseconds)
            self.course_record = self.best_course

    def _add_rating(self, result: Result) -> None:
        best, par = result.rating
        if best is not None:
            self.solved_rounds += 1
            self.perfect_rounds += result.strokes == best
        if par is not None:
            self.par_rounds += 1
            self.over_par += result.strokes - par
            if not result.assisted and not result.start.seen_before:
                self.recent_over_par.append(result.strokes - par)
                del self.recent_over_par[: -HANDICAP_ROUNDS - _HANDICAP_TREND_ROUNDS]

    @property
    def rounds(self) -> int:
        return sum(self.by_strokes)

    @property
    def wins(self) -> int:
        return self.by_strokes[0]

    @property
    def win_rate(self) -> float | None:
        return _ratio(self.wins, self.rounds)

    @property
    def average_strokes(self) -> float | None:
        return _ratio(
            sum(score * count for score, count in enumerate(self.by_strokes)), self.rounds
        )

    @property
    def best_strokes(self) -> int | None:
        return next((score for score, count in enumerate(self.by_strokes) if count), None)

    @property
    def usual_strokes(self) -> int | None:
        """The median of the recent rounds, which a few abandoned ones hardly move."""
        recent = sorted(self.recent_strokes)
        return recent[(len(recent) - 1) // 2] if len(recent) >= _FEWEST_FOR_A_USUAL_SCORE else None

    def beats_usual(self, strokes: int) -> bool:
        return strokes < (self.usual_strokes or 0)

    @property
    def perfect_rate(self) -> float | None:
        return _ratio(self.perfect_rounds, self.solved_rounds)

    @property
    def average_over_par(self) -> float | None:
        return _ratio(self.over_par, self.par_rounds)

    @property
    def handicap_rounds(self) -> int:
        return min(len(self.recent_over_par), HANDICAP_ROUNDS)

    @property
    def handicap(self) -> float | None:
        return _mean(self.recent_over_par[-HANDICAP_ROUNDS:])

    @property
    def handicap_trend(self) -> float | None:
        """How the handicap has moved over its last five rounds."""
        before = _mean(self.recent_over_par[:-_HANDICAP_TREND_ROUNDS])
        return None if before is None or self.handicap is None else self.handicap - before

    @property
    def moving_average(self) -> list[float]:
        """At each recent round, the mean strokes of it and the nine before."""
        recent = self.recent_strokes
        windows = (recent[max(0, end - TREND_WINDOW) : end] for end in range(1, len(recent) + 1))
        return [sum(window) / len(window) for window in windows]

    def distribution(self, bands: Iterable[range]) -> list[int]:
        return [sum(self.by_strokes[band.start : band.stop]) for band in bands]


class Totals:
    def __init__(self) -> None:
        self.modes = {name: ModeTotals() for name in MODES}
        self.daily_days = 0  # bit n: day n since 2000-01-01 counts for the daily streak

    def __getitem__(self, mode: Mode) -> ModeTotals:
        return self.modes[mode.name]

    def plus(self, results: Iterable[Result]) -> "Totals":
        totals = Totals.from_plain(self.to_plain())
        for result in results:
            if result.counts:
                totals[result.mode].add(result)
            if result.start.on_its_day and result.outcome == FINISHED:
                day = daily_date(result.deal)
                totals.daily_days |= 1 << (day - _FIRST_DAY).days if day else 0
        return totals

    @property
    def rounds(self) -> int:
        return sum(totals.rounds for totals in self.modes.values())

    def against(self, opponent: str) -> Tally:
        first = OPPONENTS.index(opponent) * len(Verdict)
        modes = self.modes.values()
        return Tally(
            *(sum(mode.verdicts[first + verdict] for mode in modes) for verdict in Verdict)
        )

    def counts_for_streak(self, day: date) -> bool:
        return day >= _FIRST_DAY and bool(self.daily_days >> (day - _FIRST_DAY).days & 1)

    def daily_streak(self, today: date) -> int:
        """Today, while still open, does not break the streak."""
        last = today if self.counts_for_streak(today) else today - timedelta(1)
        streak = 0
        while self.counts_for_streak(last - timedelta(streak)):
            streak += 1
        return streak

    @property
    def best_daily_streak(self) -> int:
        return self.daily_streaks[0]

    @property
    def daily_streaks(self) -> list[int]:
        """The length of every run of days, the longest first, and then at least one 0."""
        return sorted(map(len, f"0{self.daily_days:b}".split("0")), reverse=True)

    def to_plain(self) -> dict[str, Any]:
        modes = {name: vars(totals) for name, totals in self.modes.items()}
        return {"modes": modes, "daily_days": f"{self.daily_days:x}"}

    @staticmethod
    def from_plain(plain: dict[str, Any]) -> "Totals":
        totals = Totals()
        totals.daily_days = int(plain["daily_days"], 16)
        for name, mode_totals in totals.modes.items():
            for field in vars(mode_totals):
                value = plain["modes"][name][field]
                setattr(mode_totals, field, list(value) if isinstance(value, list) else value)
        return totals


def _lower(record: int | None, score: int) -> int:
    return score if record is None else min(record, score)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _mean(figures: list[int]) -> float | None:
    return _ratio(sum(figures), len(figures))
