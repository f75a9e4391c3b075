from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, RELAXED
from tests.browser.player import careless

# Both of the page's clocks stand still until a test moves them.
CLOCKS = """
  window.clocks = { wall: %d, steady: 0 };
  const RealDate = Date;
  window.Date = class extends RealDate {
    constructor(...given) { super(...(given.length ? given : [clocks.wall])); }
    static now() { return clocks.wall; }
  };
  const realNow = performance.now.bind(performance);
  performance.now = () => realNow() + clocks.steady;
"""
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)


def at(moment):
    return lambda context: context.add_init_script(CLOCKS % (moment.timestamp() * 1000))


def set_date(player, moment):
    player.page.evaluate("(wall) => { clocks.wall = wall; }", moment.timestamp() * 1000)


def pass_hours(player, hours):
    player.page.evaluate("(hours) => { clocks.steady += hours * 3600000; }", hours)


def hours_shown(player):
    """In whole hours, so that the real seconds a test takes cannot matter."""
    parts = player["#timer"].inner_text().split(":")
    return int(parts[0]) if len(parts) == 3 else 0


def finish_daily(player):
    player.play(careless(player.saved_round).moves)


def test_a_hidden_tab_a_dialog_and_both_add_no_time_and_cover_the_cards(visit):
    player = visit("#deal=2&mode=challenge", before=at(NOON))
    faces = player[".card .face >> visible=true"]
    pass_hours(player, 1)
    for steps in ("hide show", "open close", "open hide show close", "hide open close show"):
        for number, step in enumerate(steps.split(), 1):
            if step in ("hide", "show"):
                player.set_hidden(step == "hide")
            else:
                player.press("?" if step == "open" else "Escape")
            if number < len(steps.split()):
                expect(faces).to_have_count(0)
                pass_hours(player, 10)
        expect(faces).to_have_count(35 + 1)
    set_date(player, NOON + timedelta(days=3))
    player.play("d")
    assert hours_shown(player) == 1

    pass_hours(player, 1)
    expect(player["#timer"]).to_contain_text("2:0")
    killed = visit(stored=player.storage)
    killed.sees(Round.of(2, CHALLENGE, "d"))
    assert hours_shown(killed) == 2

    player.play(careless(player.saved_round).moves[1:])
    pass_hours(player, 10)
    player.click("#outcome-close")
    assert hours_shown(player) == 2


@pytest.mark.parametrize(
    ("zone", "first_day"),
    [
        ("Pacific/Kiritimati", "2026-12-30"),
        ("Pacific/Pago_Pago", "2026-12-30"),
        ("Europe/Rome", "2026-03-28"),
        ("America/Santiago", "2026-04-03"),
    ],
)
def test_the_daily_and_its_streak_follow_the_local_date(visit, zone, first_day):
    midnight = datetime.fromisoformat(first_day).replace(tzinfo=ZoneInfo(zone))
    player = visit(before=at(midnight), timezone_id=zone)
    for day, hour in enumerate((0.1, 23.9, 0.1)):
        moment = midnight + timedelta(days=day, hours=hour)
        set_date(player, moment)
        player.press("d")
        expect(player["#deal-code"]).to_have_text(str(moment.date()))
        finish_daily(player)
        player.reads("#outcome-remarks", f"Daily streak: {day + 1} day")


def test_a_round_from_2359_to_0001_leaves_the_new_daily_open(visit):
    late = NOON.replace(hour=23, minute=59)
    player = visit(before=at(late), timezone_id="UTC")
    player.press("d")
    set_date(player, late + timedelta(minutes=2))
    player.set_hidden(False)
    finish_daily(player)
    expect(player["#deal-code"]).to_have_text("2026-12-25")
    player.press("d")
    expect(player["#deal-code"]).to_have_text("2026-12-26")
    expect(player["#context"]).not_to_contain_text("Replay")
    player.click("#open-daily")
    expect(player[".streak b"]).to_have_text("1")


def test_the_daily_resumes_then_shows_its_result_and_the_calendar_opens_earlier_days(visit):
    player = visit(before=at(NOON), timezone_id="UTC")
    player.press("d", "s", "D")
    played = careless(Round.of(20261225, RELAXED, "d"))
    player.sees(played.rewound(1))
    player.play(played.moves[1:])
    player.press("d")
    player.reads("#daily-today", f"{played.strokes} stroke")
    player.reads(".day[aria-current]", f"{played.strokes} stroke")
    player.click("#daily-today .primary")
    player.reads("#context", "Replay")
    player.click("#open-daily")
    expect(player["button.day"]).to_have_count(25)
    player.click("#daily-previous", "button.day >> nth=4", "#confirm-yes")
    expect(player["#deal-code"]).to_have_text("2026-11-05")
