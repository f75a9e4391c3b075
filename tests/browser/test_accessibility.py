import json
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from golf.web.wording import card_name
from tests.browser.player import careless

SAVE = json.loads((Path(__file__).parents[1] / "fixtures/save-v1.json").read_text())
RULES = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
VIOLATIONS = "async (rules) => (await axe.run(rules)).violations"
QUESTIONS = ("erase", "unsaved", "trouble", "copy")

# Par is news of its own, if it comes after the last move.
SINCE_LAST_ASKED = "heard.splice(0).filter((words) => !words.startsWith('Par '))"
LISTEN = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]"))
    new MutationObserver(() => region.textContent && heard.push(region.textContent))
      .observe(region, { childList: true, characterData: true, subtree: true });
}"""


@pytest.mark.parametrize(
    ("theme", "width", "height"),
    [("green", 320, 568), ("dark", 1440, 900), ("light", 667, 375), ("twilight", 390, 844)],
)
def test_axe_finds_nothing_on_any_screen(visit, theme, width, height):
    screen = {"width": width, "height": height}
    player = visit(stored=SAVE, viewport=screen)
    player.set_hidden(True)  # keeps the pro off the fixture's unrated rounds
    player.change_setting(f"[value={theme}]")
    player.change_setting("[name=tracker]")
    player.page.evaluate(Axe().axe_script)  # once, where Axe.run would load it for every screen
    found = {}

    def check(name):
        for violation in player.page.evaluate(VIOLATIONS, RULES):
            found[name, violation["id"]] = [node["html"][:90] for node in violation["nodes"]]

    def check_dialog(name, *controls):
        player.click(*controls)
        check(name)
        while player["dialog[open]"].count():
            player.press("Escape")

    check("table")
    check_dialog("chooser", "#new")
    check_dialog("leaving", "#new", "#chooser-deal")
    check_dialog("daily", "#open-daily")
    check_dialog("scorebook", "#open-scorebook", "#scorebook [value=challenge]")
    check_dialog("settings", "#open-settings")
    check_dialog("help", "#open-help")
    check_dialog("shortcuts", "#open-help", "#open-shortcuts")
    for name in QUESTIONS:
        player[f"#{name}"].evaluate("(dialog) => dialog.showModal()")
        check_dialog(name)
    player.click("#new", "#chooser-resume", "#confirm-yes")
    check_dialog("scorecard", "#course-figure")
    player.click("#open-scorebook", "#open-erase", "#erase-yes")
    check_dialog("empty scorebook")
    player.set_hidden(False)
    player.paste("#deal=2&mode=classic")
    player.play(careless(Round.of(2, CLASSIC)).moves)
    check("outcome")
    player.click("#outcome-review", "#review-slip:not([aria-disabled])")
    check("review")
    player.click("#review-try")
    check("practice")
    player.page.evaluate("localStorage.setItem('golf-solitaire:owner', 'another tab')")
    player.set_hidden(False)
    expect(player["#elsewhere"]).to_be_visible()
    check("another tab")
    assert found == {}


def test_a_round_can_be_planned_and_finished_by_ear(visit):
    player, played = visit("#deal=2&mode=classic"), Round.of(2, CLASSIC)
    readable = player["#app"].aria_snapshot()
    for column in played.position.columns:
        exposed, *covered = map(card_name, reversed(column))
        assert re.search(f"{exposed}(, playable)?. Under it: {', '.join(covered)}", readable)

    player.page.evaluate(LISTEN)
    player.press("Home")
    while not played.is_over:
        readable = player["#app"].aria_snapshot()
        assert not any(card_name(card) in readable for card in played.position.stock)
        playable = re.search(r"Column (\d): [^.]*, playable", readable)
        move = playable[1] if playable else "d"
        while player[":focus"].get_attribute("data-move") != move:
            player.press("ArrowRight")
        player.press("Enter")
        played = played.play(move)
        [announcement] = player.page.evaluate(SINCE_LAST_ASKED)
        assert card_name(played.position.top) in announcement
    assert f"Round over: {played.strokes} strokes" in announcement


def test_a_return_visit_says_how_the_round_stands(visit):
    player = visit("#deal=1&mode=classic")
    player.play("d" * 16)
    player.reload().reads("#announcer", "35 strokes. Playable: column")
    expect(player['[data-move="d"]']).to_have_accessible_name("Stock: empty.")
    player.play("4")
    player.reload().reads("#announcer", "Round over: 34 strokes.")
    player.paste("#deal=1")
    player.reads("#announcer", "Deal 1, Classic. Round over: 34 strokes.")


def test_a_playable_card_keeps_its_mark_under_the_focus(visit):
    player = visit("#deal=2&mode=classic")
    player.press("Home", "ArrowRight", "ArrowRight")
    marks = """(button) => ["::before", "::after"].map((part) => getComputedStyle(button, part))
      .some((style) => style.content !== "none" && style.backgroundImage.includes("gradient"))"""
    assert player["[data-playable]:focus-visible"].evaluate(marks)


def test_focus_is_never_lost(visit):
    player = visit("#deal=2&mode=classic")
    player.press("Home")
    player.play(careless(Round.of(2, CLASSIC)).moves)
    expect(player["#outcome"]).to_be_focused()
    for control in (
        *("#outcome-review", "#review-try", "#practice-leave", "#review-close", "#outcome-close"),
        *("#draw", "#outcome-restart", "#open-scorebook", ".results [data-action='review.show']"),
        *("#review-close", "#new", "#chooser-course", "#course-figure", "text=Concede hole"),
        *("#confirm-yes", "#outcome-onward", "#open-daily", "#daily-today .primary"),
    ):
        player[control].press("Enter")
        expect(player["body :focus"]).to_be_visible()
