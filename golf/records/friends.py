"""Challenges that came from friends, and those that were sent to them."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from golf.engine.codes import Link
from golf.engine.deal import HOLES, LAST_DEAL, NINE_DIGITS
from golf.engine.rules import MODES, MOST_STROKES, Mode
from golf.records.beat import BadRound, Beat, id_of, write_beat
from golf.records.plain import MODE, Plain, checksum, matches_in
from golf.records.result import Result

_STROKES = r"[0-9]{1,2}(?:-[0-9]{1,2}){0,8}"
_CHALLENGE = (
    rf"([0-9]{{1,12}}) (C?)([0-9]{{1,21}}) {MODE} ([0-9a-f]{{8}})(?:/([0-9a-z]+))? "
    rf"({_STROKES})(?:/({_STROKES}))? ([0-9a-z-]*) (.{{0,99}})"
)

Times = tuple[tuple[str, int], ...]  # checksums, each with when something last happened to it
Clue = tuple[str, object]


class Challenge(NamedTuple):
    """A link with a round to beat, received or sent. It is unrelated to Challenge mode."""

    at: int  # when it was first opened, or sent
    number: int
    is_course: bool
    mode: Mode
    mark: str  # a checksum of the name and the moves
    strokes: tuple[int, ...]
    beat: str  # empty if it was sent from here, or if version 2 had let it go
    name: str
    first: tuple[int, ...]  # the strokes that count: in a rematch, those of an earlier round
    attempt_id: str = ""  # see `Beat.attempt_id`

    @staticmethod
    def of(link: Link, mode: Mode, name: str, at: int, first: tuple[int, ...] = ()) -> "Challenge":
        """Raises BadRound."""
        sent, beat = Beat.of(link, mode), link.beat or ""
        strokes = tuple(hole.strokes for hole in sent.holes)
        mark = checksum(f"{link.code} {mode.name} {beat} {name}")
        first = sent.first if sent.attempt_id else first  # a packed `beat` overrides `&first=`
        if len(first) != len(strokes) or max(first) > MOST_STROKES:
            first = strokes
        cards = link.number, link.is_course, mode
        return Challenge(at, *cards, mark, strokes, beat, name, first, sent.attempt_id)

    @property
    def is_possible(self) -> bool:
        numbers = range(NINE_DIGITS.stop) if self.is_course else range(1, LAST_DEAL + 1)
        holes = HOLES if self.is_course else 1
        return self.number in numbers and len(self.strokes) == len(self.first) == holes

    @property
    def link(self) -> Link:
        return Link(self.number, self.is_course, self.mode)

    @property
    def key(self) -> tuple[int, str]:
        return self.number, self.mark

    @property
    def contents(self) -> Beat:
        """Nothing, if its moves are gone or damaged."""
        try:
            return Beat.of(self.link._replace(beat=self.beat), self.mode)
        except BadRound:
            return Beat(())

    @property
    def is_rematch(self) -> bool:
        return self.first != self.strokes


class Friends(NamedTuple):
    received: tuple[Challenge, ...] = ()  # oldest first
    sent: tuple[Challenge, ...] = ()
    removed: Times = ()  # by a checksum of the name, or by a challenge's mark
    reopened: Times = ()  # by the challenge's mark or, for a broken link, a checksum of its cards

    def on(self, link: Link) -> list[Challenge]:
        """Those received for these cards in this mode, oldest first."""
        return _on(link, self.received)

    def sent_on(self, link: Link) -> list[Challenge]:
        return _on(link, self.sent)

    def last_opened(self, link: Link) -> Challenge | None:
        return max(self.on(link), key=self._opened_at, default=None)

    def to_beat(self, link: Link) -> Challenge | None:
        """The last opened, unless a broken link to these cards came after it."""
        last = self.last_opened(link)
        broken_at = dict(self.reopened).get(checksum(link.address), -1)
        return last if last and self._opened_at(last) > broken_at else None

    def latest(self, most: int | None) -> "Friends":
        """Only the links of the `most` latest names, and the same rounds sent under other names."""
        names = set(islice(dict.fromkeys([each.name for each in reversed(self.received)]), most))
        rounds = {each.attempt_id or each.beat for each in self.received if each.name in names}
        rounds.discard("")  # a link whose moves are gone is like no other
        kept = [e for e in self.received if e.name in names or (e.attempt_id or e.beat) in rounds]
        return self._replace(received=tuple(kept))

    def by_match(self) -> list[list[Challenge]]:
        """The links received, with those of one friend's attempt together, oldest first."""
        matches: list[list[Challenge]] = []
        known: dict[tuple[Link, Clue], list[Challenge]] = {}
        with_plain_moves = {each.number for each in self.received if not each.attempt_id}
        for each in self.received:
            link, (own, sought) = each.link, _clues(each, each.number in with_plain_moves)
            found = (known[link, clue] for clue in sought if (link, clue) in known)
            match = next((m for m in found if _could_be_one_attempt(m, each)), [])
            if not match:
                matches.append(match)
            match.append(each)
            for clue in own:
                known.setdefault((link, clue), match)
        return matches

    def counted(self) -> list[Challenge]:
        """One link for each match: its first, under the name that was last opened."""
        return list(map(self._counted_in, self.by_match()))

    def counted_for(self, challenge: Challenge) -> Challenge:
        """The one of `counted` that this link is the same match as."""
        ids = ("", challenge.attempt_id)
        near = [e for e in self.on(challenge.link) if e.attempt_id in ids or not ids[1]]
        matches = self._replace(received=tuple(near)).by_match()
        same = (match for match in matches if any(each.key == challenge.key for each in match))
        return self._counted_in(next(same, [challenge]))

    @property
    def times(self) -> list[int]:
        times = [each.at for each in self.received + self.sent]
        return times + [at for _, at in self.removed + self.reopened]

    def with_received(self, challenge: Challenge) -> "Friends":
        at, shown = self._next_time(challenge.at), self.to_beat(challenge.link)
        if shown and shown.key == challenge.key:
            return self
        if any(each.key == challenge.key for each in self.received):
            return self.joined(Friends(reopened=((challenge.mark, at),)))
        return self.joined(Friends(received=(challenge._replace(at=at),)))

    def with_broken(self, link: Link, now: int) -> "Friends":
        if self.to_beat(link) is None:
            return self
        return self.joined(Friends(reopened=((checksum(link.address), self._next_time(now)),)))

    def with_sent(self, challenge: Challenge) -> "Friends":
        sent = challenge._replace(at=self._next_time(challenge.at), beat="", name="")
        return self.joined(Friends(sent=(sent,)))

    def without(self, name: str, now: int) -> "Friends":
        """Removes a friend, with any links of their matches that came under another name."""
        matches = (match for match in self.by_match() if self._counted_in(match).name == name)
        marks = [each.mark for match in matches for each in match if each.name != name]
        at = self._next_time(now)
        return self.joined(Friends(removed=tuple((mark, at) for mark in (checksum(name), *marks))))

    def without_own(self, results: Iterable[Result]) -> "Friends":
        """Without the player's own links from another device, which an import has just revealed."""
        numbers = {each.number for each in self.received}
        own = {
            (number, id_of(result.key))
            for result in results
            for number in numbers.intersection((result.deal, result.deal // 10))
        }
        kept = (each for each in self.received if (each.number, each.attempt_id) not in own)
        return self._replace(received=tuple(kept))

    def joined(self, other: "Friends") -> "Friends":
        removed = dict(sorted(self.removed + other.removed))

        def is_removed(each: Challenge) -> bool:
            return each.at <= max(removed.get(checksum(each.name), -1), removed.get(each.mark, -1))

        # The latest opening is kept, since an earlier one may have been removed.
        received = _last_of_each(sorted(self.received + other.received))
        return Friends(
            tuple(each for each in received if not (removed and is_removed(each))),
            tuple(_last_of_each(sorted(self.sent + other.sent, reverse=True))),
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

    def _counted_in(self, match: list[Challenge]) -> Challenge:
        first, named = match[0], (each for each in match if each.name)
        if len(match) == 1:
            return first
        return first._replace(name=max(named, key=self._opened_at, default=first).name)

    def _opened_at(self, challenge: Challenge) -> int:
        return max(challenge.at, dict(self.reopened).get(challenge.mark, 0))

    def _next_time(self, now: int) -> int:
        """`now`, or just after the latest time here if the clock was set back."""
        return max(now, max(self.times, default=-1) + 1)


def _on(link: Link, challenges: tuple[Challenge, ...]) -> list[Challenge]:
    on_number = [each for each in challenges if each.number == link.number]
    return [e for e in on_number if e.is_course == link.is_course and e.mode == link.mode]


def _clues(each: Challenge, compares_moves: bool) -> tuple[list[Clue], list[Clue]]:
    """The clues to file this link under, and those to look up among earlier links.

    Links that share a clue are one match. A link of an earlier release has no attempt id, so its
    moves or its name must serve. With no name either, a rematch with `first=7` goes with a round
    that scored 7, or with another rematch with `first=7`.
    """
    is_packed = compares_moves and each.attempt_id
    moves = write_beat(each.contents.rounds) if is_packed else each.beat
    named = (("attempt", each.attempt_id), ("moves", moves), ("name", each.name))
    shared: list[Clue] = [clue for clue in named if clue[1]]
    if each.name:
        return shared, shared
    scored, says_counts = ("scored", each.first), ("says counts", each.first)
    if each.is_rematch:
        return [*shared, says_counts], [*shared, says_counts, scored]
    return [*shared, scored], [*shared, says_counts]


def _could_be_one_attempt(match: list[Challenge], each: Challenge) -> bool:
    return not each.attempt_id or all(other.attempt_id in ("", each.attempt_id) for other in match)


def _last_of_each(challenges: Iterable[Challenge]) -> list[Challenge]:
    return sorted({each.key: each for each in challenges}.values())


def _times_in(plain: Any, name: str) -> Times:
    found = matches_in(plain, name, "([0-9a-f]{8}) ([0-9]{1,12})")
    return tuple((mark, int(at)) for mark, at in found)


def _write_challenge(challenge: Challenge) -> str:
    at, number, is_course, mode, mark, strokes, beat, name, first, attempt = challenge
    mark += attempt and f"/{attempt}"
    scores = "-".join(map(str, strokes))
    if challenge.is_rematch:
        scores += "/" + "-".join(map(str, first))
    return f"{at} {'C' * is_course}{number} {mode.name} {mark} {scores} {beat} {name}"


def _read_challenge(found: tuple[str, ...]) -> Challenge:
    at, course, number, mode, mark, attempt, scores, first_scores, beat, name = found
    strokes = tuple(map(int, scores.split("-")))
    first = tuple(map(int, first_scores.split("-"))) if first_scores else strokes
    return Challenge(
        int(at),
        int(number),
        bool(course),
        MODES[mode],
        mark,
        strokes,
        beat,
        name,
        first,
        attempt or "",
    )
