"""What the scorebook keeps besides results.

Each kind is a value that is replaced, never changed. It has a plain form, and joins another
device's in any order and any number of times with the same outcome.
"""

from typing import Any, NamedTuple

from golf.records.overruled import Overruled
from golf.records.plain import Plain


class Extras(NamedTuple):
    overruled: Overruled = Overruled()

    def joined(self, other: "Extras") -> "Extras":
        pairs: zip[tuple[Any, Any]] = zip(self, other, strict=True)
        return Extras(*(mine.joined(theirs) for mine, theirs in pairs))

    def to_plain(self) -> Plain:
        """The kinds that hold anything, by name."""
        empty = self._field_defaults
        return {
            name: kind.to_plain() for name, kind in self._asdict().items() if kind != empty[name]
        }

    @staticmethod
    def from_plain(plain: Plain) -> "Extras":
        """Raises ValueError."""
        kinds = Extras._field_defaults.items()
        return Extras(
            **{name: kind.from_plain(plain[name]) for name, kind in kinds if name in plain}
        )
