"""Hints, par and the review."""

import re

import pytest
from playwright.sync_api import expect

from golf.analysis.judge import judge
from golf.analysis.pro import pro_round
from golf.analysis.review import review
from golf.analysis.solver import best_strokes
from golf.analysis.work import finish
from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC
from golf.web.wording import golf_score
from tests.browser.player import careless, piles_of
from tests.playing import best_line

CARELESS = careless(Round.of(2, CLASSIC))
SLIPS = finish(review(CARELESS)).slips

KEEP_FIRST_MARKS = """() => new MutationObserver(() => {
  const marks = [...document.querySelectorAll("#review-graph circle")];
  if (marks.length) window.firstMarks ??= marks.map((mark) => mark.getAttribute("class"));
}).observe(document.getElementById("review-graph"), { childList: true })"""


@pytest.mark.thinks
def test_following_hints_reaches_the_best_score_which_is_celebrated(visit):
    player = visit("#deal=1&mode=classic")
    while not player["#outcome"].is_visible():
        player.press("h")
        hinted = player["[data-hint]"].get_attribute("data-move")
        player.reads("#message", "Draw: " if hinted == "d" else "Play the ")
        player.play(hinted)
    expect(player["#strokes"]).to_have_text("6")
    player.reads("#outcome-title", "A perfect round")
    expect(player["#confetti"]).to_be_visible()
    totals = player.totals()
    assert totals["Best possible reached"] == "100%"
    assert totals["Hints"] == str(len(player.saved_round.moves))


def test_a_hint_for_a_position_that_was_left_is_dropped(visit):
    player = visit("#deal=2&mode=classic")
    player.page.evaluate("for (const id of ['hint', 'draw']) document.getElementById(id).click()")
    player.page.wait_for_timeout(1500)
    expect(player["[data-hint]"]).to_have_count(0)


def test_a_hint_offers_to_rewind_to_the_last_chance_of_a_clear(visit):
    player = visit("#deal=2&mode=classic")
    player.play(CARELESS.moves[: SLIPS[0].index + 4])
    player.press("h")
    player.reads("#message", "A clear has slipped away")
    player.click("#offer")
    player.sees(CARELESS.rewound(SLIPS[0].index))
    expect(player["[data-move]:focus"]).to_have_count(1)


@pytest.mark.thinks
def test_the_review_names_each_slip_and_practice_leaves_the_scorebook_alone(visit):
    player = visit("#deal=2&mode=challenge")
    player.play(CARELESS.moves)
    pro = finish(pro_round(2, CHALLENGE))
    expect(player["#outcome-par"]).to_have_text(str(pro.strokes))
    expect(player["#outcome-term"]).to_have_text(
        golf_score(CARELESS.strokes, pro.strokes), ignore_case=True
    )
    before = player.totals()
    assert before["Average to par"] == f"{CARELESS.strokes - pro.strokes:+.1f}".replace("-", "−")

    player.page.evaluate(KEEP_FIRST_MARKS)
    player.press("h")
    expect(player["#review-graph circle"]).to_have_count(len(SLIPS))
    assert player.page.evaluate("firstMarks") == ["unjudged"] * len(SLIPS)
    player.reads("#review-text", "a dot is a mistake, a ring is bad luck")
    for slip in (*SLIPS, SLIPS[0]):
        player.click("#review-slip")
        verdict = finish(judge(CARELESS.positions[slip.index], CLASSIC, slip.played))
        player.reads(
            "#review-text",
            f"Move {slip.index + 1}: {'a mistake' if verdict.mistake else 'unlucky'}",
        )
        mark = player["#review-graph circle"].nth(SLIPS.index(slip))
        expect(mark).to_have_class("mistake" if verdict.mistake else "unlucky")
        expect(player["[data-hint]"]).to_have_attribute("data-move", slip.better)
        player.sees(CARELESS.rewound(slip.index))

    player.click("#review-try")
    practice = CARELESS.rewound(SLIPS[0].index).play(SLIPS[0].better)
    player.play(SLIPS[0].better)
    player.sees(practice)
    player.play(careless(practice).moves[len(practice.moves) :])
    player.reads("#message", "Practice over")
    player.click("#practice-leave", "#review-pro")
    player.reads("#review-text", "That is par")
    player["#review-slider"].press("End")
    player.sees(pro)
    player.click("#review-best", "#review-watch")
    player.reads("#review-text", "Move 2:")
    player.click("#review-watch")
    step = int(player["#review-slider"].input_value())
    player.sees(Round.of(2, CLASSIC, best_line(2, CLASSIC)[:step]))
    player.press("Escape")
    player.sees(CARELESS)
    assert player.totals() == before


def test_a_filed_result_gets_its_par_later_and_can_be_reviewed_but_not_mid_challenge(visit):
    player = visit("#deal=2&mode=classic")
    player.set_hidden(True)
    player.play(CARELESS.moves)
    player.paste("#deal=2&mode=challenge")
    player.page.wait_for_timeout(1000)
    assert "??," in player.storage["golf-solitaire:head"], "the pro rests while the tab is hidden"
    player.reload().click("#open-scorebook", "#scorebook [value=classic]")
    expect(player["#handicap"]).to_have_text(re.compile(r"\d"))
    expect(player[".results li"]).to_be_visible()
    expect(player[".results li"]).not_to_contain_text(re.compile("best|Review"))
    player.press("Escape")
    player.paste("#deal=5&mode=classic")
    player.click("#confirm-yes")
    player.play("d")
    player.click("#open-scorebook")
    player.reads(".results", "best 0")
    player.click(".results [data-action='review.show']")
    player["#review-slider"].press("End")
    assert player.piles == piles_of(CARELESS)
    player.click("#review-close")
    player.sees(Round.of(5, CLASSIC, "d"))


def test_only_deals_that_can_be_cleared(visit):
    player = visit("#deal=1&mode=classic")
    player.press("n")
    expect(player["#clearable"]).not_to_be_checked()
    player.click("#clearable")
    for _ in range(8):
        code = player["#deal-code"].inner_text()
        player.click("#chooser-deal")
        expect(player["#deal-code"]).not_to_have_text(code)
        assert finish(best_strokes(player.saved_round.position, CLASSIC)) == 0
        player.press("n")
