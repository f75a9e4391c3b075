"""Taps, an idle table and a long sitting."""

import random
import time
from statistics import median

from benchmarks.chromium import PHONE, Tab, new_profile
from benchmarks.moves import go, leftmost_round, python_megabytes
from benchmarks.network import serving
from benchmarks.report import Row, percentile
from benchmarks.startup import plain_site
from golf.engine.rules import CHALLENGE, CLASSIC, DRAW, RELAXED

TAPPED_DEALS = range(1, 5)
IDLE_SECONDS = 10
_PRESS_MILLISECONDS = 66  # just short of eight of Chromium's steps, so the release is sent on time
_PAUSE_SECONDS = 0.08, 0.5

_TIME_TAPS = """() => {
  window.taps = [];
  const time = async (event) => taps.push(await drawn() - event.timeStamp);
  addEventListener("touchend", (event) => event.defaultPrevented && time(event));
  addEventListener("click", time);
  addEventListener("keydown", time);
  window.tables = [];
  addEventListener("touchend", ({ timeStamp }) => (window.liftedAt = timeStamp), true);
  new MutationObserver(async () => {
    const since = window.liftedAt;
    window.liftedAt = null;
    if (since) tables.push(await drawn() - since);
  }).observe(document.getElementById("announcer") ?? document.head, { childList: true });
}"""
_MIDDLE_OF = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
_PLAIN_BUTTON = """() => {
  document.body.innerHTML = "<button>0</button>";
  document.body.firstChild.addEventListener("touchend", (event) => {
    event.preventDefault();
    event.target.textContent++;
  });
}"""
_PLAY_ROUNDS = """async (rounds) => {
  for (const [hash, moves] of rounds) {
    await go(hash);
    play(moves);
    await drawn();
  }
}"""


def taps(url: str) -> list[Row]:
    with new_profile() as profile:
        game = profile.settle(url, PHONE)
        animations, on_main_thread = _animations(game)
        _slow_down(game)
        times, tables = _tap_rounds(game, TAPPED_DEALS)
        clicks, _ = _tap_rounds(game, TAPPED_DEALS[:2], "mouse")
        keys, _ = _tap_rounds(game, TAPPED_DEALS[:2], "key")
        game.send("Emulation.setCPUThrottlingRate", rate=8)
        at_half_speed, _ = _tap_rounds(game, TAPPED_DEALS[:2])
        game.send("Emulation.setCPUThrottlingRate", rate=1)
        at_full_speed, _ = _tap_rounds(game, TAPPED_DEALS[:2])
        game.close()
        with serving(plain_site()) as plain_url:
            plain = profile.visit(plain_url, PHONE)[0]
            plain.run(_PLAIN_BUTTON)
            _slow_down(plain)
            _tap(plain, ["button"] * 40)
            baseline = plain.run("() => taps")

    def shown(figures: list[float]) -> str:
        return f"{median(figures):.0f} / {percentile(figures, 0.95):.0f} ms"

    return [
        Row(
            f"Tap to frame, processor slowed 4 times, median / 95th percentile of {len(times)}",
            shown(times),
            f"{shown(baseline)} (a bare button)",
            "50 ms",
            percentile(times, 0.95) <= 50,
        ),
        Row("… until the rest of the table has followed", shown(tables)),
        Row("… a mouse's click, whose first frame has the whole table", shown(clicks)),
        Row("… a key, which does the same", shown(keys)),
        Row("… tap to frame, slowed 8 times", shown(at_half_speed)),
        Row("… tap to frame with no slowdown", shown(at_full_speed)),
        Row(
            "Animations of a deal, moves and undos that needed the main thread",
            f"{on_main_thread} of {animations}",
            target="0",
            met=animations > 0 and on_main_thread == 0,
        ),
    ]


def idle(url: str) -> list[Row]:
    def busy(tab: Tab) -> float:
        time.sleep(3)
        before = tab.metric("TaskDuration")
        time.sleep(IDLE_SECONDS)
        return (tab.metric("TaskDuration") - before) * 1000 / IDLE_SECONDS

    with new_profile() as profile, serving(plain_site()) as plain_url:
        baseline = busy(profile.visit(plain_url)[0])
        game = profile.settle(url)
        untimed = busy(game)
        go(game, 1, CHALLENGE)
        timed = busy(game)
    return [
        Row(
            "Work in each idle second, without / with the timer",
            f"{untimed:.1f} / {timed:.1f} ms",
            f"{baseline:.1f} ms",
            "the tick alone",
            untimed < baseline + 0.5,
        )
    ]


