"""The laws of a union, and reading a long book."""

from itertools import permutations

import pytest

from golf.game.book import Book
from golf.game.played import in_order
from golf.game.save import Save
from tests.game.household import Household, exports, kept

SEEDS = range(12)


def union(*files):
    save = Save()
    for file in files:
        save.unite(file)
    return save


def all_of(save):
    return set(save.book.rounds()), save.puzzles.standings, save.mistakes


@pytest.mark.parametrize("seed", SEEDS)
def test_a_union_is_the_same_in_any_order_and_any_grouping(seed):
    whole = all_of(union(*exports(seed)))
    for one, two, three in permutations(exports(seed)):
        assert all_of(union(one, two, three)) == whole
        assert all_of(union(one, union(two, three).contents)) == whole


@pytest.mark.parametrize("seed", SEEDS)
def test_repeating_a_union_changes_nothing(seed):
    save = union(*exports(seed))
    pages, before = dict(save.book.pages.texts), all_of(save.copy())
    for file in (*exports(seed), save.contents):
        assert save.unite(file) == []
    assert (all_of(save), save.book.pages.texts) == (before, pages)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_union_loses_no_round_and_never_worsens_a_finish(seed):
    book = union(*exports(seed)).book
    rounds = [played for file in exports(seed) for played in file.rounds]
    assert sorted(each.key for each in book.rounds()) == sorted({each.key for each in rounds})
    for played in (each for each in rounds if each.is_finished):
        standing = book.named(played.key)
        assert standing.is_finished
        assert standing.score.rank <= played.score.rank


def test_those_histories_hold_copies_that_disagree():
    files = [{each.key: each for each in file.rounds} for seed in SEEDS for file in exports(seed)]
    pairs = [(a[key], b[key]) for a, b in permutations(files, 2) for key in a.keys() & b.keys()]
    assert any(one.is_finished and not other.has_ended for one, other in pairs)
    assert any(one.has_ended and other.has_ended and one != other for one, other in pairs)


@pytest.mark.parametrize("seed", SEEDS)
def test_devices_that_swap_exports_agree(seed):
    household = Household(seed)
    for _ in range(60):
        household.act(household.random.choice(household.tabs))
    for source, target in [*permutations(household.tabs, 2)] * 2:
        target.import_from(source)
    one, two, three = map(kept, household.tabs)
    assert one == two == three


def test_one_deal_is_found_without_reading_the_pages():
    whole = union(*(file for seed in SEEDS for file in exports(seed))).book
    book = Book(whole.pages.texts)
    for deal in (2, 20261225, 1111111112, 111111111, 20):
        assert book.on(deal) == whole.on(deal)
    assert len(book.pages.texts) > 1
    assert not book.is_read
    assert book.history == whole.history


def test_a_round_is_changed_in_place_though_its_page_is_unread():
    whole = union(*(file for seed in SEEDS for file in exports(seed))).book
    book = Book(whole.pages.texts)
    changed = [played._replace(hints=99) for played in whole.history[::7]]
    assert book.unite([*changed, *whole.history]) == changed
    assert not book.is_read
    whole.unite(changed)
    assert book.pages.texts == whole.pages.texts


def test_the_history_is_kept_in_order_through_any_play():
    household = Household(1)
    tab = household.tabs[0]
    for _ in range(200):
        household.act(tab)
        own = (each for each in tab.book.rounds() if each.friend is None and each.has_ended)
        assert tab.book.history == sorted(own, key=in_order)
