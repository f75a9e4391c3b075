"""When the player came, and whether they have been told about backups."""

from datetime import date
from typing import Any, NamedTuple

from golf.records.plain import Plain, count_in, field, matches_in

DAYS_BEFORE_BACKUP = 4


class Visits(NamedTuple):
    """Days are ordinals, as `date` counts them."""

    last: int = 0
    days_played: tuple[int, ...] = ()  # the first few, to know when to suggest a backup
    knows_of_backups: bool = False  # has exported, or was advised to

    @property
    def needs_backup(self) -> bool:
        return len(self.days_played) == DAYS_BEFORE_BACKUP and not self.knows_of_backups

    def with_play(self, day: date) -> "Visits":
        return self.joined(Visits(days_played=(day.toordinal(),)))

    def joined(self, other: "Visits") -> "Visits":
        days = sorted({*self.days_played, *other.days_played})[:DAYS_BEFORE_BACKUP]
        knows = self.knows_of_backups or other.knows_of_backups
        return Visits(max(self.last, other.last), tuple(days), knows)

    def to_plain(self) -> Plain:
        return self._asdict() | {"days_played": list(map(str, self.days_played))}

    @staticmethod
    def from_plain(plain: Any) -> "Visits":
        return Visits(
            count_in(plain, "last", date.max.toordinal() + 1),
            tuple(int(day) for (day,) in matches_in(plain, "days_played", "([0-9]{1,7})")),
            field(plain, "knows_of_backups", bool),
        )
