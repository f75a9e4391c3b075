"""What an import does to the round and the course in play, and to the order of results."""

import pytest

from golf.engine.rules import CHALLENGE, RELAXED
from golf.records.handover import rounds_to_keep
from golf.records.merge import Change, Fate, Offer
from golf.records.result import ABANDONED, FINISHED, Rating
from tests.playing import CLEARABLE, device

COURSE, OTHER, DAILY = 123456789, 987654321, 20261225


def handed_over(source):
    target = device(2)
    target.take_in(source)
    return target


def test_draws_are_progress():
    phone = device(1).deal(5).play_all("d")
    laptop = handed_over(phone).play_all("dddd")
    assert not phone.plan(laptop).asks
    assert phone.take_in(laptop).round == Change(Fate.CARRIED_ON, Offer.NONE)
    assert phone.table.round.moves == "ddddd"


def test_hints_and_time_on_either_copy_stay_with_the_round():
    phone = device(1).deal(5).play_all("d")
    laptop = handed_over(phone)
    laptop.device.wait(40)
    laptop.take_hint()
    phone.play_all("d").take_in(laptop)
    assert (phone.table.round.moves, phone.table.hints, phone.milliseconds) == ("dd", 1, 40_000)


def test_an_undo_on_the_other_device_is_progress_too():
    phone = device(1).deal(906).play_all("d1")
    laptop = handed_over(phone)
    laptop.undo()
    assert not phone.plan(laptop.play_all("d")).asks
    phone.take_in(laptop)
    assert phone.table.round.moves == "dd"


@pytest.mark.parametrize(("take_theirs", "moves"), [(False, "d1"), (True, "dd")])
def test_copies_that_went_different_ways_are_asked_about(take_theirs, moves):
    phone = device(1).deal(906).play_all("d")
    laptop = handed_over(phone).play_all("d")
    assert phone.play_all("1").plan(laptop).asks
    phone.take_in(laptop, take_theirs)
    assert (phone.table.round.moves, phone.totals().rounds) == (moves, 0)


@pytest.mark.parametrize(("take_theirs", "outcome"), [(False, ABANDONED), (True, FINISHED)])
def test_so_is_a_copy_that_was_finished_another_way_and_it_counts_once(take_theirs, outcome):
    phone = device(1).deal(906).play_all("d")
    laptop = handed_over(phone).play_badly().deal(6)
    assert phone.play_all("1").plan(laptop).asks
    phone.take_in(laptop, take_theirs)
    laptop.take_in(phone.deal(7))
    for tab in (phone, laptop):
        assert [result.outcome for result in tab.latest(RELAXED)] == [outcome]


@pytest.mark.parametrize(("take_theirs", "deal"), [(False, 5), (True, 6)])
def test_two_rounds_under_way_are_asked_about_and_neither_is_a_loss(take_theirs, deal):
    phone, laptop = device(1).deal(5, CHALLENGE).play_all("d"), device(2).deal(6).play_all("d")
    assert phone.plan(laptop).asks
    phone.take_in(laptop, take_theirs)
    assert (phone.table.round.deal, phone.totals().rounds) == (deal, 0)


@pytest.mark.parametrize("holes_when_handed_over", [0, 2, 5])
def test_a_course_is_not_ended_by_a_device_that_gave_its_copy_up(holes_when_handed_over):
    phone = device(1).tee_off(COURSE).play_holes(holes_when_handed_over).play_all("d")
    laptop = handed_over(phone).tee_off(OTHER).play_all("d")
    phone.play_holes(5 - holes_when_handed_over)
    before = phone.scorecard.total, phone.table.key, phone.table.round, 5
    assert phone.plan(laptop).asks
    assert phone.take_in(laptop).course == Change(Fate.KEPT, Offer.DECLINED)
    after = phone.scorecard.total, phone.table.key, phone.table.round, phone.totals().rounds
    assert after == before
    assert phone.take_in(laptop, take_theirs=True).course == Change(Fate.GIVEN_UP, Offer.TAKEN)
    assert phone.course.number == OTHER


def test_a_course_that_was_finished_elsewhere_is_finished_here():
    phone = device(1).tee_off(COURSE).play_holes(2).play_all("d")
    laptop = handed_over(phone).play_holes(7).tee_off(OTHER)
    assert not phone.plan(laptop).asks
    assert phone.take_in(laptop).course.mine is Fate.ENDED
    assert (phone.scorecard.is_complete, phone.totals().rounds) == (True, 9)


def test_a_copy_left_behind_is_no_loss_once_the_round_goes_on():
    phone = device(1).deal(5, CHALLENGE).play_all("d")
    laptop = handed_over(phone).play_all("d")
    laptop.take_in(phone.deal(6))
    assert (laptop.table.round.moves, laptop.totals().rounds) == ("dd", 0)
    assert phone.take_in(laptop).withdrawn == 1
    phone.take_in(laptop.play_badly())
    assert phone.totals().rounds == laptop.totals().rounds == 1


def test_an_old_backup_does_not_take_back_a_loss():
    tab = device(1).deal(5, CHALLENGE).play_all("d")
    backup = tab.reloaded()
    tab.deal(6).take_in(backup)
    assert (tab.table.round.deal, tab.totals().rounds) == (6, 1)


def test_a_finish_that_was_undone_is_taken_back_on_the_other_device_too():
    phone = device(1).deal(CLEARABLE).play_best()
    laptop = handed_over(phone).deal(5)
    phone.undo()
    assert laptop.take_in(phone).withdrawn == 1
    assert (laptop.table.round, laptop.totals().rounds) == (phone.table.round, 0)


def test_a_result_left_showing_is_counted_in_its_place():
    monday, tuesday = device(1).deal(5).play_badly(), device(2, later=86_400)
    for _ in range(3):
        tuesday.deal(6).deal(CLEARABLE).play_best()
    file = monday.reloaded()
    assert monday.take_in(tuesday).round.mine is Fate.FILED
    tuesday.take_in(file)
    assert [tab.totals()[RELAXED].streak for tab in (monday, tuesday)] == [3, 3]
    assert [tab.deal(7).totals()[RELAXED].streak for tab in (monday, tuesday)] == [3, 3]


def test_export_erase_and_import_puts_the_round_back():
    tab = device(1).deal(DAILY, CHALLENGE).play_all("d" * 10)
    file = tab.reloaded()
    tab.erase()
    assert not tab.plan(file).asks
    tab.take_in(file)
    assert (tab.table, tab.totals().rounds) == (file.table, 0)


def test_a_clock_set_back_changes_neither_marks_nor_order():
    tab = device(1).deal(CLEARABLE).play_badly()
    tab.rate(CLEARABLE, RELAXED, Rating(0, 2))
    tab.device.seconds -= 3600
    tab.restart()
    totals = handed_over(tab.play_best()).totals()[RELAXED]
    assert totals.handicap == tab.totals()[RELAXED].handicap is not None
    assert totals.streak == 1


def test_rounds_to_keep_ends_nothing_here():
    phone, laptop = device(1).deal(5).play_all("d"), device(2).tee_off(COURSE).play_all("d")
    table, course = rounds_to_keep(phone.state, laptop.state, {}, {})
    assert (table, course.parked) == (phone.table, laptop.table)