def long_sitting(url: str) -> list[Row]:
    with new_profile() as profile:
        game = profile.settle(url, PHONE)
        game.reduce_motion()
        game.run("async () => (await python())._module.enable_pyproxy_allocation_tracing()")
        counts = []
        for deals in (range(1, 101), range(101, 1101)):
            rounds = [(f"#deal={n}&mode=classic", leftmost_round(n, CLASSIC).moves) for n in deals]
            game.run(_PLAY_ROUNDS, rounds)
            counts.append(_holdings(game))
    before, after = counts
    return [
        Row(
            f"{name}, 1,000 rounds on",
            f"{after[name]:,.0f}",
            f"{before[name]:,.0f} (after 100)",
            "flat",
            after[name] <= 1.1 * before[name] + 2,
        )
        for name in before
    ]


def _slow_down(tab: Tab) -> None:
    tab.run(_TIME_TAPS)
    tab.send("Emulation.setTouchEmulationEnabled", enabled=True)
    tab.send("Emulation.setCPUThrottlingRate", rate=4)


def _tap_rounds(game: Tab, deals: range, by: str = "touch") -> list[list[float]]:
    """The milliseconds from each tap to its first frame, and to its whole table."""
    for deal in deals:
        go(game, deal, RELAXED)
        time.sleep(2)
        moves = leftmost_round(deal, RELAXED).moves
        if by == "key":
            _type(game, moves.replace(DRAW, "s"))
        else:
            _tap(game, [f'[data-move="{move}"]' for move in moves], by)
    time.sleep(1)
    return list(game.run("() => [taps.splice(0), tables.splice(0)]"))


def _tap(tab: Tab, selectors: list[str], by: str = "touch") -> None:
    """Taps at a quick player's pace.

    Input.dispatchTouchEvent would hold each touch back for a frame, as no touch screen does.
    """
    pauses = random.Random(len(selectors))
    places = {selector: tab.run(_MIDDLE_OF, selector) for selector in set(selectors)}
    for selector in selectors:
        press = {"gestureSourceType": by, "duration": _PRESS_MILLISECONDS}
        tab.send("Input.synthesizeTapGesture", **places[selector], **press)
        time.sleep(pauses.uniform(*_PAUSE_SECONDS))


def _type(tab: Tab, keys: str) -> None:
    pauses = random.Random(len(keys))
    for key in keys:
        tab.send("Input.dispatchKeyEvent", type="keyDown", key=key)
        time.sleep(pauses.uniform(*_PAUSE_SECONDS))


def _animations(game: Tab) -> tuple[int, int]:
    """Chromium's trace gives a reason for each animation that it could not composite."""
    moves = [f'[data-move="{move}"]' for move in leftmost_round(7, RELAXED).moves[:10]]
    with game.tracing("blink.animations") as events:
        go(game, 7, RELAXED)
        time.sleep(2)
        for selector in moves + ["#undo"] * 3:
            game.run("tap", selector)
            time.sleep(0.4)
    steps = [event for event in events if event["name"] == "Animation"]
    failed = [step for step in steps if step["args"].get("data", {}).get("compositeFailed")]
    return sum(step["ph"] == "b" for step in steps), len(failed)


def _holdings(game: Tab) -> dict[str, float]:
    time.sleep(1)
    game.run("async () => (await python()).runPython('import gc; gc.collect()')")
    game.send("HeapProfiler.collectGarbage")
    return {
        "Python's memory in MB": python_megabytes(game),
        "JavaScript's memory in MB": game.metric("JSHeapUsedSize") / 1e6,
        "DOM nodes": game.metric("Nodes"),
        "New proxies of Python objects": game.run(
            "async () => (await python())._module.pyproxy_alloc_map.size"
        ),
        "Proxies of JavaScript objects": game.run(
            "async () => (await python())._module._hiwire_num_refs()"
        ),
    }
