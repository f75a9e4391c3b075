"""Two devices' results as one log, which comes out the same whichever of them makes it."""

from collections.abc import Iterable, Iterator

from golf.engine.deal import daily_date
from golf.engine.rules import MODES, Mode
from golf.records.attempt import Attempt
from golf.records.course import finished_cards, in_play, result_of
from golf.records.overruled import ending
from golf.records.result import DROPPED, FINISHED, CourseScore, Rating, Result, in_order
from golf.records.scorebook import opponents_key
from golf.records.state import State

Log = dict[str, Result]


class Ledger:
    """One record of every attempt. A round under way is there as dropped: seen, but not counted."""

    def __init__(self, mine: State, theirs: State) -> None:
        self.overruled = mine.book.extras.overruled.joined(theirs.book.extras.overruled)
        self.log: Log = {}
        self.moves: dict[str, str] = {}
        self.counted_here = self._enter(mine)
        self._enter(theirs)
        for table in (mine.table, theirs.table):
            if table and self._takes_back(table):
                self.overruled = self.overruled.plus(self.log[table.key])
                self.log[table.key] = as_dropped(self.log[table.key])
        self.log = dict(sorted(self.log.items(), key=lambda entry: in_order(entry[1])))
        self._mark_replays()
        self._met: dict[tuple[int, Mode, str], str] = {}  # the key of each first meeting
        self._mark_rematches()

    def result_for(self, attempt: Attempt) -> Result | None:
        """How this attempt ended, on whichever device."""
        result = self.log[attempt.key]
        return result if result.counts else None

    def has_met(self, attempt: Attempt, opponent: str) -> bool:
        """Whether another attempt on these cards was played against that opponent."""
        met = (attempt.round.deal, attempt.round.mode, opponent)
        return self._met.get(met, attempt.key) != attempt.key

    def is_latest(self, finished: Attempt) -> bool:
        latest = next((result for result in reversed(self.log.values()) if result.counts), None)
        return latest is not None and ending(latest) == ending(finished.result)

    def _enter(self, state: State) -> set[str]:
        """Gives the keys of the results that counted in that state."""
        results, moves, counted = state.book.results(), dict(state.book.moves), set()
        for attempt in in_play(state.table, state.course):
            result = result_of(attempt, state.course)
            results.append(result if attempt.is_over else as_dropped(result))
            moves[attempt.key] = attempt.round.moves
            moves[opponents_key(attempt.key)] = attempt.opponent_moves
        for result in _in_sequence(results):
            key = result.key
            if result.counts:
                counted.add(key)
            record = as_dropped(result) if self.overruled.covers(result) else result
            known = self.log.get(key)
            self.log[key] = _joined(known, record) if known else record
            if known and _standing(record) > _standing(known):
                self.moves.pop(key, None)
            if key in moves and record.counts and ending(record) == ending(self.log[key]):
                self.moves.setdefault(key, moves[key])
                if opponent_moves := moves.get(opponents_key(key)):
                    self.moves[opponents_key(key)] = opponent_moves
        return counted

    def _takes_back(self, table: Attempt) -> bool:
        """Whether a round under way undid this very finish, or went past where it was left."""
        result = self.result_for(table)
        if not result or table.is_over or table.start.hole:
            return False
        was_undone = self.moves.get(table.key) == table.round.moves + table.undone
        is_further = table.result.progress > result.progress
        return is_further and (was_undone or result.outcome != FINISHED)

    def _mark_replays(self) -> None:
        """Marks that are known stand. The clock only decides between rival claims to be first."""
        seen: set[int] = set()
        seen_in_mode: set[tuple[int, Mode]] = set()
        for result in sorted(self.log.values(), key=lambda r: (r.start.at, r.start.tag)):
            deal, mode, start = result[:3]
            if not start.seen_before and deal in seen:
                start = start.marked(
                    deal, mode, [other for other in MODES.values() if other != mode]
                )
            if daily_date(deal) and not start.replay and (deal, mode) in seen_in_mode:
                start = start.marked(deal, mode, [mode])
            if start != result.start:
                self.log[result.key] = result._replace(start=start)
            if not result.start.seen_before:
                seen.add(deal)
            if not result.start.replay:
                seen_in_mode.add((deal, mode))
        for card in finished_cards(self.log.values()):
            last = card.holes[-1]
            if card.replay and last.course:
                self.log[last.key] = last._replace(course=CourseScore(last.course.total, True))

    def _mark_rematches(self) -> None:
        for key, result in self.log.items():
            if opponent := result.opponent:
                first = self._met.setdefault((result.deal, result.mode, opponent.name), key)
                self.log[key] = result._replace(opponent=opponent._replace(is_rematch=first != key))


def as_dropped(result: Result) -> Result:
    return result._replace(
        outcome=DROPPED, undos=0, rating=Rating(0, 0), course=None, opponent=None
    )


def _in_sequence(results: Iterable[Result]) -> Iterator[Result]:
    """With their ends put later wherever a changed clock would sort them out of their order."""
    last = None
    for result in results:
        if result.counts:
            if last and in_order(result) < in_order(last):
                result = result._replace(ended=last.ended + 1)
            last = result
        yield result


def _standing(result: Result) -> tuple[object, ...]:
    """Of two records of one attempt, the greater stands."""
    details = result.hints, result.milliseconds, result.longest_chain, -result.ended
    return result.counts, result.progress, details, result.course or ()


def _joined(here: Result, there: Result) -> Result:
    if here == there:
        return here
    kept = max(here, there, key=_standing)
    start = kept.start._replace(
        replay=here.start.replay or there.start.replay,
        seen_before=here.start.seen_before or there.start.seen_before,
    )
    if here.counts and there.counts:
        kept = kept._replace(rating=here.rating.filled_from(there.rating))
    if ending(here) == ending(there):
        met = [each for each in (here.opponent, there.opponent) if each]
        known = max(met, key=lambda each: (each.name, each.strokes is not None), default=None)
        kept = kept._replace(opponent=known)
    return kept._replace(start=start)
