"""Seeded random input raises no error, keeps the focus, and keeps the table true."""

import random

from tests.browser.player import OUT_OF_ORDER
from tests.ui.visitor import piles_of

KEYS = [*"1234567ssssuurhhndp?", *["Enter", "Space", "Escape"] * 3, "Home", "ArrowRight"]
LINKS = ["#deal=2", "#deal=3&mode=challenge", "#deal=2026-12-24", "#course=123456789", "#deal=x"]

# What could be reached, short of leaving the page or opening a window of the browser's.
CONTROLS = """() => [...document.querySelectorAll(
  "button:not(#import), input:not([type=file]), summary",
)].filter((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return width && control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
PICK = f"""(share) => {{
  const controls = ({CONTROLS})(), control = controls[Math.floor(share * controls.length)];
  control.focus();
  const {{ x, y, width, height }} = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}}"""
HAS_FOCUS = """() => document.activeElement !== document.body
  && document.activeElement.getClientRects().length > 0"""


def test_random_input(visit):
    player, source, compared = visit("#deal=1", has_touch=True), random.Random(1), 0
    page = player.unrated().page
    for step in range(80):
        roll, place = source.random(), page.evaluate(PICK, source.random())
        if roll < 0.65:
            keys = source.choices(KEYS, k=2) if roll < 0.35 else ["Space"]
            player.press(*keys)
            assert page.evaluate(HAS_FOCUS), f"step {step}: {keys}"
        elif roll < 0.7:
            player.rush("d" * 16 + "1234567" * 3)
        elif roll < 0.95:
            source.choice([page.touchscreen.tap, page.mouse.click])(*place)
        else:
            player.paste(source.choice(LINKS) + f"&n={step}")
        view, piles, played = player.snapshot()
        assert page.evaluate(OUT_OF_ORDER) == [], f"step {step}"
        if view == "play":
            assert piles == piles_of(played), f"step {step}"
            compared += 1
    assert compared > 30
