"""Seeded random input raises no error, and keeps the table equal to the engine."""

import random

import pytest

from tests.browser.player import OUT_OF_ORDER, piles_of

KEYS = [*"1234567" * 3, *"sssssssuurhhnd?", "Enter", "Space", "Tab", "Home", "ArrowRight"]
LINKS = ["#deal=2", "#deal=3&mode=challenge", "#deal=2026-12-24", "#course=123456789", "#deal=x"]
LINKS += ["#deal=2&mode=classic&beat=3d", "#course=111111111&mode=classic"]
SIZES = [(320, 568), (667, 375), (900, 700)]

VISIBLE_CONTROLS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll("button:not(#import), input:not([type=file]), summary")]
    .map((e) => e.getBoundingClientRect())
    .filter((box) => box.width && box.top >= 0 && box.bottom < innerHeight)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
}"""


@pytest.mark.parametrize(("seed", "has_touch"), [(1, False), (2, True)])
def test_random_input(visit, seed, has_touch):
    player, source, compared = visit("#deal=1", has_touch=has_touch), random.Random(seed), 0
    page = player.page
    tap = page.touchscreen.tap if has_touch else page.mouse.click
    page.route("**/licences.html", lambda route: route.fulfill(status=204))
    for step in range(1, 251):
        roll = source.random()
        if step % 100 == 0:
            player.reload()
        elif roll < 0.45:
            player.press(*source.choices(KEYS, k=3))
        elif roll < 0.5:
            player.play("d" * 16 + "1234567" * 4)
        elif roll < 0.82:
            tap(*source.choice(page.evaluate(VISIBLE_CONTROLS) or [(1, 1)]))
        elif roll < 0.93:
            player.press("Escape")
        elif roll < 0.98:
            player.paste(source.choice(LINKS) + f"&n={step}")
        else:
            page.set_viewport_size(
                dict(zip(("width", "height"), source.choice(SIZES), strict=True))
            )
        view, piles, played = player.snapshot()
        assert sum(map(len, piles.values())) == 52
        assert page.evaluate(OUT_OF_ORDER) == [], f"step {step}"
        if view == "play":
            assert piles == piles_of(played), f"step {step}"
            compared += 1
    assert compared > 100
