"""What play, leaving, importing and erasing do to the set of rounds."""

from datetime import date

import pytest

from golf.engine.addresses import PuzzleCode
from golf.engine.codes.link import Link
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED
from golf.game.days import result_of
from golf.game.export import read_export
from golf.game.findings import note_mistakes
from golf.game.played import ABANDONED, FINISHED, PLAYING
from golf.game.settings import Settings
from golf.game.totals import totals, waiting
from golf.game.training import Mistake
from tests.game.household import Household, kept, receive_from
from tests.playing import CLEARABLE, FakeDevice, FakeStorage, Tab, best_line, device

COURSE, DAILY = 123456789, 20261225
LINKS = [Link(5), Link(CLEARABLE, mode=CLASSIC), Link(DAILY), Link(COURSE, is_course=True)]


def outcomes(tab):
    return sorted((each.deal, each.outcome) for each in tab.book.rounds())


def test_a_round_counts_when_it_ends_and_not_before():
    moves = best_line(CLEARABLE, RELAXED)
    tab = Tab().deal(CLEARABLE).play_all(moves[:-1])
    assert (outcomes(tab), tab.book.history) == ([(CLEARABLE, PLAYING)], [])
    assert outcomes(tab.play_all(moves[-1]).deal(5)) == [(CLEARABLE, FINISHED)]


@pytest.mark.parametrize("link", LINKS)
def test_a_round_waits_when_it_is_left_and_its_link_resumes_it(link):
    tab = Tab().deal(3).play_best().deal(CLEARABLE).play_all("dd")
    tab.device.wait(7)
    tab.open(link)
    tab.device.wait(100)
    tab = tab.play_all("d").reloaded()
    assert (totals(tab.book, RELAXED).rounds, totals(tab.book, RELAXED).run) == (1, 1)
    assert tab.is_waiting(Link(CLEARABLE, mode=RELAXED))
    tab.open(Link(CLEARABLE, mode=RELAXED))
    assert (tab.attempt.round.moves, tab.milliseconds) == ("dd", 7000)


def test_starting_again_abandons_a_round_for_its_cards_left():
    tab = Tab().deal(CLEARABLE).play_all(best_line(CLEARABLE, RELAXED)[:6])
    left = tab.attempt.round.strokes
    tab.start_again(RELAXED)
    assert [(each.outcome, each.strokes) for each in tab.book.rounds()] == [(ABANDONED, left)]
    assert (tab.table.deal, tab.attempt.round.moves) == (CLEARABLE, "")


def test_starting_a_finished_round_again_keeps_its_result():
    tab = Tab().deal(CLEARABLE).play_best()
    tab.start_again(RELAXED)
    assert outcomes(tab.play_best()) == [(CLEARABLE, FINISHED)] * 2


def test_reloading_and_the_tables_own_link_are_not_leaving():
    tab = Tab().deal(5, CHALLENGE).play_all("dd").reloaded()
    before = tab.seat
    for link in (Link(5), Link(5, mode=CHALLENGE)):
        tab.open(link)
    assert tab.seat == before


@pytest.mark.parametrize("mode", [RELAXED, CHALLENGE])
@pytest.mark.parametrize("link", LINKS)
def test_an_untouched_round_leaves_no_record(link, mode):
    tab = Tab()
    tab.open(link._replace(mode=mode))
    tab.work_out("novice").start_again(mode)
    tab = tab.reloaded().deal(6)
    tab.open(link._replace(mode=mode))
    assert (tab.book.rounds(), tab.table.replay, tab.table.seen) == ([], False, False)


def test_a_hint_or_a_move_that_was_undone_is_a_touch():
    hinted, undone = Tab().deal(5), Tab().deal(5).play_all("d")
    hinted.advance(hinted.attempt.hinted())
    undone.advance(undone.attempt.taken_back())
    assert outcomes(hinted.deal(6)) == outcomes(undone.deal(6)) == [(5, PLAYING)]


def test_undoing_a_finish_takes_it_back_even_after_a_reload():
    tab = Tab().deal(DAILY).play_best().reloaded()
    assert totals(tab.book, RELAXED).rounds == 1
    tab.advance(tab.attempt.taken_back())
    assert totals(tab.book, RELAXED).rounds == 0
    tab = tab.reloaded()
    assert tab.book.history == []
    tab.advance(tab.attempt.redone())
    assert [each.undos for each in tab.deal(5).book.history] == [1]


