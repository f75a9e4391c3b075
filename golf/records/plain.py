"""Checked reading of what JSON gave. The readers raise ValueError."""

import json
import re
from typing import Any, TypeVar
from zlib import crc32

from golf.engine.packing import base36
from golf.engine.rules import MODES, Mode

Plain = dict[str, Any]
T = TypeVar("T")
MODE = f"({'|'.join(MODES)})"  # a pattern
LAST_SECOND = 2**34  # in the year 2514: far short of what a result line can hold
_MOST_BRACKETS = 300  # a save has about 100


def write_json(plain: Any) -> str:
    return json.dumps(plain, separators=(",", ":"), check_circular=False)


def read_json(text: str) -> Plain:
    plain = None if is_too_nested(text) else json.loads(text)
    if not isinstance(plain, dict):
        raise ValueError("the save is not an object")
    return plain


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def short_checksum(text: str, length: int) -> str:
    return base36(int(checksum(text), 16) % 36**length).zfill(length)


def is_too_nested(text: str) -> bool:
    """Python's JSON reader would overflow the browser's stack, which nothing can catch."""

    def has_many_brackets(part: str) -> bool:
        return part.count("{") + part.count("[") > _MOST_BRACKETS

    if not has_many_brackets(text):
        return False
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    return has_many_brackets("".join(unescaped.split('"')[::2]))


def field(plain: Any, name: str, kind: type[T]) -> T:
    value = plain.get(name) if isinstance(plain, dict) else None
    if type(value) is not kind:
        raise ValueError(f"“{name}” is missing or unreadable")
    return value


def lines_in(plain: Any, name: str) -> list[str]:
    lines = field(plain, name, list)
    if not all(isinstance(line, str) for line in lines):
        raise ValueError("a result is unreadable")
    return lines


def matches_in(plain: Any, name: str, pattern: str) -> list[tuple[str, ...]]:
    """The groups of each line in a list."""
    matches = list(map(re.compile(pattern).fullmatch, lines_in(plain, name)))
    if not all(matches):
        raise ValueError(f"“{name}” is unreadable")
    return [match.groups() for match in matches if match]


def count_in(plain: Any, name: str, limit: int) -> int:
    count = field(plain, name, int)
    if not 0 <= count < limit:
        raise ValueError(f"“{name}” is out of range")
    return count


def mode_in(plain: Any) -> Mode:
    name = field(plain, "mode", str)
    if name not in MODES:
        raise ValueError("a mode is unknown")
    return MODES[name]
