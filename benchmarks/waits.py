"""What a player waits for: a hint, par and a review, each beside stock PyScript's start."""

import time

from benchmarks.baselines import longest_chain_round
from benchmarks.chromium import PHONE, Tab, new_profile
from benchmarks.moves import go
from benchmarks.network import serving
from benchmarks.report import Row, in_turn, ratio_row
from benchmarks.sites import Sites
from benchmarks.startup import STOCK
from golf.engine.rules import CLASSIC

DEALS = range(101, 110)
WAITS = ("A hint at the first move", "Par, with the round played at once", "A whole review")

_TIME_WAITS = """async (moves) => {
  const wait = async (act, selector) => {
    act();
    const start = performance.now();
    while (!document.querySelector(selector)) await drawn();
    return await drawn() - start;
  };
  return [
    await wait(() => tap("#hint"), "[data-hint]"),
    await wait(() => play(moves), "#outcome-term:not([data-pending])"),
    await wait(() => tap("#outcome-review"), "#review-tour:not([aria-disabled])"),
  ];
}"""


def waits(sites: Sites) -> list[Row]:
    with (
        serving(sites.game) as url,
        serving(sites.stock) as stock_url,
        new_profile() as player,
        new_profile() as other,
    ):
        game, deals = player.settle(url, PHONE), iter(DEALS)
        _waits_on(game, 1)  # so that no code is run for the first time
        for _ in range(2):
            other.time_visit(stock_url)
        rounds, stock = in_turn(
            len(DEALS), lambda: _waits_on(game, next(deals)), lambda: other.time_visit(stock_url)
        )
    each_wait = zip(WAITS, zip(*rounds, strict=True), strict=True)
    return [ratio_row(name, times, stock, STOCK) for name, times in each_wait]


def _waits_on(game: Tab, deal: int) -> list[float]:
    go(game, deal, CLASSIC)
    time.sleep(1.5)  # the cards are dealt
    return list(game.run(_TIME_WAITS, longest_chain_round(deal, CLASSIC).moves))