@pytest.mark.parametrize(
    ("deal", "first", "second", "is_replay"),
    [
        (DAILY, RELAXED, RELAXED, True),
        (DAILY, RELAXED, CLASSIC, False),
        (DAILY, CLASSIC, CHALLENGE, True),
        (DAILY, CHALLENGE, CHALLENGE, True),
        (5, RELAXED, CHALLENGE, True),
        (5, CHALLENGE, CHALLENGE, True),
        (5, CHALLENGE, CLASSIC, False),
        (5, RELAXED, RELAXED, False),
    ],
)
def test_replay_marks(deal, first, second, is_replay):
    tab = Tab().deal(deal, first).play_badly()
    assert (tab.table.replay, tab.table.seen) == (False, False)
    again = tab.deal(6).reloaded().deal(deal, second).table
    assert (again.replay, again.seen) == (is_replay, True)


def test_a_mark_is_fixed_when_the_round_starts():
    tab = Tab().deal(5, CHALLENGE).play_all("d").deal(5, CLASSIC).play_badly()
    assert not tab.deal(5, CHALLENGE).play_badly().table.replay


@pytest.mark.parametrize(("deal", "is_on_time"), [(DAILY, False), (DAILY + 2, True)])
def test_a_daily_is_on_time_by_its_first_move_and_not_by_when_it_was_dealt(deal, is_on_time):
    tab = Tab().deal(deal)
    tab.device.midnight()
    tab.device.midnight()
    assert tab.reloaded().play_badly().table.on_time == is_on_time


def test_a_friends_copy_of_the_round_on_the_table_never_takes_its_place():
    laptop, phone = device(1).deal(5), device(2)
    backup, clone = read_export(laptop.export()), Tab(FakeStorage(laptop.reloaded().storage.items))
    laptop.play_badly()
    for tab in (phone, clone):
        receive_from(tab, laptop, "Ann")
    phone.take_in(backup)
    for tab in (phone, clone.reloaded()):
        assert (tab.table.deal, tab.table.friend) == (5, None)
        assert [each.friend for each in read_export(tab.export()).rounds] == ["Ann"]


def test_an_import_keeps_a_players_mode_and_their_finished_lesson():
    player, newcomer, backup = device(1).play_badly(), device(2), device(3).play_badly()
    player.choose_mode(CHALLENGE)
    player.change_setting("finished_lesson", True)
    backup.choose_mode(CLASSIC)
    for tab in (player, newcomer):
        tab.take_in(read_export(backup.export()))
    assert (player.mode, player.settings.finished_lesson) == (CHALLENGE, True)
    assert newcomer.mode == CLASSIC


def test_a_clock_set_back_does_not_change_the_order_of_rounds():
    tab = Tab().deal(9).play_badly()
    tab.device.seconds -= 3600
    assert [each.deal for each in tab.deal(4).play_badly().book.history] == [9, 4]


def test_the_timer_runs_only_while_the_table_is_watched_and_unfinished():
    tab = Tab().deal(CLEARABLE, CHALLENGE)
    tab.device.wait(5)
    tab.set_in_view(False)
    tab.device.wait(100)
    tab = tab.reloaded()
    tab.device.seconds -= 3600
    tab.device.wait(2)
    tab.play_best().device.wait(100)
    assert tab.milliseconds == tab.table.milliseconds == 7000


def test_a_pause_stops_the_timer_and_survives_a_reload():
    tab = Tab().deal(5, CHALLENGE).play_all("d")
    tab.set_paused(True)
    tab = tab.reloaded()
    tab.device.wait(60)
    assert (tab.seat.is_paused, tab.milliseconds) == (True, 0)


def test_a_challenge_that_waits_still_hides_its_cards():
    tab = Tab().deal(5, CHALLENGE).play_all("d").deal(6)
    assert (tab.is_hidden(5), tab.is_hidden(6)) == (True, False)
    assert not tab.deal(5, CHALLENGE).play_badly().is_hidden(5)


@pytest.mark.parametrize("moves_on_laptop", ["", "d"])
def test_a_glance_on_a_laptop_does_not_spoil_the_clear_on_a_phone(moves_on_laptop):
    day = date(2026, 12, 24)
    laptop, phone = (Tab(device=FakeDevice(seed, day)) for seed in (1, 2))
    laptop.deal(DAILY - 1, CHALLENGE).play_all(moves_on_laptop)
    phone.device.wait(600)
    clear = phone.deal(DAILY - 1, CHALLENGE).play_best().table
    phone.import_from(laptop)
    laptop.import_from(phone)
    assert clear.is_clear
    assert not clear.replay
    for tab in (phone.reloaded(), laptop.reloaded()):
        assert tab.book.history == [result_of(tab.book, day, CHALLENGE)] == [clear]


