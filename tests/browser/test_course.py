import re

import pytest
from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CHALLENGE
from tests.browser.player import careless

COURSE = "#course=123456789&mode=challenge"


@pytest.mark.thinks
def test_nine_holes_with_a_park_a_reload_concessions_and_a_final_card(visit):
    player = visit(COURSE, permissions=["clipboard-read", "clipboard-write"])
    expect(player["#deal-code"]).to_have_text("C123456789")
    first = careless(Round.of(1234567891, CHALLENGE))
    player.play(first.moves)
    player.click("#outcome-onward")
    player.play("d")
    player.paste("#deal=5&mode=relaxed")
    player.reads("#message", "parked")
    player.reload().click("#new", "#chooser-course")
    player.reads("#confirm", "sets no record")
    player.click("#confirm-no", "#chooser-resume")
    assert player.address == COURSE
    player.sees(Round.of(1234567892, CHALLENGE, "d"))
    expect(player["#course-total"]).to_have_text(str(first.strokes))
    for hole in range(2, 10):
        player.reads("#course-hole", f"Hole {hole} of 9")
        player.click("#course-figure", "text=Concede hole", "#confirm-yes", "#outcome-onward")
    total = first.strokes + 8 * 35
    player.reads("#course-title", "Final card")
    expect(player[".scorecard .total"]).to_have_text(
        [re.compile(r"\d+"), str(total), re.compile(r"\d+")], timeout=90_000
    )
    player.click("#course >> text=Share")
    player.reads("#course [role=status]", "copied")
    assert f"nine holes in {total} strokes on a par" in player.page.evaluate(
        "navigator.clipboard.readText()"
    )
    player.press("Escape")
    player.paste("#deal=5")
    player.click("#new", "#chooser-card")
    player.reads(".standing", f"{total} strokes")
    player.press("Escape")
    totals = player.totals()
    assert (totals["Rounds"], totals["Nine-hole record"]) == ("9", str(total))
