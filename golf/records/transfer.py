"""The export file: written whole, and read whole or not at all."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from golf.engine.names import clean_name
from golf.records.course import in_play
from golf.records.extras import Extras
from golf.records.plain import LAST_SECOND, Plain, field, is_too_nested, lines_in
from golf.records.result import Result, read_line
from golf.records.scorebook import Scorebook
from golf.records.state import (
    State,
    is_next_hole,
    read_attempt,
    read_course,
    read_moves,
    read_settings,
    write_state,
)
from golf.records.upgrade import upgraded
from golf.records.versions import VERSION, migrated

LARGEST_FILE = 20_000_000
_SIGNATURE = "golf-solitaire-export"


class Fault(Enum):
    TOO_LARGE = auto()
    EMPTY = auto()
    FOREIGN = auto()
    NEWER = auto()
    CUT_OFF = auto()
    BAD_LINE = auto()  # of the file
    BAD_VERSION = auto()
    BAD_ROUND = auto()
    BAD_COURSE = auto()
    BAD_RESULT = auto()
    DAMAGED = auto()


class BadFile(ValueError):
    """A file that cannot be imported. The message says why, in English."""

    def __init__(self, message: str = "", reason: Fault = Fault.DAMAGED, place: int = 0) -> None:
        super().__init__(message)
        self.reason = reason
        self.place = place  # the number of the bad line or result


def write_export(state: State, set_aside: list[str]) -> str:
    plain = {"format": _SIGNATURE} | write_state(state) | state.book.extras.to_plain()
    plain |= {"results": state.book.lines()} | ({"set_aside": set_aside} if set_aside else {})
    return json.dumps(plain, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        message = "That file is over 20 MB, which is too large to be a scorebook."
        raise BadFile(message, Fault.TOO_LARGE)


def read_export(data: bytes) -> State:
    check_size(len(data))
    plain = _parse(data)
    with _blaming(Fault.BAD_VERSION):
        version = field(plain, "version", int)
        if version < 1:
            raise ValueError("its version is unknown")
    if version > VERSION:
        message = "That file is from a newer version of the game. Update, then try again."
        raise BadFile(message, Fault.NEWER)
    with _blaming(Fault.DAMAGED):
        return _read_state(migrated(plain, version))


def _parse(data: bytes) -> Plain:
    text = data.decode(json.detect_encoding(data), errors="replace").lstrip("\ufeff").strip()
    if not text:
        raise BadFile("That file is empty.", Fault.EMPTY)
    foreign = BadFile("That file is not a Golf Solitaire export.", Fault.FOREIGN)
    if _SIGNATURE not in text:
        raise foreign
    if is_too_nested(text):
        raise BadFile("That file is damaged: it is not laid out as an export is.")
    try:
        plain = json.loads(text)
    except ValueError as error:
        is_unclosed = text.count("{") > text.count("}") or not text.endswith("}")
        if text.startswith("{") and is_unclosed:
            message = "That file is cut off: its end is missing. Export it again."
            raise BadFile(message, Fault.CUT_OFF) from None
        if isinstance(error, json.JSONDecodeError):
            message = f"That file is damaged at line {error.lineno}."
            raise BadFile(message, Fault.BAD_LINE, error.lineno) from None
        raise BadFile("That file is damaged.") from None
    if not isinstance(plain, dict) or plain.get("format") != _SIGNATURE:
        raise foreign
    return plain


def _read_state(plain: Plain) -> State:
    with _blaming(Fault.BAD_ROUND):
        table = read_attempt(plain.get("table"))
    with _blaming(Fault.BAD_COURSE):
        course = read_course(plain.get("course"))
        if table.start.hole and not is_next_hole(table, course):
            raise ValueError("the hole on the table does not belong to its course")
        _check_times(*(course.holes if course else ()))
    with _blaming(Fault.BAD_ROUND):
        for attempt in in_play(table, course):
            _check_times(attempt.own_result, attempt.result)
    if not isinstance(plain.get("settings"), dict):
        raise ValueError("its settings are unreadable")
    settings = read_settings(plain["settings"])[0]
    lines = lines_in(plain, "results")
    for number, line in enumerate(lines, 1):
        try:
            _check_times(read_line(line))
        except ValueError:
            message = f"That file is damaged: result {number} is unreadable."
            raise BadFile(message, Fault.BAD_RESULT, number) from None
    book = Scorebook(open_page="".join("\n" + line for line in lines))
    book.extras = Extras.from_plain(plain).checked()
    name = settings.name and clean_name(settings.name)
    state = State(table, course, settings._replace(name=name), book)
    return upgraded(state, read_moves(plain.get("moves", {})))


def _check_times(*results: Result) -> None:
    if any(result.ended > LAST_SECOND for result in results):
        raise ValueError("a time is out of range")


@contextmanager
def _blaming(reason: Fault) -> Iterator[None]:
    """Turns a ValueError into a BadFile with this reason."""
    try:
        yield
    except BadFile:
        raise
    except ValueError as error:
        raise BadFile(f"That file is damaged: {error}.", reason) from None
