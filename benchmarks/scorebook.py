"""A return visit, with 50,000 results stored and with none."""

import random
import time
from datetime import date, timedelta
from statistics import median

from benchmarks.chromium import Profile, new_profile
from benchmarks.moves import play_a_round
from benchmarks.network import serving
from benchmarks.report import Row, in_turn, ratio_row
from benchmarks.sites import Sites
from golf.analysis.opponents import opponent_round
from golf.analysis.work import finish
from golf.engine.deal import NINE_DIGITS, daily_deal
from golf.engine.packing import pack
from golf.engine.rules import MODES, RELAXED
from golf.records.result import FINISHED, TAGS, Rating, Result, Start
from golf.records.scorebook import Scorebook
from tests.playing import Tab

RESULTS = 50_000
VISITS = 9

_TIME_MOVES = """async () => {
  const times = [];
  for (let move = 0; move < 20; move++) {
    const start = performance.now();
    tap(move % 2 ? "#undo" : '[data-move="d"]');
    times.push(performance.now() - start);
    await drawn();
  }
  return times;
}"""


def storage_with(count: int) -> dict[str, str]:
    """A save of plausible rounds: every tenth a Daily, half of the casual ones assisted."""
    source, results = random.Random(1), []
    # Only their length matters here, so a few real rounds lend theirs to all the results.
    moves = [pack(finish(opponent_round("member", deal, RELAXED))) for deal in range(1, 21)]
    for number in range(count):
        is_daily = number % 10 == 0
        day = date(2012, 1, 1) + timedelta(number // 10)
        start = Start(1_325_000_000 + number * 8640, source.randrange(TAGS), on_its_day=is_daily)
        mode, strokes = source.choice(list(MODES.values())), source.randrange(12)
        result = Result(
            daily_deal(day) if is_daily else source.choice(NINE_DIGITS),
            mode,
            start,
            start.at + 150,
            FINISHED,
            strokes,
            source.randrange(3, 15),
            source.randrange(60_000, 240_000),
            *(source.randrange(2) * mode.assists for _ in ("hints", "undos")),
            Rating(source.randint(0, strokes), source.randrange(9)),
            packed=source.choice(moves),
        )
        results.append(result)
    tab = Tab()
    tab.book = Scorebook.of(results)
    tab.save()
    return tab.storage.items


def long_scorebook(sites: Sites) -> list[Row]:
    with serving(sites.game) as url, new_profile() as veteran, new_profile() as newcomer:
        _store(veteran, url, storage_with(RESULTS))
        _store(newcomer, url, storage_with(0))
        full, empty = in_turn(VISITS, lambda: _visit(veteran, url), lambda: _visit(newcomer, url))
    (starts, moves), (plain_starts, plain_moves) = zip(*full, strict=True), zip(*empty, strict=True)
    return [
        ratio_row(f"Start-up with {RESULTS:,} results", starts, plain_starts, "one result", 1.3),
        ratio_row(f"A move with {RESULTS:,} results", moves, plain_moves, "one result", 1.3),
    ]


def _store(profile: Profile, url: str, items: dict[str, str]) -> None:
    tab = profile.open(url + "licences.html")
    tab.wait_for("main")
    tab.run("(items) => { Object.assign(localStorage, items); }", items)
    tab.close()
    tab = profile.settle(url)
    play_a_round(tab)
    if not tab.run("(keys) => keys.every((key) => key in localStorage)", list(items)):
        raise RuntimeError("The game did not keep the scorebook that it was given.")
    tab.close()
    profile.time_visit(url)


def _visit(profile: Profile, url: str) -> tuple[float, float]:
    """The time to start, and that of a move with its save."""
    tab, start = profile.visit(url)
    time.sleep(0.7)
    move = median(tab.run(_TIME_MOVES))
    tab.close()
    return start, move
