import json

import pytest
from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from golf.records.store import HEAD
from tests.browser.finger import AT_REST, LOOK_AT, PREPARE_TAP
from tests.browser.player import PHONE, READ_PILES, careless, piles_of
from tests.playing import best_line

CLASSIC_2 = "#deal=2&mode=classic"
WON = Round.of(2, CLASSIC, best_line(2, CLASSIC))


def touch(player, *steps):
    """Each step is a kind of touch event, then the points that are down after it."""
    session = player.page.context.new_cdp_session(player.page)
    for kind, *points in steps:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def middle_of(player, move):
    box = player[f'[data-move="{move}"]'].bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def after_each_tap(player, script):
    """Runs in the same task as the game's own handler, so before any frame."""
    player.page.evaluate(f"() => addEventListener('touchend', () => {{ {script} }})")


def test_a_round_lost_by_touch(visit):
    player, played = visit("#deal=1&mode=classic", **PHONE), careless(Round.of(1, CLASSIC))
    for move in played.moves[:-1]:
        player[f'[data-move="{move}"]'].tap()
    expect(player["#outcome"]).to_be_hidden()
    player[f'[data-move="{played.moves[-1]}"]'].tap()
    player.sees(played)
    player.reads("#outcome-title", "Round over")
    expect(player["#outcome-best"]).to_have_text("6")
    expect(player["#confetti"]).to_be_hidden()
    player["#outcome-close"].tap()
    expect(player["#outcome"]).to_be_hidden()
    player["#draw"].tap()
    expect(player["#outcome"]).to_be_visible()


def test_two_taps_on_the_stock_are_two_draws_and_nothing_else(visit):
    player = visit(CLASSIC_2, **PHONE)
    stock = player['[data-move="d"]']
    box = stock.bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 30, box["y"] + 30)
    stock.dblclick()
    player.sees(Round.of(2, CLASSIC, "dddd"))
    assert player.page.evaluate("[visualViewport.scale, `${getSelection()}`]") == [1, ""]
    menu = "(e) => e.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }))"
    assert stock.evaluate(menu) is False


def test_a_tap_has_moved_its_card_and_saved_before_the_next_frame(visit):
    player = visit(CLASSIC_2, **PHONE)
    state = f"[({READ_PILES})(), strokes.textContent, localStorage['{HEAD}']]"
    after_each_tap(player, f"(window.seen ??= []).push({state})")
    for move in WON.moves[:6]:
        player[f'[data-move="{move}"]'].tap()
    seen = player.page.evaluate("seen")
    assert len(seen) == 6
    for count, (piles, strokes, head) in enumerate(seen, 1):
        played = WON.rewound(count)
        assert (piles, strokes) == (piles_of(played), str(played.strokes))
        assert json.loads(head)["table"]["played"] == played.moves


def test_taps_leave_the_page_and_the_saved_picture_as_keys_do(visit):
    def outcome_of(player):
        page = player.page.evaluate("""() => [...document.querySelectorAll("main [id], #chain")]
          .map((each) => [each.children.length ? "" : each.textContent, ...each.getAttributeNames()
            .filter((name) => /^(data-(?!dealing)|aria-|hidden)/.test(name)).sort()
            .map((name) => `${name}=${each.getAttribute(name)}`)])""")
        return page, json.loads(player.storage[HEAD])["picture"] | {"timer": None}

    tapping, typing = visit(CLASSIC_2, **PHONE), visit(CLASSIC_2, **PHONE)
    for move in WON.moves[:8]:
        tapping[f'[data-move="{move}"]'].tap()
    typing.play(WON.moves[:8])
    expect(tapping["#announcer"]).to_have_text(typing["#announcer"].inner_text())
    assert outcome_of(tapping) == outcome_of(typing)


def test_an_action_straight_after_a_tap_finds_the_move_finished(visit):
    player = visit(CLASSIC_2, **PHONE)
    after_each_tap(player, "document.getElementById('redo').click()")
    player['[data-move="d"]'].tap()
    expect(player["#stock-count"]).to_have_text("15")
    player.reads("#message", "nothing to redo")
    player.sees(Round.of(2, CLASSIC, "d"))


@pytest.mark.parametrize("gesture", ["slide", "pinch", "cancel"])
def test_a_touch_that_is_no_tap_plays_nothing(visit, gesture):
    player = visit(CLASSIC_2, **PHONE)
    stock, other = middle_of(player, "d") | {"id": 0}, middle_of(player, "1") | {"id": 1}
    rest = {
        "slide": [("touchMove", stock | {"x": stock["x"] - 90}), ("touchEnd",)],
        "pinch": [("touchStart", stock, other), ("touchEnd", other), ("touchEnd",)],
        "cancel": [("touchCancel",)],
    }
    touch(player, ("touchStart", stock), *rest[gesture])
    player.press("r")
    player.reads("#message", "nothing to redo")
    player.sees(Round.of(2, CLASSIC))
    player["#draw"].tap()
    player.sees(Round.of(2, CLASSIC, "d"))


def at_rest(player):
    expect(player["[data-dealing]"]).to_have_count(0)
    for _ in range(200):
        if player.page.evaluate(AT_REST):
            return
        player.page.wait_for_timeout(50)
    pytest.fail("The cards never came to rest.")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_card_under_a_finger_neither_moves_nor_shows_its_face(visit, motion):
    player, start = visit(CLASSIC_2, **PHONE, reduced_motion=motion), Round.of(2, CLASSIC)
    session = player.page.context.new_cdp_session(player.page)
    at_rest(player)
    for move in "d1":
        card = str(start.position.card_for(move))
        before = player.page.evaluate(LOOK_AT, card)
        assert bool(before["face"]) == (move != "d")
        for kind, points in (("touchStart", [middle_of(player, move)]), ("touchCancel", [])):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            player.page.wait_for_timeout(300)  # longer than a flight
            assert player.page.evaluate(LOOK_AT, card) == before
        assert player.page.evaluate(AT_REST)
    player.sees(start)


def test_a_held_card_is_left_behind_when_the_table_changes(visit):
    player = visit(CLASSIC_2, **PHONE, reduced_motion="no-preference")
    card = str(Round.of(2, CLASSIC, "d").position.card_for("d"))
    at_rest(player)
    before = player.page.evaluate(LOOK_AT, card)
    player.play("d")
    player.page.evaluate(PREPARE_TAP, '[data-move="d"]')
    player.page.evaluate("land()")
    player.press("u")
    player.sees(Round.of(2, CLASSIC))
    expect(player["[data-poised]"]).to_have_count(0)
    at_rest(player)
    assert player.page.evaluate(LOOK_AT, card) == before


def test_a_finger_during_the_deal_does_not_stop_its_card(visit):
    player = visit(CLASSIC_2, **PHONE, reduced_motion="no-preference")
    dealt = Round.of(3, CLASSIC).position
    player.page.evaluate(PREPARE_TAP, '[data-move="1"]')
    player.page.evaluate("addEventListener('hashchange', () => land())")
    player.paste("#deal=3&mode=classic")
    expect(player["[data-dealing]"]).to_have_count(0)
    pressed, beside = (player.page.evaluate(LOOK_AT, str(dealt.card_for(move))) for move in "12")
    assert pressed["box"][1:] == beside["box"][1:]


def test_a_finger_is_shown_no_focus_ring_but_a_key_brings_it_back(visit):
    player = visit(CLASSIC_2, **PHONE)
    player['[data-move="1"]'].tap()
    player.reads("#message", "takes an Ace or 3")
    expect(player[":focus-visible"]).to_have_count(0)
    player.press("1")
    expect(player['[data-move="1"]']).to_be_focused()
