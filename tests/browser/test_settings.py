from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from tests.browser.player import PHONE

SPY = """
  window.heard = [];
  navigator.vibrate = () => heard.push("vibration");
  OscillatorNode.prototype.start = () => heard.push("sound");
  OscillatorNode.prototype.stop = () => {};
"""


def style(player, selector, name):
    return player[selector].first.evaluate("(e, name) => getComputedStyle(e)[name]", name)


def test_each_setting_shows_on_the_table_and_is_kept(visit):
    player = visit("#deal=2&mode=classic", reduced_motion="no-preference", **PHONE)
    effects = {
        "[value=twilight]": lambda: style(player, "body", "backgroundColor"),
        "[value=tartan]": lambda: style(player, ".back", "backgroundImage"),
        "[value=left]": lambda: player['[data-move="d"]'].bounding_box()["x"] < 50,
        "[name=four_colours]": lambda: style(player, '[data-card="2D"] .face', "backgroundImage"),
        "[name=highlight]": player["[data-playable]"].count,
        "[name=timer]": player["#timer"].is_visible,
        "[name=tracker]": player["#tracker"].is_visible,
        "[value=fast]": lambda: style(player, ".card", "transitionDuration"),
    }
    player.play("3")
    player.press("u")
    changed = {}
    for control, effect in effects.items():
        before = effect()
        player.change_setting(control)
        changed[control] = effect()
        assert changed[control] != before, control
    player.reload()
    assert {control: effect() for control, effect in effects.items()} == changed
    expect(player["#tracker dd"]).to_have_text(unseen(Round.of(2, CLASSIC)))
    player.paste("#deal=3&mode=challenge")
    player.click("#confirm-yes")
    expect(player["#tracker"]).to_be_hidden()


def unseen(played):
    ranks = [card.rank for card in played.position.stock]
    return [str(ranks.count(rank)) for rank in range(1, 14)]


def test_colours_and_motion_follow_the_device_at_first(visit):
    player = visit("#deal=2", reduced_motion="no-preference")
    by_day = style(player, "body", "backgroundColor")
    player.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    assert style(player, "body", "backgroundColor") != by_day
    player.play("d")
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.change_setting("[value=green]")
    assert style(player, "body", "backgroundColor") == by_day


def test_sound_vibration_and_the_draw_guard_are_off_until_asked_for(visit):
    player = visit("#deal=2&mode=classic", before=lambda context: context.add_init_script(SPY))
    player.press("s", "u")
    assert player.page.evaluate("heard") == []
    for name in ("sound", "vibration", "draw_guard"):
        player.change_setting(f"[name={name}]")
    player.play("d")
    player.reads("#message", "A card can be played")
    player.sees(Round.of(2, CLASSIC))
    player.play("d")
    player.sees(Round.of(2, CLASSIC, "d"))
    assert set(player.page.evaluate("heard")) == {"sound", "vibration"}
