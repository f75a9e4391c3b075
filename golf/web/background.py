"""Runs long work in slices between frames, so that taps never wait for it."""

from collections.abc import Callable, Generator
from enum import IntEnum, auto
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from golf.web.browser import Alarm, document

T = TypeVar("T")

_SLICE_SECONDS = 0.008
_HINT_SLICE_SECONDS = 0.016  # the player is waiting for it
_PAUSE_MILLISECONDS = 4  # with no pause at all, Firefox starves its frames
_HOLD_MILLISECONDS = 280  # while a card flies


class Job(IntEnum):
    """In order of urgency. There is at most one job of each kind."""

    HINT = auto()
    DEAL = auto()
    REVIEW = auto()
    PRO_ROUND = auto()
    VERDICTS = auto()
    PAGES = auto()
    RATING = auto()


class _Running(NamedTuple):
    work: Generator[None, None, Any]
    deliver: Callable[[Any], None]


class Background:
    def __init__(self) -> None:
        self._jobs: dict[Job, _Running] = {}
        self._alarm = Alarm(self._run_slice)

    def start(self, job: Job, work: Generator[None, None, T], deliver: Callable[[T], None]) -> None:
        self._jobs[job] = _Running(work, deliver)
        self._alarm.set(_PAUSE_MILLISECONDS)

    def cancel(self, *jobs: Job) -> None:
        for job in jobs:
            self._jobs.pop(job, None)

    def is_running(self, job: Job) -> bool:
        return job in self._jobs

    def wake(self) -> None:
        if self._jobs and not self._alarm.is_set:
            self._alarm.set(_PAUSE_MILLISECONDS)

    def hold(self) -> None:
        """Leave the processor to the move that was just made."""
        if self._jobs:
            self._alarm.set(_HOLD_MILLISECONDS)

    def _run_slice(self) -> None:
        if not self._jobs or document.hidden:
            return
        job = min(self._jobs)
        running = self._jobs.pop(job)  # a job that raises is not run again
        deadline = perf_counter() + (_HINT_SLICE_SECONDS if job is Job.HINT else _SLICE_SECONDS)
        try:
            while perf_counter() < deadline:
                next(running.work)
            self._jobs[job] = running
        except StopIteration as done:
            running.deliver(done.value)
        finally:
            self.wake()
