"""Challenges that came from friends, and those that were sent to them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from golf.engine.codes import Link
from golf.engine.rules import MODES, Mode
from golf.records.match import read_beat
from golf.records.plain import MODE, Plain, checksum, matches_in

KEPT_WITH_MOVES = 200
_CHALLENGE = (
    rf"([0-9]{{1,12}}) (C?)([0-9]{{1,21}}) {MODE} ([0-9a-f]{{8}}) "
    r"([0-9]{1,2}(?:-[0-9]{1,2}){0,8}) ([1-7dx-]*) (.{0,99})"
)


class Challenge(NamedTuple):
    at: int  # when it was first opened, or sent
    number: int
    is_course: bool
    mode: Mode
    mark: str  # a checksum of the name and the moves, which outlasts the moves
    strokes: tuple[int, ...]
    beat: str  # empty once it is old
    name: str

    @staticmethod
    def of(link: Link, mode: Mode, name: str, at: int) -> "Challenge":
        """Raises BadRound."""
        strokes = tuple(each.strokes for each in read_beat(link, mode))
        beat = link.beat or ""
        mark = checksum(f"{link.code} {mode.name} {beat} {name}")
        return Challenge(at, link.number, link.is_course, mode, mark, strokes, beat, name)

    @property
    def link(self) -> Link:
        return Link(self.number, self.is_course, self.mode)

    @property
    def key(self) -> tuple[int, str]:
        return self.number, self.mark


class Friends(NamedTuple):
    received: tuple[Challenge, ...] = ()  # oldest first
    sent: tuple[Challenge, ...] = ()
    removed: tuple[tuple[str, int], ...] = ()  # a checksum of the name, and when

    def on(self, link: Link) -> list[Challenge]:
        """Those received for these cards in this mode, oldest first."""
        return [each for each in self.received if each.number == link.number and each.link == link]

    def counted(self) -> list[Challenge]:
        """A name's first on each deal or course. Unnamed friends differ only by their moves."""
        firsts: dict[tuple[Link, str, str], Challenge] = {}
        for each in self.received:
            firsts.setdefault((each.link, each.name, "" if each.name else each.mark), each)
        return list(firsts.values())

    def with_received(self, challenge: Challenge) -> "Friends":
        if any(each.key == challenge.key for each in self.received):
            return self
        return self.joined(Friends(received=(challenge._replace(at=self._after(challenge.at)),)))

    def with_sent(self, challenge: Challenge) -> "Friends":
        sent = challenge._replace(at=self._after(challenge.at), beat="", name="")
        return self.joined(Friends(sent=(sent,)))

    def without(self, name: str, now: int) -> "Friends":
        return self.joined(Friends(removed=((checksum(name), self._after(now)),)))

    def joined(self, other: "Friends") -> "Friends":
        removed = dict(sorted(self.removed + other.removed))
        # The latest opening stands, since an earlier one may have been removed.
        received = [
            each
            for each in _last_of_each(sorted(self.received + other.received))
            if not removed or each.at > removed.get(checksum(each.name), -1)
        ]
        old = [each._replace(beat="") for each in received[:-KEPT_WITH_MOVES]]
        sent = _last_of_each(sorted(self.sent + other.sent, reverse=True))
        return Friends((*old, *received[-KEPT_WITH_MOVES:]), tuple(sent), tuple(removed.items()))

    def to_plain(self) -> Plain:
        return {
            "received": list(map(_write_challenge, self.received)),
            "sent": list(map(_write_challenge, self.sent)),
            "removed": [f"{name} {at}" for name, at in self.removed],
        }

    @staticmethod
    def from_plain(plain: Any) -> "Friends":
        received, sent = (
            tuple(_read_challenge(*found) for found in matches_in(plain, name, _CHALLENGE))
            for name in ("received", "sent")
        )
        removed = matches_in(plain, "removed", "([0-9a-f]{8}) ([0-9]{1,12})")
        return Friends(received, sent, tuple((name, int(at)) for name, at in removed))

    def _after(self, now: int) -> int:
        """Later than all that is here, whatever was done to the clock."""
        times = [each.at for each in self.received[-1:] + self.sent[-1:]]
        return max([now, *(at + 1 for at in times), *(at + 1 for _, at in self.removed)])


def _last_of_each(challenges: Iterable[Challenge]) -> list[Challenge]:
    return sorted({each.key: each for each in challenges}.values())


def _write_challenge(challenge: Challenge) -> str:
    at, number, is_course, mode, mark, strokes, beat, name = challenge
    scores = "-".join(map(str, strokes))
    return f"{at} {'C' * is_course}{number} {mode.name} {mark} {scores} {beat} {name}"


def _read_challenge(
    at: str, course: str, number: str, mode: str, mark: str, scores: str, beat: str, name: str
) -> Challenge:
    strokes = tuple(map(int, scores.split("-")))
    return Challenge(int(at), int(number), bool(course), MODES[mode], mark, strokes, beat, name)
