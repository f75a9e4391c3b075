"""What each setting does to the page as it is painted."""

from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from tests.browser.player import PHONE

LISTEN = """() => {
  window.heard = new Set();
  navigator.vibrate = () => heard.add("vibration");
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { heard.add("sound"); start.call(this, when); };
}"""


def style(player, selector, name):
    return player[selector].first.evaluate("(e, name) => getComputedStyle(e)[name]", name)


def look(player, selector):
    return player[selector].screenshot(animations="disabled")


def test_each_setting_alone_changes_what_is_seen_and_is_kept(visit):
    player = visit("#deal=2&mode=classic", reduced_motion="no-preference", **PHONE)
    position = Round.of(2, CLASSIC).position
    recoloured = next(card for card in map(position.card_for, "1234567") if str(card)[1] in "DC")
    effects = {
        "[value=twilight]": lambda: style(player, "body", "backgroundColor"),
        "[value=tartan]": lambda: style(player, ".back", "backgroundImage"),
        "[value=left]": lambda: player.middle_of("#move-d") < player.middle_of("#foundation"),
        "[name=timer]": player["#timer"].is_visible,
        "[name=tracker]": player["#tracker"].is_visible,
        "[value=fast]": lambda: style(player, f"#card-{recoloured}", "transitionDuration"),
    }
    pictures = {
        "[name=four_colours]": lambda: look(player, f"#card-{recoloured}"),
        "[name=highlight]": lambda: look(player, f"#card-{position.card_for('3')}"),
    }
    player.page.wait_for_load_state("networkidle")
    for control, effect in (pictures | effects).items():
        player.at_rest()
        before = effect()
        assert effect() == before, f"{control} would seem to work by itself"
        player.change_setting(control)
        assert effect() != before, control
    changed = [effect() for effect in effects.values()]
    player.reload().at_rest()
    assert [effect() for effect in effects.values()] == changed


def test_the_device_sets_colours_and_motion_at_first_and_nothing_is_heard_until_asked_for(visit):
    player = visit("#deal=2", reduced_motion="no-preference").at_rest()
    player.page.evaluate(LISTEN)
    flights = """() => {
      document.getElementById("move-d").click();
      return document.querySelector(".cards").getAnimations({ subtree: true }).length;
    }"""
    by_day = style(player, "body", "backgroundColor")
    assert player.page.evaluate(flights) > 0
    player.at_rest().page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    assert player.page.evaluate(flights) == 0
    assert style(player, "body", "backgroundColor") != by_day
    assert player.page.evaluate("[...heard]") == []

    player.click("#open-settings", "[value=green]", "[name=sound]", "[name=vibration]")
    player.press("Escape", "s")
    assert style(player, "body", "backgroundColor") == by_day
    assert sorted(player.page.evaluate("[...heard]")) == ["sound", "vibration"]
