import random
from datetime import date

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from golf.engine.cards import DECK
from golf.engine.deal import LAST_DEAL, daily_date, daily_deal, hole_deal, opening
from tests.engine.pinned import PINNED_DEALS


def layout(deal):
    columns, foundation, stock = opening(deal)
    return [" ".join(map(str, pile)) for pile in (*columns, foundation, stock)]


@pytest.mark.parametrize("deal", PINNED_DEALS)
def test_pinned_deals_never_change(deal):
    assert layout(deal) == PINNED_DEALS[deal]


def test_deals_match_pysol_cards():
    source = random.Random(1)
    numbers = [source.randint(1, 10**digits) for digits in range(1, 21) for _ in range(15)]
    for deal in [1, 31999, 32000, 32001, LAST_DEAL, *numbers]:
        game = Game("golf", deal, RandomBase.DEALS_PYSOLFC)
        stock, foundation, *columns = game.calc_layout_string(CardRenderer(True)).splitlines()
        expected = [*columns, foundation.split(": ")[1], stock.split(": ")[1]]
        assert layout(deal) == expected, deal


def test_a_deal_holds_every_card_once():
    columns, foundation, stock = opening(123456789)
    assert sorted([*sum(columns, ()), *foundation, *stock]) == sorted(DECK)


@pytest.mark.parametrize("deal", [0, -1, LAST_DEAL + 1])
def test_numbers_out_of_range_are_refused(deal):
    with pytest.raises(ValueError, match="from 1 to"):
        opening(deal)


def test_only_real_dates_of_this_century_are_dailies():
    assert daily_deal(date(2026, 12, 25)) == 20261225
    assert daily_date(20240229) == date(2024, 2, 29)
    assert [daily_date(n) for n in (20260229, 19991231, 21000101, 20261300, 906)] == [None] * 5


def test_a_hole_is_its_course_followed_by_its_number():
    assert hole_deal(123456789, 4) == 1234567894
