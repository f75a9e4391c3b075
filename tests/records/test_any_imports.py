"""The laws of importing, over random play on three devices whose clocks disagree."""

import random
from itertools import permutations

import pytest

from golf.engine.codes import Link
from golf.engine.round import Round
from golf.engine.rules import MODES, legal_moves
from golf.records.handover import in_play
from golf.records.merge import merged
from golf.records.overruled import ending
from golf.records.result import Rating
from golf.records.state import write_state
from tests.playing import CLEARABLE, Tab, best_line, device

DEALS = [CLEARABLE, CLEARABLE, 3, 5, 20261225, 20261226]
COURSES = [111111111, 222222222]
SEEDS = range(12)


def eager_round(deal, mode):
    played = Round.of(deal, mode)
    while not played.is_over:
        played = played.play(legal_moves(played.position, mode)[0])
    return played


class Household:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.tabs = [device(3 * seed + each) for each in range(3)]
        actions = (
            [self.play] * 5 + [self.deal, self.import_file] * 3 + [self.undo, self.walk_on] * 2
        )
        actions += [Tab.restart, self.tee_off, self.change_clock, self.train, self.meet, self.rate]
        for _ in range(60):
            seconds = self.random.choice([0, 0, 1, 500])
            for tab in self.tabs:
                tab.device.wait(seconds)
            self.random.choice(actions)(self.random.choice(self.tabs))

    def mode(self):
        return self.random.choice(list(MODES.values()))

    def play(self, tab):
        line = best_line(CLEARABLE, tab.mode) if tab.table.round.deal == CLEARABLE else "?"
        for _ in range(self.random.choice([1, 3, 51])):
            played = tab.table.round
            if not tab.table.is_over:
                moves = legal_moves(played.position, tab.mode)
                on_line = line != "?" and line.startswith(played.moves)
                tab.play(line[len(played.moves)] if on_line else self.random.choice(moves))

    def undo(self, tab):
        if tab.mode.assists and tab.table.round.moves:
            tab.undo() if self.random.random() < 0.8 else tab.take_hint()

    def deal(self, tab):
        tab.open(Link(self.random.choice(DEALS), mode=self.mode()))

    def tee_off(self, tab):
        tab.tee_off(self.random.choice(COURSES), self.mode())

    def walk_on(self, tab):
        for _ in range(self.random.choice([1, 2, 9])):
            if tab.table.start.hole and not tab.table.is_over:
                tab.concede()
            tab.next_hole()

    def change_clock(self, tab):
        tab.device.seconds += self.random.choice([-3600, 3600])

    def rate(self, tab):
        while wanted := tab.unrated():
            tab.rate(wanted[0], wanted[1], Rating(0, wanted[0] % 7))
        while wanted := tab.rivals.wanted():
            tab.rivals.supply(wanted[2], eager_round(*wanted[:2]))

    def train(self, tab):
        self.random.choice([tab.training.spoil, tab.training.solve])(1, self.random.randrange(3))
        kinds = dict.fromkeys(self.random.sample(range(16), 12), "early")
        tab.training.note_mistakes(eager_round(self.random.choice(DEALS), self.mode()), kinds)
        for mistake in tab.training.mistakes()[:2]:
            tab.training.answer(mistake)

    def meet(self, tab):
        tab.change_setting("opponent", self.random.choice(["novice", "pro"]))
        played = eager_round(self.random.choice(DEALS), self.mode())
        tab.rivals.receive(Link(played.deal, mode=played.mode, beat=played.moves), "Ann")
        tab.rivals.note_sent(tab.rivals.challenge(tab.result))
        if self.random.random() < 0.3:
            tab.rivals.remove("Ann")

    def import_file(self, tab):
        source, before, card = self.random.choice(self.tabs), tab.table, tab.unfinished_course
        plan, take_theirs = tab.plan(source), self.random.random() < 0.5
        rounds = tab.totals().rounds
        imported = tab.take_in(source, take_theirs)
        assert tab.totals().rounds == rounds + imported.added - imported.withdrawn
        assert write_state(tab.reloaded().state) == write_state(tab.state)
        if not (plan.asks and take_theirs):
            assert_not_set_back(tab, before, card)


def assert_not_set_back(tab, before, card):
    if card and card.holes:
        cards = [tab.scorecard, tab.finished_course(card.link)]
        assert any(c and c.link == card.link and len(c.holes) >= len(card.holes) for c in cards)
    if before.is_touched and not before.is_over:
        played = [tab.result, *tab.book.results()]
        played += [tab.course.parked.result] if tab.course and tab.course.parked else []
        [now] = [result for result in played if result.key == before.key]
        assert now.counts
        assert now.undos > before.undos or now.strokes <= before.round.strokes


def figures(tab):
    modes = MODES.values()
    return {
        "totals": tab.totals().to_plain(),
        "latest": [[r._replace(ended=0) for r in tab.latest(mode)] for mode in modes],
        "dailies": [{d: r.key for d, r in tab.daily_results(2026, 12, m).items()} for m in modes],
        "courses": [[(c.link, c.total, c.replay) for c in tab.finished_courses(m)] for m in modes],
        "rivals": tab.rivals.tallies(),
        "extras": tab.book.extras._replace(overruled=None),
    }


def opened(*states):
    tab = device(1000)
    for state in states:
        tab.replace_state(lambda mine, state=state: merged(mine, state))
    return tab


@pytest.mark.parametrize("seed", SEEDS)
def test_the_laws_of_importing(seed):
    tabs = Household(seed).tabs
    for tab in tabs:
        a_copy_shows_the_same(tab)
        its_own_export_changes_nothing(tab)
    swapping_brings_agreement(tabs)


def a_copy_shows_the_same(tab):
    assert figures(opened(tab.export())) == figures(tab)


def its_own_export_changes_nothing(tab):
    before = figures(tab), tab.table.round, tab.table.key, tab.scorecard and tab.scorecard.total
    imported = tab.take_in(tab)
    after = figures(tab), tab.table.round, tab.table.key, tab.scorecard and tab.scorecard.total
    assert (after, imported.added, imported.withdrawn) == (before, 0, 0)


def swapping_brings_agreement(tabs):
    for source, target in list(permutations(tabs, 2)) * 2:
        target.take_in(source)
    assert figures(tabs[0]) == figures(tabs[1]) == figures(tabs[2])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_imports_makes_no_difference(seed):
    tabs = Household(100 + seed).tabs
    files = [tab.export() for tab in tabs]
    first, *others = (opened(*order) for order in permutations(files))
    # A device that is handed such a round overrules its result, until the devices swap again.
    under_way = {a.key for tab in tabs for a in in_play(tab.table, tab.course) if not a.is_over}
    is_disputed = any(result.key in under_way for tab in tabs for result in counted(tab))
    for other in others:
        if not is_disputed or set(map(ending, counted(other))) == set(map(ending, counted(first))):
            assert figures(other) == figures(first)


def counted(tab):
    return [r for r in tab.book.results() if r.counts] + [tab.result] * tab.table.is_over
