"""What the page holds after many rounds, beside what it held after a few."""

from benchmarks.chromium import PHONE, Tab, new_profile
from benchmarks.moves import leftmost_round
from benchmarks.network import serving
from benchmarks.report import Row
from benchmarks.sites import Sites
from golf.engine.rules import CLASSIC

FEW, MANY = 20, 120
_FLAT = 1.1

_PLAY_ROUND = """async (hash, moves) => {
  await go(hash);
  play(moves);
  for (const opener of ["#outcome-review", "#open-scorebook"]) {
    tap(opener);
    await drawn();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  }
}"""
_COUNT_IN_PYTHON = """async () => {
  const interpreter = await python(), engine = interpreter._module;
  interpreter.runPython("import gc; gc.collect()");
  return [engine.HEAPU8.length, engine.pyproxy_alloc_map.size + engine._hiwire_num_refs()];
}"""


def long_sitting(sites: Sites) -> list[Row]:
    with serving(sites.game) as url, new_profile() as profile:
        game = profile.settle(url, PHONE)
        game.reduce_motion()
        game.run("async () => (await python())._module.enable_pyproxy_allocation_tracing()")
        before, after = (_holdings(game, deals) for deals in (range(FEW), range(FEW, MANY)))
    return [
        Row(f"{name} after {MANY} rounds", f"{ratio:.2f}", f"after {FEW}", "1.10", ratio <= _FLAT)
        for name, ratio in ((name, after[name] / before[name]) for name in before)
    ]


def _holdings(game: Tab, rounds: range) -> dict[str, float]:
    """After playing these rounds, and then the same deal each time, so that the page is alike."""
    for deal in (*(1000 + each for each in rounds[1:]), 1):
        game.run(_PLAY_ROUND, f"#deal={deal}&mode=classic", leftmost_round(deal, CLASSIC).moves)
    game.wait_for("#outcome-term:not([data-pending])")
    memory, proxies = game.run(_COUNT_IN_PYTHON)
    game.send("HeapProfiler.collectGarbage")
    return {
        "Python’s memory": memory,
        "JavaScript’s memory": game.metric("JSHeapUsedSize"),
        "DOM nodes": game.metric("Nodes"),
        "Proxies": proxies,
    }
