"""A return visit, with 50,000 results stored and with none."""

import random
import time
from collections import defaultdict
from datetime import date, timedelta
from operator import truediv
from statistics import median

from benchmarks.chromium import Profile, new_profile
from benchmarks.moves import play_a_round
from benchmarks.report import Row
from golf.engine.deal import NINE_DIGITS, daily_deal
from golf.engine.rules import MODES
from golf.records.result import FINISHED, TAGS, Rating, Result, Start
from golf.records.scorebook import Scorebook
from tests.playing import Tab

RESULTS = 50_000
VISITS = 15

_FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0].startTime"
_TIME_MOVES = """async () => {
  const times = [];
  for (let move = 0; move < 40; move++) {
    const start = performance.now();
    tap(move % 2 ? "#undo" : '[data-move="d"]');
    times.push(performance.now() - start);
    await drawn();
  }
  return times;
}"""
_TIME_SCOREBOOK = """async () => {
  await drawn();
  const start = performance.now();
  tap("#open-scorebook");
  const opened = await drawn() - start;
  while (document.querySelector(".totals") && !document.querySelector(".results")) await drawn();
  return [opened, performance.now() - start];
}"""


def storage_with(count: int) -> dict[str, str]:
    """A save of plausible rounds: every tenth a Daily, half of the casual ones assisted."""
    source, results, moves = random.Random(1), [], {}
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
        )
        results.append(result)
        moves[result.key] = "d" * 45
    tab = Tab()
    tab.book = Scorebook.of(results, moves)
    tab.save()
    return tab.storage.items


def scorebook(url: str) -> list[Row]:
    full: dict[str, list[float]] = defaultdict(list)
    empty: dict[str, list[float]] = defaultdict(list)
    with new_profile() as veteran, new_profile() as newcomer:
        size = _store(veteran, url, storage_with(RESULTS))
        _store(newcomer, url, storage_with(0))
        for _ in range(VISITS):
            _time_visit(veteran, url, full)
            _time_visit(newcomer, url, empty)
        for deal in NINE_DIGITS[:VISITS]:
            for profile, times in ((veteran, full), (newcomer, empty)):
                tab, start = profile.visit(f"{url}#deal={deal}&mode=classic")
                times["link"].append(start)
                if tab.run("() => document.getElementById('confirm').open"):
                    tab.run("tap", "#confirm-yes")
                tab.close()

    def beside(measure: str, name: str, digits: int) -> Row:
        mine, baseline = median(full[name]), median(empty[name])
        # Visits that follow each other share the machine's load, so they are compared in pairs.
        ratio = median(map(truediv, full[name], empty[name]))
        figure = f"{mine:,.{digits}f} ms: {ratio:.2f} times"
        return Row(
            measure, figure, f"{baseline:,.{digits}f} ms with none", "1.2 times", ratio <= 1.2
        )

    paint, late_paint = median(empty["paint"]), median(full["paint"])
    shift, opening = max(empty["shift"] + full["shift"]), median(full["scorebook"])
    return [
        Row(
            "Return visit: the saved table is on screen",
            f"{paint:.0f} ms",
            "",
            "200 ms",
            paint <= 200,
        ),
        Row(f"… with {RESULTS:,} results", f"{late_paint:.0f} ms", "", "200 ms", late_paint <= 200),
        Row("… layout shift afterwards", f"{shift:.4f}", "", "0", shift == 0),
        beside(f"With {RESULTS:,} results: start-up", "start", 0),
        beside("… start-up by a link to a new deal", "link", 0),
        beside("… a move, the save included", "move", 2),
        Row(
            "… opening the scorebook, the first time",
            f"{opening:.0f} ms",
            f"{median(empty['scorebook']):.0f} ms with none",
            "100 ms",
            opening < 100,
        ),
        Row("… until its latest results are in too", f"{median(full['list']):.0f} ms"),
        Row("… characters stored", f"{size:,}", "", "2,500,000", size < 2_500_000),
    ]


def _store(profile: Profile, url: str, items: dict[str, str]) -> int:
    """Leaves the save in the profile, as the game itself rewrites it, and gives its size."""
    tab = profile.open(url + "licences.html")
    tab.run("(items) => { Object.assign(localStorage, items); }", items)
    tab.close()
    tab = profile.settle(url)
    play_a_round(tab)
    size = tab.run("() => Object.entries(localStorage).flat().join('').length")
    time.sleep(1)  # the browser writes its caches
    tab.close()
    return int(size)


def _time_visit(profile: Profile, url: str, times: dict[str, list[float]]) -> None:
    tab, start = profile.visit(url)
    time.sleep(1)
    times["start"].append(start)
    times["paint"].append(tab.run(_FIRST_PAINT))
    times["shift"].append(tab.run("() => shifted"))
    times["move"].append(median(tab.run(_TIME_MOVES)))
    time.sleep(0.4)
    opened, listed = tab.run(_TIME_SCOREBOOK)
    times["scorebook"].append(opened)
    times["list"].append(listed)
    tab.close()
