"""A device and a storage that tests control, and short ways of playing a round."""

import random
from datetime import date, timedelta
from functools import cache

from golf.analysis.solver import solve
from golf.analysis.work import finish
from golf.engine.codes import Link
from golf.engine.round import Round
from golf.engine.rules import RELAXED, legal_moves
from golf.game import Game
from golf.records.merge import plan_import
from golf.records.store import StorageError, Store
from golf.records.transfer import read_export, write_export

CLEARABLE = 2  # with and without wrapping
UNCLEARABLE = 1  # without wrapping, when the best score is 6


class FakeDevice:
    def __init__(self, seed=0, day=date(2026, 12, 25)):
        self.day = day
        self.seconds = 1_798_200_000
        self.milliseconds = 0
        self.random = random.Random(seed)

    def now(self):
        return self.seconds

    def ticks(self):
        return self.milliseconds

    def today(self):
        return self.day

    def pick(self, choices):
        return self.random.choice(choices)

    def wait(self, seconds):
        self.seconds += seconds
        self.milliseconds += seconds * 1000

    def midnight(self):
        self.day += timedelta(1)
        self.seconds += 86_400


class FakeStorage:
    def __init__(self, items=None):
        self.items = dict(items or {})
        self.writes_left = None  # at 0 every write fails, as if the power were cut
        self.blocked = False
        self.quota = None  # characters, of keys and values together

    @property
    def size(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def get(self, key):
        if self.blocked:
            raise StorageError
        return self.items.get(key)

    def set(self, key, value):
        growth = len(value) - len(self.items[key]) if key in self.items else len(key + value)
        if self.quota is not None and self.size + growth > self.quota:
            raise StorageError
        self._spend_write()
        self.items[key] = value

    def remove(self, key):
        self._spend_write()
        self.items.pop(key, None)

    def keys(self):
        return list(self.items)

    def mentions(self, text):
        if self.blocked:
            raise StorageError
        return any(text in value for value in self.items.values())

    def _spend_write(self):
        if self.blocked or self.writes_left == 0:
            raise StorageError
        if self.writes_left:
            self.writes_left -= 1


@cache
def best_line(deal, mode):
    return finish(solve(Round.of(deal, mode).position, mode)).moves


class Tab(Game):
    """A game with its store, as a page holds them."""

    def __init__(self, storage=None, device=None, name="tab"):
        self.storage = storage or FakeStorage()
        self.device = device or FakeDevice()
        self.store = Store(self.storage, name)
        self.store.claim()
        super().__init__(self.store.load_lazily(), self.device)
        self.watch(True)

    def save(self):
        self.store.save(self.state)

    def reloaded(self):
        self.save()
        return Tab(self.storage, self.device)

    def export(self):
        return read_export(write_export(self.state, []).encode())

    def plan(self, source):
        return plan_import(self.state, source.export())

    def take_in(self, source, take_theirs=False):
        """Import another tab's export. Gives the facts for the report."""
        imported = self.plan(source).outcome(take_theirs)
        self.replace_state(lambda mine: imported.state)
        return imported

    def deal(self, number, mode=RELAXED):
        self.device.wait(1)
        self.open(Link(number, mode=mode))
        return self

    def tee_off(self, number, mode=RELAXED):
        self.open(Link(number, is_course=True, mode=mode))
        return self

    def play_all(self, moves):
        for move in moves:
            self.play(move, insist=True)
        return self

    def play_best(self):
        return self.play_all(best_line(self.table.round.deal, self.mode))

    def play_badly(self):
        """Draw the whole stock, then play whatever is forced."""
        while not self.table.is_over:
            self.play(legal_moves(self.table.round.position, self.mode)[-1], insist=True)
        return self

    def play_course(self):
        return self.play_holes(9)

    def play_holes(self, count):
        for _ in range(count):
            self.play_badly().next_hole()
        return self


def device(seed, later=0):
    """One of a player's devices, or a friend's."""
    tab = Tab(device=FakeDevice(seed))
    tab.device.wait(later)
    return tab