def test_the_files_round_goes_on_an_untouched_table_with_what_was_undone():
    phone, laptop = device(1).deal(5).play_all("dd"), device(2).deal(DAILY)
    phone.advance(phone.attempt.taken_back())
    laptop.import_from(phone)
    assert (laptop.table, laptop.attempt) == (phone.table, phone.attempt)


def test_otherwise_it_waits():
    phone, laptop = device(1).deal(5).play_all("dd"), device(2).deal(6).play_all("d")
    laptop.import_from(phone)
    assert (laptop.table.deal, laptop.book.history) == (6, [])
    assert {each.deal for each in waiting(laptop.book)} == {5, 6}


def test_an_untouched_round_from_a_file_is_marked_by_all_the_rounds():
    phone, laptop = device(1).deal(DAILY), device(2).deal(DAILY).play_badly().deal(5)
    laptop.import_from(phone)
    assert (laptop.table.deal, laptop.table.replay) == (DAILY, True)


def test_a_round_goes_back_and_forth_and_counts_once():
    phone, laptop = device(1).deal(5).play_all("d"), device(2)
    laptop.import_from(phone)
    phone.import_from(laptop.play_all("d"))
    assert phone.attempt.round.moves == "dd"
    phone.import_from(laptop.play_badly().deal(6))
    assert (phone.attempt.is_over, outcomes(phone)) == (True, [(5, FINISHED)])


def test_an_exported_finish_stays_unless_it_is_bettered():
    tab = Tab().deal(CLEARABLE).play_badly()
    backup, finish = tab.reloaded(), tab.table
    tab.advance(tab.attempt.taken_back(len(tab.attempt.round.moves)))
    tab.import_from(backup)
    assert (tab.table, tab.attempt.is_over) == (finish, True)
    tab.advance(tab.attempt.taken_back(len(tab.attempt.round.moves)))
    tab.play_best().import_from(backup)
    assert [each.strokes for each in tab.book.history] == [0]


@pytest.mark.parametrize("seed", range(8))
def test_importing_ones_own_export_changes_nothing(seed):
    household = Household(seed)
    tab = household.tabs[0]
    for _ in range(30):
        household.act(tab)
        tab.set_in_view(True)
        before = tab.table.link, tab.table.deal, tab.attempt, tab.settings, list(tab.book.history)
        assert tab.import_from(tab) == []
        assert (
            tab.table.link,
            tab.table.deal,
            tab.attempt,
            tab.settings,
            tab.book.history,
        ) == before


@pytest.mark.parametrize(("moves", "name"), [("", "Ann"), ("d", None)])
def test_the_files_name_is_taken_only_by_a_device_with_no_rounds(moves, name):
    phone, laptop = device(1), device(2).play_all(moves)
    phone.change_setting("name", "Ann")
    laptop.import_from(phone)
    assert laptop.settings.name == name


def test_the_files_settings_are_taken_only_if_none_was_changed_here():
    phone, fresh, laptop = device(1), device(2), device(3)
    phone.change_setting("theme", "dark")
    laptop.change_setting("sound", True)
    for tab in (fresh, laptop):
        tab.import_from(phone)
    assert (fresh.settings, laptop.settings) == (Settings(theme="dark"), Settings(sound=True))


def test_erasing_keeps_only_the_settings_without_the_name_and_the_devices_secret():
    tab = Tab().deal(5).play_badly().tee_off(COURSE).play_all("d")
    receive_from(tab, device(1).deal(6).play_badly(), "Bo")
    tab.save.puzzles.solve(PuzzleCode(1, 1))
    note_mistakes(tab, [Mistake(5, RELAXED, "", "d", "")])
    tab.change_setting("name", "Ann")
    tab.change_setting("theme", "dark")
    tab = tab.reloaded()
    secret = tab.save.visits.secret
    tab.erase()
    tab = tab.reloaded()
    assert (kept(tab), tab.table.is_touched) == ((set(), {}, ()), False)
    assert (tab.settings, tab.save.visits.secret) == (Settings(theme="dark"), secret)
