"""Compares chains by playing each out on the same shuffles of the unseen cards."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum, sqrt
from random import Random

from golf.analysis.chains import CLEARED
from golf.analysis.instinct import Draw, Instinct, Table, estimate
from golf.analysis.network import score
from golf.analysis.sight import Sight
from golf.analysis.work import Work

HORIZON = 8  # draws played out before the network estimates the rest

FIELD = 8  # the most chains that enter a race
OUTSIDER = 2.5  # strokes behind, by the network's estimate, at which a chain does not enter
FEWEST_HEATS = 3
INDIFFERENCE = 0.02  # strokes too few to race for
SURE = 2.0  # standard errors behind at which a chain drops out


def favourites(layouts: Iterable[int], sight: Sight, instinct: Instinct) -> Work[list[Table]]:
    """The tables that the network thinks worth a race, the best first."""
    tables = []
    for layout in layouts:
        if layout == CLEARED:
            return [instinct.table(layout, sight.unseen)]
        tables.append(instinct.table(layout, sight.unseen))
        tables = sorted(tables, key=lambda table: score(table[1]))[:FIELD]
        yield
    limit = estimate(tables[0], len(sight.unseen)) + OUTSIDER
    return [table for table in tables if estimate(table, len(sight.unseen)) <= limit]


def race(tables: Sequence[Table], playouts: "Playouts", draws: int) -> Work[Table]:
    """The table with the best playouts. Laggards drop out, leaving the draws to close calls."""
    results: dict[Table, list[float]] = {table: [] for table in tables}
    leader, limit = tables[0], playouts.draws_played + draws
    while len(results) > 1 and playouts.draws_played < limit:
        strokes = yield from playouts.heat(list(results))
        for heats, result in zip(results.values(), strokes, strict=True):
            heats.append(result)
        leader = min(results, key=lambda table: fsum(results[table]))
        if len(results[leader]) >= FEWEST_HEATS:
            for table in list(results):
                margin, noise = lead(results[leader], results[table])
                if table != leader and margin + INDIFFERENCE >= SURE * noise:
                    del results[table]
    return leader


class Playouts:
    """Futures of one sight. The shuffles follow from the sight alone, the same everywhere."""

    def __init__(self, sight: Sight, instinct: Instinct) -> None:
        self.unseen, self.instinct = sight.unseen, instinct
        self._seed = _seed(sight)
        self.random = Random(self._seed)
        self.replies: dict[tuple[int, int, int], Table] = {}
        self.draws_played = 0

    def reshuffle(self, question: Sequence[int]) -> None:
        """Go on with shuffles that follow from the sight and these numbers."""
        seed = self._seed
        for number in question:
            seed = seed << 64 | number
        self.random = Random(seed)

    def heat(self, tables: Sequence[Table]) -> Work[list[float]]:
        """Each table's mean strokes over one fresh, balanced set of shuffles."""
        totals, undrawn = [0.0] * len(tables), max(0, len(self.unseen) - HORIZON)
        for shuffle in self._shuffles():
            for index, table in enumerate((yield from self._played(tables, shuffle, HORIZON))):
                totals[index] += estimate(table, undrawn)
        return [total / len(self.unseen) for total in totals]

    def endings(self, tables: Sequence[Table]) -> Work[list[list[int]]]:
        """For each shuffle of one fresh, balanced set, the layout that each table ends with."""
        endings = []
        for shuffle in self._shuffles():
            ended = yield from self._played(tables, shuffle, len(shuffle))
            endings.append([layout for layout, _ in ended])
        return endings

    def _played(self, tables: Sequence[Table], shuffle: list[int], turns: int) -> Work[list[Table]]:
        draws, played = self._draws(shuffle, turns), []
        for table in tables:
            for drawn, draw in draws:
                key = table[0], drawn, draw[0]
                if key not in self.replies:
                    self.replies[key] = self.instinct.reply(table, draw)
                    yield
                table = self.replies[key]
            played.append(table)
        yield
        self.draws_played += len(draws) * len(tables)
        return played

    def _shuffles(self) -> Iterator[list[int]]:
        """A Latin square: every unseen card comes once at every turn, which evens out luck."""
        size = len(self.unseen)
        cards, turns = self._shuffled(self.unseen), self._shuffled(range(size))
        for start in range(size):
            yield [cards[(start + turn) % size] for turn in turns]

    def _shuffled(self, items: Sequence[int]) -> list[int]:
        # Python keeps random() the same from release to release, but not shuffle().
        return sorted(items, key=lambda _: self.random.random())

    def _draws(self, shuffle: list[int], turns: int) -> list[tuple[int, Draw]]:
        """The first draws of a shuffle, each with a key for the ranks drawn so far."""
        draws, drawn = [], 0
        for turn, rank in enumerate(shuffle[:turns]):
            drawn += 5**rank  # a digit to a rank, counting up to four cards
            draws.append((drawn, self.instinct.draw(rank, shuffle[turn:])))
        return draws


def lead(leader: Sequence[float], rival: Sequence[float]) -> tuple[float, float]:
    """By how many strokes one beat another over the same heats, and the standard error of that."""
    gaps = [theirs - ours for ours, theirs in zip(leader, rival, strict=True)]
    mean = fsum(gaps) / len(gaps)  # sum() rounds differently from Python 3.12 on
    variance = fsum((gap - mean) * (gap - mean) for gap in gaps) / (len(gaps) - 1)
    return mean, sqrt(variance / len(gaps))


def _seed(sight: Sight) -> int:
    ranks = (sight.top, *sight.unseen, *(rank for ranks in sight.columns for rank in (0, *ranks)))
    return int.from_bytes(bytes(ranks), "big")
