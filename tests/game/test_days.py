"""Dailies: a day's result, the streak, the month's medal, and what a new day brings."""

from datetime import date, timedelta

import pytest

from golf.engine.deal import daily_deal
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED
from golf.game import days
from golf.game.played import ABANDONED
from tests.playing import FakeDevice, Tab
from tests.records import book_of

TODAY, DAILY = date(2026, 12, 25), 20261225


def streak(tab):
    return days.streak(tab.book, tab.device.day)


def play_days(tab, count):
    for _ in range(count):
        tab.deal(daily_deal(tab.device.day)).play_badly().device.midnight()
    return tab


def test_a_days_result_is_its_first_attempt_in_the_mode_or_else_in_any():
    tab = Tab().deal(DAILY)
    tab.abandon()
    tab.start_again(RELAXED)
    tab.play_best().deal(DAILY, CLASSIC).play_best()
    assert days.result_of(tab.book, TODAY, RELAXED).strokes == 35
    assert days.result_of(tab.book, TODAY, CLASSIC) == tab.table
    assert days.result_of(tab.book, TODAY, CHALLENGE).mode == RELAXED


def test_any_finish_in_any_mode_counts_and_today_cannot_break_the_streak():
    tab = Tab().deal(DAILY, CHALLENGE).play_all("d")
    tab.start_again(CHALLENGE)
    assert (streak(tab).days, days.is_played_out(tab.book, TODAY)) == (0, False)
    tab.play_badly().device.midnight()
    assert (streak(tab).days, days.is_played_out(tab.book, TODAY)) == (1, True)
    assert streak(play_days(tab, 1)).days == 2
    assert days.streak(tab.book, date(2026, 12, 29)) == days.Streak(0, date(2026, 12, 29))
    assert days.longest_streak(tab.book) == 2


@pytest.mark.parametrize(("offset", "length"), [(-2, 0), (-1, 1), (0, 1), (1, 1), (2, 0)])
def test_a_daily_counts_if_it_was_started_within_a_day_of_its_date(offset, length):
    tab = Tab().deal(DAILY + offset).play_badly()
    assert days.is_played_out(tab.book, TODAY + timedelta(offset))
    assert days.longest_streak(tab.book) == length


@pytest.mark.parametrize("order", [(20261231, 20270101), (20270101, 20261231)])
def test_the_day_lost_between_los_angeles_and_sydney_can_be_made_up(order):
    tab = play_days(Tab(device=FakeDevice(day=date(2026, 12, 29))), 2)
    tab.device.day = date(2027, 1, 1)
    assert streak(tab) == days.Streak(0, date(2026, 12, 31), lost_days=2)
    for deal in order:
        tab.deal(deal).play_badly()
    assert streak(tab) == days.Streak(4, None)


def test_a_day_lived_twice_on_the_way_back_keeps_the_streak():
    tab = play_days(Tab(), 3)
    tab.device.day = date(2026, 12, 26)
    assert streak(tab) == days.Streak(3, None)


def test_a_daily_that_was_started_on_time_counts_whenever_it_is_finished():
    tab = play_days(Tab(), 1).deal(DAILY + 1).play_all("d")
    tab.device.midnight()
    play_days(tab, 3)
    assert streak(tab) == days.Streak(3, date(2026, 12, 26), lost_days=1)
    assert streak(tab.reloaded().deal(DAILY + 1).play_badly()).days == 5


def test_only_the_round_that_counted_its_day_tells_the_streak():
    tab = Tab().deal(DAILY).play_badly()
    assert days.streak_after(tab.book, tab.table, TODAY) == 1
    assert days.streak_after(tab.book, tab.deal(DAILY, CLASSIC).play_badly().table, TODAY) == 0


def test_milestones_are_rare():
    assert list(filter(days.is_milestone, range(800))) == [30, 100, 365, 730]


@pytest.mark.parametrize(
    ("count", "month"),
    [
        (9, days.Month((), "bronze", 1)),
        (10, days.Month(("bronze",), "silver", 10)),
        (27, days.Month(("bronze", "silver"), "gold", 1)),
        (28, days.Month(days.MEDALS, None, 0)),
    ],
)
def test_a_months_medal_counts_each_finished_day_once_however_late(count, month):
    made_up = [{"deal": 20260201 + day} for day in range(count)]
    others = {"deal": 20260201}, {"deal": 20260228, "outcome": ABANDONED}, {"deal": 20260301}
    assert days.month_of(book_of(*made_up, *others), date(2026, 2, 14)) == month


def test_a_day_has_one_first_visit():
    tab = Tab()
    assert [days.note_visit(tab.save, TODAY), days.note_visit(tab.save, TODAY)] == [True, False]
    assert not days.note_visit(tab.reloaded().save, TODAY)
    assert days.note_visit(tab.save, TODAY + timedelta(1))


def test_a_backup_is_due_after_four_days_of_play_and_then_after_a_month():
    tab, due = Tab(), []
    for deal in range(1, 6):
        tab.deal(deal).play_badly().deal(deal + 10).play_badly()
        due.append(days.needs_backup(tab.save, tab.device.day))
        tab.device.midnight()
    assert due == [False, False, False, True, True]
    days.note_backup(tab.save, TODAY)
    save = tab.reloaded().save
    assert [days.needs_backup(save, TODAY + timedelta(n)) for n in (29, 30)] == [False, True]
    days.note_backup(save, TODAY.replace(year=2099))
    assert days.needs_backup(save, TODAY), "a clock that was once wrong must not end the advice"
