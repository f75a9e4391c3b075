"""First and return visits, beside a page that only starts PyScript."""

from benchmarks.chromium import PHONE, Profile, new_profile
from benchmarks.moves import play_a_round
from benchmarks.network import Link, serving
from benchmarks.report import Row, in_turn, ratio_row
from benchmarks.sites import Sites
from golf.host.files import Files

FIRST_VISITS, RETURN_VISITS = 2, 7
STOCK = "stock PyScript’s start"

_TRY_THE_LESSON = """
window.taughtAt = (async () => {
  const played = () => document.querySelectorAll("[data-pile=foundation]").length;
  while (!document.querySelector("[data-hint]")) {
    await drawn();
    if (document.getElementById("learn")?.checkVisibility()) tap("#learn");
  }
  await drawn();
  const before = played();
  tap("[data-hint]");
  if (played() !== before + 1) throw Error("The lesson did not take its first tap.");
  return drawn();
})();"""


def first_visit(sites: Sites) -> list[Row]:
    visits, stock = in_turn(FIRST_VISITS, lambda: _meet(sites.game), lambda: _start(sites.stock))
    starts, lessons, sizes = zip(*visits, strict=True)
    megabytes = max(sizes) / 1e6
    return [
        ratio_row("First visit at 9 Mbit/s", starts, stock, STOCK),
        ratio_row("The lesson’s first tap at 9 Mbit/s", lessons, stock, STOCK, 0.15),
        Row("Download", f"{megabytes:.2f} MB", "", "5.3 MB", megabytes <= 5.3),
    ]


def return_visit(sites: Sites) -> list[Row]:
    with (
        serving(sites.game) as url,
        serving(sites.stock) as stock_url,
        new_profile() as player,
        new_profile() as other,
    ):
        become_a_regular(player, url)
        for _ in range(2):
            other.time_visit(stock_url)
        times, stock = in_turn(
            RETURN_VISITS, lambda: player.time_visit(url), lambda: other.time_visit(stock_url)
        )
        tab = player.settle(url)
        shift = tab.run("() => shifted")
    return [
        ratio_row("Return visit", times, stock, STOCK, 0.4),
        Row("Layout shift on a return visit", f"{shift:.4f}"),
    ]


def become_a_regular(profile: Profile, url: str) -> None:
    """Two visits, after which the browser keeps the code that it has compiled."""
    for _ in range(2):
        tab = profile.settle(url)
        play_a_round(tab)
        tab.close()


def _slow_link() -> Link:
    return Link(9, round_trip_seconds=0.04)


def _start(site: Files) -> float:
    with serving(site, _slow_link()) as url, new_profile() as profile:
        return profile.visit(url, PHONE)[1]


def _meet(site: Files) -> tuple[float, float, int]:
    """The times until Python is up and until the lesson has taken a tap, and the bytes sent."""
    link = _slow_link()
    with serving(site, link) as url, new_profile() as profile:
        tab = profile.open(url, PHONE, _TRY_THE_LESSON)
        start, lesson = tab.run("() => Promise.all([readyAt, taughtAt])")
        tab.wait_for("html[data-offline]")
    return start, lesson, link.bytes_carried
