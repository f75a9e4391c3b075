"""What the scorebook keeps besides results.

Each kind is a value that is replaced, never changed. It has a plain form, and joins another
device's in any order and any number of times with the same outcome.
"""

from typing import Any, NamedTuple

from golf.records.endings import Beaten
from golf.records.friends import Friends
from golf.records.hole_moves import HoleMoves
from golf.records.overruled import Overruled
from golf.records.plain import LAST_SECOND, Plain
from golf.records.training import Mistakes, Puzzles
from golf.records.visits import Visits


class Extras(NamedTuple):
    puzzles: Puzzles = Puzzles()
    mistakes: Mistakes = Mistakes()
    friends: Friends = Friends()
    hole_moves: HoleMoves = HoleMoves()
    visits: Visits = Visits()
    overruled: Overruled = Overruled()
    beaten: Beaten = Beaten()

    def joined(self, other: "Extras") -> "Extras":
        pairs: zip[tuple[Any, Any]] = zip(self, other, strict=True)
        return Extras(*(_joined(mine, theirs) for mine, theirs in pairs))

    def checked(self) -> "Extras":
        """Raises ValueError. Slow, so it is only for imports and for parts that are damaged."""
        for _, mistake in self.mistakes.found:
            mistake.round.play(mistake.move)
        times = [at for at, _ in self.mistakes.found] + self.friends.times
        times += [result.ended for result in self.beaten.results()]
        if max(times, default=0) > LAST_SECOND:
            raise ValueError("a time is out of range")
        if not all(each.is_possible for each in self.friends.received + self.friends.sent):
            raise ValueError("a friend’s round is unreadable")
        return self

    def kinds(self) -> dict[str, Any]:
        """Those that hold anything, by name."""
        return {name: kind for name, kind in self._asdict().items() if any(kind)}

    def to_plain(self) -> Plain:
        return {name: kind.to_plain() for name, kind in self.kinds().items()}

    @staticmethod
    def from_plain(plain: Plain) -> "Extras":
        """Raises ValueError."""
        kinds = Extras._field_defaults.items()
        return Extras(
            **{name: kind.from_plain(plain[name]) for name, kind in kinds if name in plain}
        )


def _joined(mine: Any, theirs: Any) -> Any:
    """Skips the join, which sorts, if one side is empty, as it is for every part at start-up."""
    return mine.joined(theirs) if any(mine) and any(theirs) else max(mine, theirs, key=any)
