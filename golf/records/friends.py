"""Challenges that came from friends, and those that were sent to them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from golf.engine.codes import Link
from golf.engine.rules import MODES, Mode
from golf.records.match import read_beat
from golf.records.plain import MODE, Plain, checksum, matches_in

KEPT_WITH_MOVES = 200
_STROKES = r"[0-9]{1,2}(?:-[0-9]{1,2}){0,8}"
_CHALLENGE = (
    rf"([0-9]{{1,12}}) (C?)([0-9]{{1,21}}) {MODE} ([0-9a-f]{{8}}) "
    rf"({_STROKES})(?:/({_STROKES}))? ([1-7dx-]*) (.{{0,99}})"
)

Times = tuple[tuple[str, int], ...]  # checksums, each with when something last happened to it


class Challenge(NamedTuple):
    at: int  # when it was first opened, or sent
    number: int
    is_course: bool
    mode: Mode
    mark: str  # a checksum of the name and the moves, which outlasts the moves
    strokes: tuple[int, ...]
    beat: str  # empty once it is old
    name: str
    first: tuple[int, ...]  # the strokes that count: in a rematch, those of an earlier round

    @staticmethod
    def of(link: Link, mode: Mode, name: str, at: int, first: tuple[int, ...] = ()) -> "Challenge":
        """Raises BadRound."""
        strokes = tuple(each.strokes for each in read_beat(link, mode))
        beat = link.beat or ""
        mark = checksum(f"{link.code} {mode.name} {beat} {name}")
        first = first if len(first) == len(strokes) else strokes
        return Challenge(at, link.number, link.is_course, mode, mark, strokes, beat, name, first)

    @property
    def link(self) -> Link:
        return Link(self.number, self.is_course, self.mode)

    @property
    def key(self) -> tuple[int, str]:
        return self.number, self.mark

    @property
    def is_rematch(self) -> bool:
        return self.first != self.strokes


class Friends(NamedTuple):
    received: tuple[Challenge, ...] = ()  # oldest first
    sent: tuple[Challenge, ...] = ()
    removed: Times = ()  # by a checksum of the name
    reopened: Times = ()  # by the challenge's mark or, for a broken link, a checksum of its cards

    def on(self, link: Link) -> list[Challenge]:
        """Those received for these cards in this mode, oldest first."""
        return [each for each in self.received if each.number == link.number and each.link == link]

    def last_opened(self, link: Link) -> Challenge | None:
        return max(self.on(link), key=self._opened_at, default=None)

    def to_beat(self, link: Link) -> Challenge | None:
        """The last opened, unless a broken link to these cards came after it."""
        last = self.last_opened(link)
        broken_at = dict(self.reopened).get(checksum(link.address), -1)
        return last if last and self._opened_at(last) > broken_at else None

    def counted(self) -> list[Challenge]:
        """A name's first on each deal or course. Unnamed friends differ only by their rounds."""
        unnamed = {(e.link, e.strokes) for e in self.received if not (e.name or e.is_rematch)}
        firsts: dict[tuple[object, ...], Challenge] = {}
        for each in self.received:
            if each.name or not each.is_rematch:
                firsts.setdefault((each.link, each.name or each.key), each)
            elif (each.link, each.first) not in unnamed:
                firsts.setdefault((each.link, each.first), each)
        return list(firsts.values())

    def with_received(self, challenge: Challenge) -> "Friends":
        at, shown = self._after(challenge.at), self.to_beat(challenge.link)
        if shown and shown.key == challenge.key:
            return self
        if any(each.key == challenge.key for each in self.received):
            return self.joined(Friends(reopened=((challenge.mark, at),)))
        return self.joined(Friends(received=(challenge._replace(at=at),)))

    def with_broken(self, link: Link, now: int) -> "Friends":
        if self.to_beat(link) is None:
            return self
        return self.joined(Friends(reopened=((checksum(link.address), self._after(now)),)))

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
        return Friends(
            (*old, *received[-KEPT_WITH_MOVES:]),
            tuple(sent),
            tuple(removed.items()),
            tuple(dict(sorted(self.reopened + other.reopened)).items()),
        )

    def to_plain(self) -> Plain:
        return {
            "received": list(map(_write_challenge, self.received)),
            "sent": list(map(_write_challenge, self.sent)),
            "removed": [f"{name} {at}" for name, at in self.removed],
            "reopened": [f"{mark} {at}" for mark, at in self.reopened],
        }

    @staticmethod
    def from_plain(plain: Any) -> "Friends":
        received, sent = (
            tuple(_read_challenge(found) for found in matches_in(plain, name, _CHALLENGE))
            for name in ("received", "sent")
        )
        return Friends(received, sent, _times_in(plain, "removed"), _times_in(plain, "reopened"))

    def _opened_at(self, challenge: Challenge) -> int:
        return max(challenge.at, dict(self.reopened).get(challenge.mark, 0))

    def _after(self, now: int) -> int:
        """Later than all that is here, whatever was done to the clock."""
        times = [each.at for each in self.received[-1:] + self.sent[-1:]]
        times += [at for _, at in self.removed + self.reopened]
        return max([now, *(at + 1 for at in times)])


def _last_of_each(challenges: Iterable[Challenge]) -> list[Challenge]:
    return sorted({each.key: each for each in challenges}.values())


def _times_in(plain: Any, name: str) -> Times:
    found = matches_in(plain, name, "([0-9a-f]{8}) ([0-9]{1,12})")
    return tuple((mark, int(at)) for mark, at in found)


def _write_challenge(challenge: Challenge) -> str:
    at, number, is_course, mode, mark, strokes, beat, name, first = challenge
    scores = "-".join(map(str, strokes))
    if challenge.is_rematch:
        scores += "/" + "-".join(map(str, first))
    return f"{at} {'C' * is_course}{number} {mode.name} {mark} {scores} {beat} {name}"


def _read_challenge(found: tuple[str, ...]) -> Challenge:
    at, course, number, mode, mark, scores, first_scores, beat, name = found
    strokes = tuple(map(int, scores.split("-")))
    first = tuple(map(int, first_scores.split("-"))) if first_scores else strokes
    return Challenge(
        int(at), int(number), bool(course), MODES[mode], mark, strokes, beat, name, first
    )
