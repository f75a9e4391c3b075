"""What the translations cost: in time to a player in English, and in bytes to the others."""

import time

from benchmarks.chromium import Profile, new_profile
from benchmarks.network import Link, serving
from benchmarks.report import Row, in_turn, ratio_row
from benchmarks.sites import Sites
from benchmarks.startup import become_a_regular
from golf.host.files import Files
from golf.host.release import SERVICE_WORKER

VISITS = 11

_OFFERED = """() => {
  tap("#open-settings");
  return [...document.querySelector("[name=language]").options].map(({ value }) => value);
}"""


def languages(sites: Sites) -> list[Row]:
    with (
        serving(sites.game) as url,
        serving(sites.english_only) as plain_url,
        new_profile() as player,
        new_profile() as other,
    ):
        become_a_regular(player, url)
        become_a_regular(other, plain_url)
        times, plain = in_turn(
            VISITS, lambda: player.time_visit(url), lambda: other.time_visit(plain_url)
        )
        codes = sorted(set(player.settle(url).run(_OFFERED)) - {"device"})
        sizes = {code: _bytes_fetched(other, sites.game, code) for code in codes}
    english = sizes.pop("en")
    rows = [ratio_row("Start-up in English", times, plain, "the site with no catalogues", 1.05)]
    if added := {code: (size - english) / 1000 for code, size in sizes.items()}:
        figure = ", ".join(f"{code} {size:.0f}" for code, size in added.items())
        is_met = max(added.values()) <= 80
        rows.append(Row("KB that a language adds", figure, "English", "80", is_met))
    return rows


def _bytes_fetched(profile: Profile, site: Files, language: str) -> int:
    """By the page itself on a first visit, with Help opened for the letters that its fonts need."""
    link = Link()
    with serving({path: site[path] for path in site.keys() - {SERVICE_WORKER}}, link) as url:
        tab = profile.open(url, language=language)
        shown = tab.run("() => readyAt.then(() => document.documentElement.lang)")
        if not shown.startswith(language):
            raise RuntimeError(f"A device set to {language} was shown {shown}.")
        tab.run("tap", "#open-help")
        time.sleep(1)
        tab.close()
    return link.bytes_carried
