"""Saving that fails, damage, two tabs, and faults."""

import json

import pytest

from golf.analysis.opponents import opponent_round
from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from golf.game import findings
from golf.game.book import ROUNDS
from golf.game.store import MISTAKES, TABLE
from golf.ui import page
from golf.ui.controller import Controller
from tests.ui.backup.saves import CLASSIC_2, FIXTURES, SAVE, exported_moves, veteran
from tests.ui.fakes import Storage
from tests.ui.visitor import Visitor


def fail(*_):
    raise RuntimeError("a fault on purpose")


def test_only_a_change_is_saved():
    player = Visitor(CLASSIC_2).play("d").wait(5000).click("open-help").wait(5000)
    player.storage.writes_left = 1
    player.wait(120_000)
    assert player.storage.writes_left == 1


def test_failing_to_save_is_told_after_an_abandoned_round_too():
    player = Visitor(CLASSIC_2)
    player.storage.writes_left = 0
    player.play("d").click("Play on", "new", "chooser-restart", "confirm-yes")
    assert player.dialog == "unsaved"


def test_failing_to_save_is_told_at_once_and_after_each_round_with_export_at_hand():
    player = Visitor(CLASSIC_2)
    player.storage.writes_left = 0
    assert player.play("d").dialog == "unsaved"
    assert exported_moves(player.click("Export")) == "d"
    assert player.click("Play on").play("dd").wait(500).dialog is None
    for _ in range(2):
        assert player.finish().dialog == "unsaved"
        assert player.click("Play on").wait(500).dialog is None
        assert player.click("outcome-onward").shows("not-saving")
    player.storage.writes_left = None
    assert not player.play("d").shows("not-saving")
    assert len(player.reloaded().game.book.history) == 2


def test_blocked_storage_is_told_before_the_first_move():
    storage = Storage()
    storage.blocked = True
    assert "full or blocked" in Visitor(storage=storage)["unsaved"].text


def test_a_newer_save_is_said_to_be_safe():
    player = veteran(**{TABLE: SAVE[TABLE].replace('"version":4', '"version":5')})
    assert (player.dialog, "newer version" in player["unsaved"].text) == ("unsaved", True)


def test_damage_is_told_once_and_goes_into_an_export():
    pages = [SAVE[f"{ROUNDS}0"].replace("\n150.", "\n#"), SAVE[f"{ROUNDS}1"], "\n", "\n"]
    player = veteran(**{f"{ROUNDS}{n}": page for n, page in enumerate(pages)}, **{MISTAKES: "#"})
    assert (player.dialog, player.game.book.is_read) == ("trouble", False)
    assert player.click("Play on").until(lambda: player.game.book.is_read).wait(50).dialog is None
    assert len(json.loads(player.exported())["set_aside"]) == 2
    again = player.reloaded()
    assert (len(again.game.book.history), again.wait(50).dialog) == (212, None)


def test_damage_in_a_long_scorebook_is_found_without_being_asked_for():
    player = veteran(**{f"{ROUNDS}7": "\n#\n"})
    assert player.until(lambda: player.dialog).dialog == "trouble"


@pytest.mark.parametrize("name", ["v1", "v1-pictured", "v2", "v3"])
def test_an_older_save_opens_with_no_warning(name):
    storage = Storage(json.loads((FIXTURES / f"save-{name}.json").read_text()))
    assert Visitor(storage=storage).wait(100).dialog is None
    assert "golf-solitaire:head" not in storage.items


def test_two_tabs_never_lose_or_double_a_result():
    first = Visitor(CLASSIC_2).finish()
    second = Visitor("#deal=1", first.storage, first.clock)
    first.send(Controller.check_ownership)
    assert (first.dialog, first.address) == ("elsewhere", "")
    lost = second.finish().round
    first.press("u").click("play-here").wait(200).sees(lost)
    assert len(first.game.book.history) == 2
    assert second.press("u").dialog == "elsewhere"
    first.reloaded().sees(lost)


def test_a_link_that_is_opened_in_the_other_tab_waits_until_it_plays():
    first = Visitor(CLASSIC_2)
    Visitor("#deal=1", first.storage, first.clock).play("d")
    first.send(Controller.check_ownership)
    assert first.paste("#deal=7").dialog == "elsewhere"
    assert first.click("play-here").wait(200).game.table.deal == 7


def test_what_a_tab_could_not_save_is_kept_when_it_takes_the_save_back():
    first = Visitor(CLASSIC_2)
    first.storage.writes_left = 0
    first.play("d").click("Play on").finish().click("Play on")
    first.storage.writes_left = None
    Visitor("#deal=1", first.storage, first.clock).finish()
    first.send(Controller.check_ownership)
    first.click("play-here").wait(200)
    assert sorted(each.deal for each in first.reloaded().game.book.history) == [1, 2]


def test_a_fault_half_way_through_an_action_is_shown_and_loses_and_doubles_nothing(monkeypatch):
    player = Visitor(CLASSIC_2).finish()
    player.allows_faults, played = True, player.round
    with monkeypatch.context() as patch:
        patch.setattr(player.game, "_meet_opponent", fail)  # once the new deal is on the table
        player.click("outcome-onward")
    assert "a fault on purpose" in player["fault"].text
    assert exported_moves(player.click("Export")) == played.moves
    assert len(player.click("Play on").sees(played).game.book.history) == 1
    assert len(player.click("outcome-onward").reloaded().game.book.history) == 1


def test_par_still_arrives_after_a_fault_in_the_pro(monkeypatch):
    failures = [map(fail, [1])]

    def fails_once(name, *cards):
        return failures.pop() if failures and name == "pro" else opponent_round("novice", *cards)

    monkeypatch.setattr(findings, "opponent_round", fails_once)
    player = Visitor(CLASSIC_2)
    player.allows_faults = True
    player.finish().until(lambda: player.dialog)
    player.click("Play on").until(lambda: player.game.table.par is not None)


def test_work_that_always_fails_is_apologised_for_once(monkeypatch):
    monkeypatch.setattr(findings, "best_strokes", lambda *cards: map(fail, [1]))
    player = Visitor(CLASSIC_2)
    player.allows_faults = True
    player.finish().until(lambda: player.dialog).wait(1000)
    assert player.click("Play on").wait(60_000).dialog is None


def test_a_fault_in_a_view_keeps_the_move_and_is_shown_even_if_nothing_else_can_be(monkeypatch):
    player = Visitor(CLASSIC_2)
    player.allows_faults = True
    with monkeypatch.context() as patch:
        patch.setattr(page, "picture", fail)
        assert player.play("d").dialog == "fault"
        assert exported_moves(player.click("Export")) == "d"
    player.reloaded().sees(Round.of(2, CLASSIC, "d"))


def test_a_fault_in_a_job_or_a_panel_ends_its_activity(monkeypatch):
    player = Visitor(CLASSIC_2).finish().click("outcome-review")
    player.allows_faults, review = True, player.app.activity
    review.agenda.start("broken", map(fail, [1]), print)
    assert (player.wait(500).dialog, player.view) == ("fault", "play")
    monkeypatch.setattr(type(review), "panel", fail)
    assert (player.click("Play on", "outcome-review").dialog, player.view) == ("fault", "play")
    assert player.click("Play on").wait(500).dialog is None
