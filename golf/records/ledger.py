"""Two devices' results as one log, which comes out the same whichever of them makes it."""

from collections.abc import Iterable, Iterator
from functools import reduce

from golf.engine.deal import daily_date
from golf.engine.rules import MODES, Mode
from golf.records.attempt import Attempt, continues
from golf.records.course import in_play, result_of, with_course_totals
from golf.records.endings import Beaten, ending, mark_of, merit, was_undone
from golf.records.result import ABANDONED, DROPPED, Rating, Result, in_order
from golf.records.state import State, course_so_far

Log = dict[str, Result]  # by key


class Ledger:
    """One result for every attempt that either device knows of, in `log`.

    Of several endings, the best counts. An attempt with none, such as a round still under way, is
    logged as dropped: it is in no total, but its cards have been seen.
    """

    def __init__(self, mine: State, theirs: State) -> None:
        here, there = _results_on(mine), _results_on(theirs)
        self.counted_here, self.counted_there = (
            {record.key: record for record in records if record.counts} for records in (here, there)
        )
        copies: dict[str, list[Result]] = {}
        for record in (*here, *there, *_uncounted_endings(mine), *_uncounted_endings(theirs)):
            copies.setdefault(record.key, []).append(record)
        self.left_behind = _resumed_abandonments(mine, theirs, copies)
        for left in self.left_behind:
            copies[left.key].append(left._replace(undone_endings=(mark_of(left),)))
        self._holes_begun = {
            (record.deal, record.mode) for record in here + there if record.start.hole
        }
        self._endings = {key: self._best_first(each) for key, each in copies.items()}
        records = sorted((endings[0] for endings in self._endings.values()), key=in_order)
        self.log: Log = {record.key: record for record in records}
        self._mark_replays()
        self.log |= {last.key: last for last in with_course_totals(self.log.values())}
        self._first_meetings: dict[tuple[int, Mode, str], str] = {}
        self._mark_rematches()

    @property
    def beaten(self) -> Beaten:
        """The finishes that lost to a better ending of their attempt."""
        return Beaten().plus(*(each for all_ in self._endings.values() for each in all_[1:]))

    def result_for(self, attempt: Attempt) -> Result | None:
        """How this attempt ended, on whichever device."""
        result = self.log[attempt.key]
        return result if result.counts else None

    def other_ending(self, attempt: Attempt) -> Result | None:
        """The best of its endings, apart from the one that this copy has come to."""
        own = ending(attempt.own_result) if attempt.is_over else None
        endings = (self.log[attempt.key], *self._endings[attempt.key][1:])
        return next((each for each in endings if each.counts and ending(each) != own), None)

    def has_met(self, attempt: Attempt, opponent: str) -> bool:
        """Whether another attempt on these cards was played against that opponent."""
        meeting = attempt.deal, attempt.mode, opponent
        return self._first_meetings.get(meeting, attempt.key) != attempt.key

    def is_latest(self, finished: Attempt) -> bool:
        latest = next((result for result in reversed(self.log.values()) if result.counts), None)
        return latest is not None and ending(latest) == ending(finished.own_result)

    def _best_first(self, copies: list[Result]) -> list[Result]:
        """An attempt's different endings, or else one dropped record of it."""
        if all(copy == copies[0] for copy in copies) and not was_undone(copies[0]):
            return copies[:1]
        start = copies[0].start._replace(
            replay=any(copy.start.replay for copy in copies),
            seen_before=any(copy.start.seen_before for copy in copies),
        )
        undone = tuple(sorted({mark for copy in copies for mark in copy.undone_endings}))
        copies = [copy._replace(start=start, undone_endings=undone) for copy in copies]
        valid = [copy for copy in copies if copy.counts and not was_undone(copy)]
        # An undone hole still counts if the next was begun, or its card would have a gap.
        if not valid and start.hole and (copies[0].deal + 1, copies[0].mode) in self._holes_begun:
            valid = [copy for copy in copies if copy.counts]
        if not valid:
            return [max(map(as_dropped, copies), key=lambda copy: (merit(copy), copy.ended))]
        opponents = [copy.opponent for copy in valid if copy.opponent]
        opponent = max(opponents, key=lambda o: (o.name, o.strokes is not None), default=None)
        different = {ending(copy): copy for copy in sorted(valid, key=merit)}
        return [
            each._replace(
                ended=min(copy.ended for copy in valid),
                rating=reduce(Rating.filled_from, (copy.rating for copy in valid)),
                course=max((copy.course for copy in valid if copy.course), default=None),
                opponent=opponent,
            )
            for each in reversed(different.values())
        ]

    def _mark_replays(self) -> None:
        """If each device met a deal for the first time, the later attempt becomes seen before.

        It becomes a Replay too where `Start.marked` says so. No mark is ever removed.
        """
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

    def _mark_rematches(self) -> None:
        for key, result in self.log.items():
            if opponent := result.opponent:
                meeting = result.deal, result.mode, opponent.name
                first = self._first_meetings.setdefault(meeting, key)
                self.log[key] = result._replace(opponent=opponent._replace(is_rematch=first != key))


def as_dropped(result: Result) -> Result:
    return result._replace(
        outcome=DROPPED, undos=0, rating=Rating(0, 0), course=None, opponent=None, packed=""
    )


def _results_on(state: State) -> list[Result]:
    """A device's results in its own order, with any unfinished attempt as a dropped one."""
    results = state.book.results()
    for attempt in in_play(state.table, state.course):
        is_counted = attempt.is_over and not attempt.other_ending
        result = result_of(attempt, state.course)
        results.append(result if is_counted else as_dropped(result))
    return list(_in_device_order(results))


def _uncounted_endings(state: State) -> Iterator[Result]:
    """Endings that a device knows of besides its results, such as a finish that was beaten."""
    yield from state.book.extras.beaten.results()
    for attempt in in_play(state.table, state.course):
        if attempt.other_ending:
            yield attempt.other_ending
            if attempt.is_over:
                yield attempt.own_result._replace(ended=attempt.other_ending.ended)
    yield from holes_not_counted(state)


def _resumed_abandonments(
    mine: State, theirs: State, copies: dict[str, list[Result]]
) -> list[Result]:
    """Abandonments that stop counting, because another copy of the round is still being played.

    Say a round was abandoned after 5 moves. A copy here with those 5 moves withdraws the loss. A
    copy in the file needs a sixth, or importing an old backup would take back any loss.
    """
    courses = filter(None, map(course_so_far, (mine, theirs)))
    conceded = {hole.key for course in courses for hole in course.holes}
    return [
        left
        for state in (mine, theirs)
        for attempt in in_play(state.table, state.course)
        for left in copies[attempt.key]
        if left.outcome == ABANDONED and left.key not in conceded and not attempt.is_over
        if continues(attempt, left) and (state is mine or not continues(left, attempt))
    ]


def holes_not_counted(state: State) -> list[Result]:
    """Holes on the card with no result in the scorebook, as damage or version 2 can leave them."""
    holes = state.course.holes if state.course else ()
    return [hole for hole in holes if not state.book.named(hole.key)]


def _in_device_order(results: Iterable[Result]) -> Iterator[Result]:
    """Keeps one device's order when the logs are sorted together by time.

    If its clock was set back, a result seems to end before the one filed ahead of it, so it is
    moved to a second after that one.
    """
    last = None
    for result in results:
        if result.counts:
            if last and in_order(result) < in_order(last):
                result = result._replace(ended=last.ended + 1)
            last = result
        yield result
