"""A walk through every screen, for checks that hold on all of them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from golf.engine.codes import read_code
from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from tests.ui.visitor import careless

SAVE = json.loads((Path(__file__).parents[1] / "fixtures/save-v1.json").read_text())
CLEARS_DEAL_2 = "3d221d644d7436d5d1d1d6775523363d215d5dd14d7d64ddd27"


def set_day(context):
    """So that the Daily and the puzzles are always the same."""
    context.clock.set_system_time("2026-12-27T12:00:00")


def returning_player(visit, **options):
    return visit(stored=SAVE, before=set_day, **options)


def friends_link(code, mode, name):
    moves = careless(Round.of(read_code(code).number, mode)).moves
    return f"#deal={code}&mode={mode.name}&beat={moves}&from={name}"


def screens(player):
    """Takes a returning player round, and yields each screen's name while it shows."""

    def dialog(name, *controls):
        for control in controls:
            player[control].press("Enter")
        expect(player["dialog[open]"].last).to_be_visible()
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
    yield from dialog("code", "#share-deal")
    yield from dialog("folds", "#open-scorebook", "#fold-figures", "#fold-backup")
    player.click("#new", "#chooser-resume")
    yield "course"
    yield from dialog("scorecard", "#course-figure")
    player.click("#course-figure", "#course-concede", "#confirm-yes")
    yield "hole's result"
    player.click("#outcome-onward")
    player.concede_holes(7)
    yield from dialog("final scorecard")
    yield from dialog("erase", "#open-scorebook", "#fold-backup", "#open-erase")
    yield from dialog(
        "empty scorebook", "#open-scorebook", "#fold-backup", "#open-erase", "#erase-yes"
    )

    player.click("#open-help", "#help-learn")
    yield "lesson"
    player.click("#lesson-leave")

    player.click("#new", "[name=opponent][value=member]")
    player.press("Escape")
    player.paste("#deal=2&mode=classic")
    player.rush("dddddd")
    player.press("h")
    expect(player["#offer"]).to_be_visible()
    yield "offer"
    player.finish()
    expect(player["#outcome-term:not([data-pending])"]).to_be_visible()
    yield "result"
    yield from dialog("share", "#outcome-share")
    player.click("#outcome-review")
    expect(player["#review-tour:not([aria-disabled])"]).to_be_visible(timeout=60_000)
    yield "review"
    player.click("#review-try")
    yield "retry"
    player.click("#retry-close", "#review-tour")
    yield "mistake"
    player.click("#review-try")
    yield "practice"
    player.click("#practice-leave", "#review-close")
    player.paste(f"#deal=2&mode=classic&beat={CLEARS_DEAL_2}&from=Wilhelmina")
    yield "result against a friend"
    for name in ("Wolkenstein-Rodenegg", "Cy"):
        player.paste(friends_link("2", CLASSIC, name))
    yield "result among friends"

    yield from dialog("puzzles", "#new", "#chooser-puzzles")
    player.click("#new", "#chooser-puzzles", "#puzzle-today-1")
    expect(player["[data-stockless] [data-move][data-playable]"].first).to_be_visible()
    yield "puzzle"
    player.click("#puzzle-close")

    player.click("#open-daily", "#daily-play")
    player.finish()
    expect(player["#outcome-term:not([data-pending])"]).to_be_visible()
    yield "daily result"
    for name in ("Wilhelmina", "Wolkenstein-Rodenegg"):
        player.paste(friends_link("2026-12-27", player.saved_round.mode, name))
    yield "daily result among friends"
    yield from dialog("today, played", "#open-daily")
    player.paste(friends_link("4", CLASSIC, "Wilhelmina"))
    yield "invitation"
    player.paste(friends_link("2", CLASSIC, "Ann"))
    yield from dialog("leaderboard")
    player.paste("#deal=2&mode=strict")
    player.rush(CLEARS_DEAL_2[:14] + "1")
    yield "a King in Strict"
    for deal in (5, 6):
        player.paste(f"#deal={deal}&mode=classic")
        player.rush("d")
    player.paste("#deal=3&mode=challenge")
    yield "challenge"
    yield from dialog("new game, with rounds waiting", "#new")
    yield from dialog("scorebook, with friends", "#open-scorebook")
    yield from dialog(
        "trophy", "#open-scorebook", "#scorebook [data-action=choose_trophy] >> nth=0"
    )
    yield from dialog("paused", "#pause")
