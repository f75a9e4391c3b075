"""What the benchmarks do at the table."""

import time

from benchmarks.chromium import Tab
from golf.engine.round import Round
from golf.engine.rules import Mode, legal_moves

_FINISH_ROUND = """() => {
  play("d".repeat(16));
  while (outcome.hidden) play("1234567");
}"""


def leftmost_round(deal: int, mode: Mode) -> Round:
    played = Round.of(deal, mode)
    while moves := legal_moves(played.position, mode):
        played = played.play(moves[0])
    return played


def go(tab: Tab, deal: int, mode: Mode) -> None:
    tab.run("go", f"#deal={deal}&mode={mode.name}")


def play_a_round(tab: Tab) -> None:
    """As a player would before coming back. It also gives the browser cause to keep the
    engine's compiled code, which the plain page earns by compiling its library."""
    tab.wait_for("html[data-offline]")
    tab.run(_FINISH_ROUND)
    tab.wait_for("#outcome-term:not([data-pending])")
    tab.run("tap", "#outcome-onward")
    time.sleep(1)  # the browser writes its caches
