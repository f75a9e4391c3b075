"""The table on every size of screen."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from tests.browser.player import PHONE, careless

# 640x360 and 720x450 are common desktops at 200% zoom.
SCREENS = [(320, 568), (360, 640), (390, 844), (375, 667), (640, 360), (720, 450), (768, 1024)]
SCREENS += [(844, 1180), (1280, 640), (1440, 900), (2560, 1440)]
SCREENS += [(height, width) for width, height in SCREENS]

FAULTS = """() => {
  const faults = [];
  const box = (e) => e.getBoundingClientRect();
  const name = (e) => e.id || e.dataset.card || e.className;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (e) => e.checkVisibility({ visibilityProperty: true }) && box(e).width > 1);
  const page = document.scrollingElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  for (const e of shown("#app button, .card, .figure, h1, #deal-code, #message, #review-text")) {
    const { left, top, right, bottom } = box(e);
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      faults.push(`${name(e)} is off the screen`);
  }
  const panel = shown("#outcome")[0];
  for (const e of shown("#app button").filter((e) => !(panel && e.dataset.move))) {
    const { x, y, width, height } = box(e);
    if (!e.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`${name(e)} is covered`);
    const least = e.dataset.move && shown("#review").length ? 24 : 43.5;
    if (width < least || height < least) faults.push(`${name(e)} is small`);
  }
  const heads = shown("h1, .figure, nav").map(box);
  heads.forEach((a, i) => heads.slice(i + 1).forEach((b) => {
    const across = a.left < b.right - 1 && b.left < a.right - 1;
    if (across && a.top < b.bottom - 1 && b.top < a.bottom - 1)
      faults.push("the header overlaps itself");
  }));
  for (const e of shown(".code-line > p, h1, #context, #outcome, #tracker div"))
    if (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 4)
      faults.push(`${e.innerText} is cut`);
  const above = (upper, lower) => shown(upper).forEach((a) => shown(lower).forEach((b) => {
    if (box(a).bottom > box(b).top + 1) faults.push(`${name(a)} runs into ${name(b)}`);
  }));
  above(".felt, #tracker", "#message-text, #offer");
  above(".review-graph", "#review-text");
  above("#review-text", ".review-controls");
  for (const card of shown(".card:not([data-pile=stock], [data-pile=foundation])")) {
    const size = parseFloat(getComputedStyle(card.querySelector(".face")).fontSize);
    const next = document.querySelector(
      `[data-pile="${card.dataset.pile}"][data-depth="${+card.dataset.depth + 1}"]`);
    if (size < 17 || (next && box(next).top - box(card).top < 0.9 * size))
      faults.push(`${name(card)} is hard to read`);
  }
  return faults;
}"""


def faults_on_each_screen(player):
    faults = {}
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = player.page.evaluate(FAULTS)
    return "\n".join(f"{screen}: {found}" for screen, found in faults.items() if found)


def test_everything_fits_every_screen_and_turning_keeps_the_round(visit):
    player = visit("#course=123456789&mode=classic")
    player["html"].evaluate("(root) => root.toggleAttribute('data-offline')")
    player.play("d")
    assert faults_on_each_screen(player) == ""
    for setting in ("[name=timer]", "[name=tracker]", "[value=left]"):
        player.change_setting(setting)
    assert faults_on_each_screen(player) == ""
    played = Round.of(1234567891, CLASSIC, "d")
    player.sees(played)
    player.play(careless(played).moves[1:])
    assert faults_on_each_screen(player) == ""
    player.press("h")
    player.click("#review-slip:not([aria-disabled])")
    player.reads("#review-text", "what you could see")
    assert faults_on_each_screen(player) == ""


def test_long_messages_keep_clear_of_the_cards_and_the_tracker(visit):
    player = visit("#deal=2&mode=classic")
    player.change_setting("[name=tracker]")
    player.play("dddddd")
    player.press("h")
    player.reads("#offer", "Rewind")
    assert faults_on_each_screen(player) == ""
    player.change_setting("[value=left]")
    expect(player["#offer"]).to_be_visible()
    assert faults_on_each_screen(player) == ""
    player.paste("#deal=abc")
    player.reads("#message", "That link did not open")
    assert faults_on_each_screen(player) == ""


def test_a_timed_course_with_a_high_total_fits_and_so_does_its_card(visit):
    player = visit("#course=123456789&mode=challenge")
    for _ in range(3):
        player.click("#course-figure", "text=Concede hole", "#confirm-yes", "#outcome-onward")
    player.reads("#course-total", "105")
    assert faults_on_each_screen(player) == ""
    player.page.set_viewport_size({"width": 568, "height": 320})
    player.click("#course-figure")
    expect(player["#course .primary"]).to_be_in_viewport(ratio=1)


def test_the_lesson_shows_its_cards_and_a_high_handicap_has_room(visit):
    player = visit("#deal=1&mode=classic", viewport={"width": 320, "height": 568})
    player.click("#open-help")
    expect(player[".lesson .face >> visible=true"]).to_have_text(list("7898Q"))
    player.press("Escape")
    player.play("d" * 16 + "4")
    player.reads("#outcome-term", "28 over par")
    player.reads("#outcome-remarks", "No moves left")
    player.click("#open-scorebook")
    player.reads("#handicap", "+28.0")
    assert player["#handicap"].evaluate("(figure) => figure.scrollWidth <= figure.clientWidth")
    player.reads(".results", "Deal 1")


def test_one_tap_too_many_on_the_stock_does_not_skip_the_result(visit):
    player = visit("#deal=4&mode=classic", **PHONE | {"viewport": {"width": 320, "height": 568}})
    player.play(careless(Round.of(4, CLASSIC)).moves[:-1])
    player.page.evaluate("""() => new MutationObserver(() => {
      for (const animation of outcome.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = 800;
      }
    }).observe(outcome, { attributeFilter: ["hidden"] })""")
    player.play(careless(Round.of(4, CLASSIC)).moves[-1])
    box = player["#outcome-onward"].bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.touchscreen.tap(*middle)
    expect(player["#outcome"]).to_be_visible()
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    player.page.touchscreen.tap(*middle)
    expect(player["#outcome"]).to_be_hidden()


def test_the_table_keeps_clear_of_a_notch(visit):
    player = visit(viewport={"width": 844, "height": 390})
    insets = {"left": 47, "right": 47, "bottom": 21, "top": 0}
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for control in player["#app button >> visible=true"].all():
        box = control.bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"]
        assert box["y"] + box["height"] <= 390 - 21


def test_suits_hints_and_focus_differ_in_greyscale_and_forced_colours(visit):
    player = visit("#deal=2&mode=classic")

    def grey(selector, margin=0):
        box = player[selector].bounding_box()
        clip = {key: round(value) + (2 if key[1:] else -1) * margin for key, value in box.items()}
        return Image.open(io.BytesIO(player.page.screenshot(clip=clip))).convert("L")

    def differ(first, second):
        strong = ImageChops.difference(first, second).point(lambda level: 255 * (level > 70))
        return strong.histogram()[255] > 15

    for forced in ("none", "active"):
        player.page.emulate_media(forced_colors=forced)
        cards = [grey(f'[data-card="4{suit}"]') for suit in "CDHS"]
        suits = [
            card.crop((card.width * 0.6, 2, card.width - 4, card.width * 0.46)) for card in cards
        ]
        assert all(differ(a, b) for at, a in enumerate(suits) for b in suits[:at])
        player["#hint"].focus()
        player.press("h")
        move = f'[data-move="{player["[data-hint]"].get_attribute("data-move")}"]'
        hinted = grey(move, 8)
        player.press("s", "u")
        expect(player["[data-hint]"]).to_have_count(0)
        plain = grey(move, 8)
        player[move].focus()
        focused = grey(move, 8)
        assert [differ(plain, hinted), differ(plain, focused), differ(hinted, focused)] == [
            True
        ] * 3
