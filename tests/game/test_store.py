import json
from contextlib import suppress
from unittest.mock import patch

import pytest

from golf.engine.addresses import PuzzleCode
from golf.engine.rules import CHALLENGE, RELAXED
from golf.game import pages
from golf.game.book import ROUNDS
from golf.game.findings import note_mistakes
from golf.game.played import ABANDONED, Played
from golf.game.settings import Settings
from golf.game.storage import PREFIX, StorageError
from golf.game.store import MISTAKES, SETTINGS, TABLE, VISITS, TakenOver
from golf.game.training import PUZZLES, Mistake, Standing
from tests.game.household import Household, kept, receive_from
from tests.playing import CLEARABLE, FakeStorage, Tab, device


def veteran(rounds=500, seed=0):
    tab, now = device(seed), device(seed).device.now()
    deals = range(100, 100 + rounds)
    tab.book.unite(
        Played(deal, now, f"{seed:03}", CHALLENGE, outcome=ABANDONED, ended=now) for deal in deals
    )
    tab.save.puzzles.unite({PuzzleCode(1, number): Standing.SOLVED for number in (1, 2, 3)})
    note_mistakes(tab, [Mistake(deal, RELAXED, "d", "d", "early") for deal in (1, 2)])
    tab.tee_off(123456789).play_all("d").deal(CLEARABLE).play_all("dd")
    tab.advance(tab.attempt.taken_back())
    tab.change_setting("name", "Zoë 🏌")
    return tab.reloaded()


def whole(tab):
    return kept(tab), tab.seat, tab.settings


def opened(items):
    """With everything read, and saved again."""
    tab = Tab(FakeStorage(items))
    kept(tab)
    tab.write()
    return tab


def cuts(tab):
    """Saves the tab. Gives what a new one would find if that had stopped after each write."""
    found = []
    while True:
        found.append(opened(tab.storage.items))
        tab.storage.writes_left = 1
        with suppress(StorageError):
            tab.write()
            tab.storage.writes_left = None
            return [*found, opened(tab.storage.items)]


def written_by(tab):
    with patch.object(tab.storage, "set", wraps=tab.storage.set) as writes:
        tab.write()
    return dict(call.args for call in writes.call_args_list)


def test_everything_survives_a_reload_as_ascii_under_prefixed_keys():
    tab = veteran()
    receive_from(tab, device(1).deal(5).play_badly(), "山田 🏌")
    tab.store.write(tab.save, picture={"title": {"text": "ゴルフ"}})
    again = opened(tab.storage.items)
    assert (whole(again), again.store.has_found_damage) == (whole(tab), False)
    assert all(key.startswith(PREFIX) and text.isascii() for key, text in tab.storage.items.items())


def test_a_move_writes_its_page_and_the_table_and_no_change_writes_nothing():
    tab = veteran()
    assert written_by(tab.play_all("d")).keys() == {tab.book.pages.page_of[tab.table.key], TABLE}
    assert not tab.book.is_read
    kept(tab)
    assert written_by(tab) == {}


def test_a_new_page_follows_the_highest_in_whatever_order_a_browser_lists_them():
    items = veteran(3000).storage.items
    tab = Tab(FakeStorage(sorted(items.items(), reverse=True)))
    assert f"{ROUNDS}10" in items
    before = set(opened(items).book.rounds())
    tab.book.unite(veteran(500, seed=1).book.rounds())
    assert before < set(tab.reloaded().book.rounds())


def test_no_write_in_play_is_over_50_kb_however_much_is_kept():
    tab = veteran(10_000)  # all in the same second
    tab.save.puzzles.unite({PuzzleCode(1 + n % 3, n): Standing.TRIED for n in range(1, 30_001)})
    for number in range(200):
        name = chr(0x1F400 + number) * 24
        receive_from(tab, device(number + 1).deal(5).play_badly(), name)
    tab.write()
    assert len({each.friend for each in tab.book.on(5)}) == 200
    assert max(map(len, tab.storage.items.values())) < 10_000
    household = Household(1)
    for action in (household.play, household.train, household.meet, household.deal) * 5:
        action(tab)
        assert sum(map(len, written_by(tab).values())) < 50_000


def test_ninety_thousand_rounds_fit_in_five_million_characters():
    tab = Tab().deal(123456789).play_best()
    empty = tab.reloaded().storage.size
    usual = tab.table._replace(
        ended=tab.table.started + 150, milliseconds=150_000, best=0, par=3, choices=2.5
    )
    tab.book.unite(usual._replace(deal=usual.deal + number) for number in range(1, 901))
    assert (tab.reloaded().storage.size - empty) * 100 < 5_000_000


@pytest.mark.parametrize("seed", range(6))
def test_a_write_cut_off_anywhere_in_play_or_an_import_keeps_every_earlier_round(seed, monkeypatch):
    monkeypatch.setattr(pages, "_FULL", 150)
    household = Household(seed)
    for _ in range(60):
        tab = household.random.choice(household.tabs)
        tab.write()
        before = set(tab.book.rounds())
        household.act(tab)
        tab.set_in_view(True)
        either = before | {*tab.book.rounds(), tab.table}
        found = cuts(tab)
        for again in found:
            assert not again.store.has_found_damage
            assert {each.key for each in before} <= {each.key for each in again.book.rounds()}
            assert {each for each in again.book.rounds() if each.has_ended} <= either
            assert again.book.named(again.table.key) in (again.table, None)
        assert found[-1].book.history == tab.book.history
        assert (found[-1].attempt, kept(found[-1])[1:]) == (tab.attempt, kept(tab)[1:])


