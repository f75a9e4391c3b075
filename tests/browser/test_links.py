from playwright.sync_api import expect

from golf.analysis.pro import pro_round
from golf.analysis.work import finish
from golf.engine.codes import read_code
from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED
from tests.browser.player import careless
from tests.playing import best_line

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def clipboard_after(player, control):
    player["#announcer"].evaluate("(announcer) => announcer.replaceChildren()")
    player.click(control)
    player.reads("#announcer", "copied")
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_first_visit_then_a_friends_link_costs_nothing(visit):
    player = visit()
    player.page.goto("about:blank")
    player.open("#deal=906&mode=challenge").sees(Round.of(906, CHALLENGE))
    assert player.totals(RELAXED) == {}


def test_another_link_asks_first_and_cancelling_puts_the_address_back(visit):
    player = visit("#deal=906&mode=classic")
    player.play("d")
    player.paste("#deal=907")
    player.reads("#confirm", "count as a non-win with 35 strokes")
    player.click("#confirm-no")
    assert player.address == "#deal=906&mode=classic"
    player.paste("#deal=000906")
    player.sees(Round.of(906, CLASSIC, "d"))
    player.page.goto("about:blank")
    player.open("#deal=907").click("#confirm-yes")
    assert player.address == "#deal=907&mode=classic"
    player.click("#open-scorebook")
    player.reads(".results", "Abandoned")


def test_new_deals_do_not_fill_the_history_or_reload_the_page(visit):
    player = visit()
    length = player.page.evaluate("window.stayed = true, history.length")
    addresses = {player.address}
    for _ in range(3):
        player.press("n", "Enter")
        addresses.add(player.address)
    assert len(addresses) == 4
    assert player.page.evaluate("[window.stayed, history.length]") == [True, length]


def test_a_bad_code_gets_a_message_and_changes_nothing(visit):
    player = visit("#deal=2026-02-30")
    player.reads("#message", "no such date")
    before = player.address, player.piles
    player.paste("#deal=<img src=x>")
    player.reads("#message", "no letters")
    player.press("n")
    player["#code"].fill("03/04/2026")
    player.press("Enter")
    player.reads("#code-fault", "ambiguous")
    assert (player.address, player.piles) == before
    player["#code"].fill("\u200bＤec 25 2026.")
    player.click("#chooser [value=challenge]", ".code-form button")
    assert player.address == "#deal=2026-12-25&mode=challenge"
    expect(player["#deal-code"]).to_have_text("2026-12-25")


def test_copy_share_and_beat_my_round(visit, site_url):
    player, played = visit("#deal=2&mode=classic", **CLIPBOARD), careless(Round.of(2, CLASSIC))
    assert clipboard_after(player, "#copy-code") == "2"
    assert clipboard_after(player, "#share-deal") == f"{site_url}#deal=2&mode=classic"
    player.play(played.moves)
    par = finish(pro_round(2, CLASSIC)).strokes
    expect(player["#outcome-par"]).to_have_text(str(par))
    assert f"scored {played.strokes} strokes on a par {par}" in clipboard_after(
        player, "#outcome-share"
    )
    link = read_code(clipboard_after(player, "#outcome-dare"))
    assert link.beat == played.moves

    friend = visit(link.address).reload()
    expect(friend["#rival-strokes"]).to_have_text(str(played.strokes))
    friend.sees(played.rewound(0))
    friend.play(best_line(2, CLASSIC))
    friend.reads("#outcome-remarks", f"You beat your friend’s {played.strokes}")
    friend.click("#outcome-review", "#review-friend")
    friend.reads("#review-text", "Your friend scored")
    friend["#review-slider"].press("End")
    friend.sees(played)


def test_a_link_survives_a_redraw_that_comes_before_its_event(visit):
    player = visit("#deal=2&mode=classic")
    player.page.evaluate("""() => {
      location.hash = "#deal=5&mode=classic";
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(player["#deal-code"]).to_have_text("5")
    assert player.address == "#deal=5&mode=classic"


def test_a_broken_beat_link_still_opens_the_deal(visit):
    player = visit("#deal=2&mode=classic&beat=dd")
    player.reads("#message", "was cut short")
    player.paste("#deal=3&mode=classic&beat=1111x")
    player.reads("#message", "do not allow")
    player.sees(Round.of(3, CLASSIC))
    expect(player["#rival-figure"]).to_be_hidden()


def test_the_share_sheet_comes_first_and_copying_by_hand_last(visit, site_url):
    player = visit("#deal=2")
    player.page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    player.click("#share-deal")
    shared = player.page.wait_for_function("() => window.shared").json_value()
    assert shared == {"url": f"{site_url}#deal=2&mode=relaxed"}
    player.page.evaluate("() => { delete navigator.share; delete Navigator.prototype.clipboard; }")
    player.click("#share-deal")
    expect(player["#copy-text"]).to_have_value(shared["url"])
