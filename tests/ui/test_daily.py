"""Coming back, day after day."""

import json

from golf.ui.commands import Seen
from tests.ui.visitor import Visitor


def next_day(player):
    player.clock.midnight()
    return player.reloaded()


def test_the_daily_button_is_marked_until_todays_deal_is_played():
    player = Visitor()
    assert player["open-daily"].has("data-due")
    assert not player.press("d").finish().click("outcome-onward")["open-daily"].has("data-due")
    assert next_day(player)["open-daily"].has("data-due")


def test_a_new_day_opens_on_its_deal_with_the_streak_at_stake():
    player = Visitor().press("d").finish()
    for streak in ("1 day.", "2 days."):
        player = next_day(player).reloaded()
        assert f"keep your streak of {streak}" in player["outcome-remarks"].text
        player.click("Play today’s deal").finish()
    assert player["deal-code"].text == "2026-12-27"


def test_so_does_a_tab_that_was_left_open_and_it_can_be_put_off():
    player = Visitor().press("d").finish().click("outcome-onward")
    player.send(Seen(False))
    player.clock.midnight()
    player.send(Seen(True))
    assert player["outcome-title"].text == "Today’s deal"
    assert not player.click("Not now").shows("outcome")


def test_it_never_interrupts_a_round_a_course_a_link_or_a_newcomer():
    def played_yesterday():
        return Visitor().press("d").finish()

    assert not next_day(played_yesterday().click("outcome-onward").play("d")).shows("outcome")
    assert (
        next_day(played_yesterday().paste("#course=123456789").finish())["outcome-onward"].text
        == "Next hole"
    )
    player = played_yesterday()
    player.clock.midnight()
    assert not player.reloaded("#deal=5").reloaded().shows("outcome")
    assert not next_day(Visitor()).shows("outcome")


def test_afterwards_come_the_week_share_the_puzzles_and_the_wait():
    player = next_day(Visitor().press("d").finish()).press("d").finish()
    days = [each.get("class") for each in player["outcome"].descendants() if each.tag == "li"]
    assert days == ["day open"] * 5 + ["day played"] * 2
    assert "Daily streak: 2 days. Next deal in 6 h 0 min." in player["outcome-remarks"].text
    assert player["outcome-share"].get("class") == "primary"
    assert player.click("outcome-puzzles").dialog == "puzzles"


def test_a_backup_is_suggested_once_after_several_days_and_can_go_to_the_share_sheet():
    player, suggested = Visitor(), []
    for day in range(10):
        if player.press("d").finish().shows("offer"):
            suggested.append(day)
            player.outbox.can_share_files = True
            player.click("Keep a copy", "Send a copy")
            assert "export first" in player["backup"].text
            assert len(json.loads(player.outbox.shared)["results"]) >= day
        player = next_day(player)
    assert len(suggested) == 1
    assert suggested[0] > 1


def test_tomorrows_deal_played_early_adds_to_the_streak_that_is_shown_and_shared():
    player = Visitor().press("d").finish().paste("#deal=2026-12-26").finish()
    assert "Daily streak: 2 days." in player["outcome-remarks"].text
    assert "2-day streak" in player.click("outcome-share")["share-text"].text
