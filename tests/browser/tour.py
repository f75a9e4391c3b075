"""A walk through every screen, for checks that hold on all of them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from tests.browser.player import careless

SAVE = json.loads((Path(__file__).parents[1] / "fixtures/save-v1.json").read_text())
CLEARS_DEAL_2 = "3d221d644d7436d5d1d1d6775523363d215d5dd14d7d64ddd27"


def screens(player):
    """Yields each screen's name while it shows. The player starts with SAVE."""

    def dialog(name, *controls):
        player.click(*controls)
        yield name
        while player["dialog[open]"].count():
            player.press("Escape")

    yield "a friend's challenge"
    yield from dialog("new game", "#new")
    yield from dialog("leaving", "#new", "#chooser-deal")
    yield from dialog("daily", "#open-daily")
    yield from dialog("scorebook", "#open-scorebook")
    yield from dialog("settings", "#open-settings")
    yield from dialog("help", "#open-help")
    yield from dialog("shortcuts", "#open-help", "#open-shortcuts")
    player.click("#new", "#chooser-resume", "#confirm-yes")
    yield "course"
    yield from dialog("scorecard", "#course-figure")
    for _ in range(8):
        player.click("#course-figure", "#course-concede", "#confirm-yes", "#outcome-onward")
    yield from dialog("final scorecard")
    yield from dialog("erase", "#open-scorebook", "#open-erase")
    yield from dialog("empty scorebook", "#open-scorebook", "#open-erase", "#erase-yes")

    player.paste("#deal=2&mode=classic")
    player.play("dddddd")
    player.press("h")
    expect(player["#offer"]).to_be_visible()
    yield "offer"
    player.play(careless(Round.of(2, CLASSIC, "dddddd")).moves[6:])
    expect(player["#outcome-term:not([data-pending])"]).to_be_visible()
    yield "result"
    yield from dialog("share", "#outcome-share")
    player.click("#outcome-review", "#review-slip:not([aria-disabled])")
    yield "review"
    player.click("#review-try")
    yield "practice"
    player.paste("#deal=3&mode=challenge")
    yield from dialog("paused", "#pause")
