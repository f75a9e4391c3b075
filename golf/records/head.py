"""The head of a save as text: written with a checksum, and read for as much as is whole."""

from collections.abc import Callable
from typing import Any, TypeVar

from golf.records.damage import legible_parts
from golf.records.extras import Extras
from golf.records.plain import Plain, checksum, field, is_too_nested, read_json, write_json
from golf.records.state import is_next_hole, read_attempt, read_course, read_moves, read_settings
from golf.records.versions import VERSION, migrated

T = TypeVar("T")
_PICTURE = ',"picture":'  # comes last, and is only a cache, so it is not checked for damage


def write_head(fields: Plain, picture: Plain | None) -> str:
    body = write_json(fields)
    return f'{body[:-1]},"check":"{checksum(body)}"{_PICTURE}{write_json(picture)}}}'


class Head:
    def __init__(self, text: str) -> None:
        self.is_whole = True
        body, picture, _ = text.partition(_PICTURE)
        body = "" if is_too_nested(body) else body + "}" * bool(picture)
        fields = self._try_to_read(read_json, body) or legible_parts(body)
        self.version = self._try_to_read(field, fields, "version", int) or 0
        checked = {
            name: value for name, value in fields.items() if name not in ("check", "picture")
        }
        self.is_altered = self.version != 1 and fields.get("check") != checksum(write_json(checked))
        if 1 <= self.version <= VERSION:
            fields = migrated(fields, self.version)
        else:
            self.is_whole = False
        self.is_whole &= not self.is_altered
        self.fields = fields

        stored = fields.get("table", "")
        self.table = None if stored is None else self._try_to_read(read_attempt, stored)
        self.lost_round = stored is not None and self.table is None
        stored = fields.get("course", "")
        self.course = self._try_to_read(read_course, stored)
        self.lost_course = fields.get("course") is not None and self.course is None
        if self.table and self.table.start.hole and not is_next_hole(self.table, self.course):
            self.is_whole, self.lost_course = False, self.course is None
            self.table = self.table._replace(start=self.table.start._replace(hole=False))
        self.named_settings = self._try_to_read(field, fields, "settings", dict) or {}
        self.settings = read_settings(self.named_settings)[0]
        self.moves = self._try_to_read(read_moves, fields.get("moves", {})) or {}
        self.extras = self._try_to_read(Extras.from_plain, fields) or Extras()  # from a migration

    def number(self, name: str) -> int | None:
        value = self.fields.get(name)
        return value if type(value) is int else None

    def names(self, name: str) -> list[str]:
        value = self.fields.get(name)
        return value.split() if isinstance(value, str) else []

    def _try_to_read(self, read: Callable[..., T], *arguments: Any) -> T | None:
        try:
            return read(*arguments)
        except ValueError:
            self.is_whole = False
            return None