def test_an_erase_cut_off_anywhere_leaves_a_save_that_opens():
    tab = veteran()
    before = set(tab.book.rounds())
    tab.erase()
    found = cuts(tab)
    assert all(kept(each)[0] <= before and not each.store.has_found_damage for each in found)
    assert (kept(found[0])[0], kept(found[-1])[0]) == (before, set())


def test_what_could_not_be_saved_is_saved_once_there_is_room():
    tab = veteran()
    tab.storage.quota = tab.storage.size
    with pytest.raises(StorageError):
        tab.play_badly().deal(7).play_badly().write()
    tab.storage.quota = None
    assert whole(tab.reloaded()) == whole(tab)


def test_storage_cleared_during_play_is_written_again_in_full():
    tab = veteran()
    tab.storage.items.clear()
    assert whole(tab.reloaded()) == whole(veteran())


def test_a_save_that_could_not_be_read_is_never_written_over():
    storage = veteran().storage
    before = dict(storage.items)
    storage.blocked = True
    tab = Tab(storage)
    storage.blocked = False
    with pytest.raises(StorageError):
        tab.play_all("d").write()
    assert storage.items == before


def test_nor_is_that_of_a_newer_release():
    items = veteran().storage.items
    items[TABLE] = items[TABLE].replace('"version":4', '"version":5')
    tab = Tab(FakeStorage(items))
    with pytest.raises(StorageError):
        tab.play_all("d").write()
    assert (tab.store.is_from_newer_release, tab.storage.items) == (True, items)


@pytest.mark.parametrize(
    ("key", "line"), [(f"{ROUNDS}0", "150."), (f"{PUZZLES}0", "1-2,"), (MISTAKES, "0,2,")]
)
def test_a_damaged_line_is_set_aside_and_the_others_are_kept(key, line):
    tab = veteran()
    items = tab.storage.items | {key: tab.storage.items[key].replace(f"\n{line}", "\n#")}
    again = opened(items)
    [damaged] = again.store.set_aside(again.save)
    assert again.store.has_found_damage
    assert damaged.startswith("#")
    assert sum(map(len, kept(again))) == sum(map(len, kept(tab))) - 1
    mended = opened(again.storage.items)
    assert (whole(mended), mended.store.has_found_damage) == (whole(again), False)
    assert json.loads(mended.export())["set_aside"] == [damaged]


def test_a_page_cut_off_anywhere_gives_its_whole_lines_and_invents_nothing():
    tab = veteran(3)
    page = tab.storage.items[f"{ROUNDS}0"]
    for length in range(2, len(page)):
        again = Tab(FakeStorage(tab.storage.items | {f"{ROUNDS}0": page[:length]}))
        assert kept(again)[0] <= kept(tab)[0]
        assert len(kept(again)[0] - {tab.table}) == page[1:length].count("\n")
        again.write()
        assert again.store.has_found_damage == (page[length - 1] != "\n")
        assert kept(opened(again.storage.items)) == kept(again)


@pytest.mark.parametrize("key", [TABLE, SETTINGS, VISITS])
@pytest.mark.parametrize("junk", ["x", "[]", '{"version":4', "[" * 100_000])
def test_a_damaged_key_is_set_aside_and_costs_only_itself(key, junk):
    tab = veteran(3)
    again = opened(tab.storage.items | {key: junk})
    assert (kept(again), again.store.set_aside(again.save)) == (kept(tab), [junk])
    assert key == TABLE or again.seat == tab.seat
    assert key == SETTINGS or again.settings == tab.settings
    assert not opened(again.storage.items).store.has_found_damage


def test_damage_is_not_written_over_until_its_copy_is_safe():
    items = veteran().storage.items
    items[f"{ROUNDS}0"] = items[f"{ROUNDS}0"].replace("\n150.", "\n#")
    tab = Tab(FakeStorage(items))
    kept(tab)
    for again in cuts(tab):
        assert [text[0] for text in again.store.set_aside(again.save)] == ["#"]


def test_an_unknown_setting_or_value_is_no_damage():
    again = opened({SETTINGS: json.dumps({"theme": "neon", "sound": True, "wind": 3, "timer": 1})})
    assert (again.settings, again.store.has_found_damage) == (Settings(sound=True), False)


def test_the_newer_tab_owns_the_save():
    old = Tab().deal(CLEARABLE).play_best()
    old.write()
    Tab(old.storage, name="new").deal(5).play_badly().write()
    with pytest.raises(TakenOver):
        old.deal(6).play_badly().write()
    assert [each.deal for each in Tab(old.storage).book.history] == [CLEARABLE, 5]


def test_a_killed_tab_keeps_the_time_of_its_last_tick():
    tab = Tab().deal(5, CHALLENGE).play_all("d")
    tab.write()
    tab.device.wait(42)
    assert written_by(tab).keys() == {TABLE}
    assert Tab(tab.storage).milliseconds == 42_000
