"""A backup, as a file or as text to paste. It is read whole or not at all."""

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from enum import Enum
from typing import Any

from golf.engine.codes.names import clean_name
from golf.engine.wording import N_
from golf.game import legacy
from golf.game.played import in_order, read_line, write_line
from golf.game.save import VERSION, Contents, field, lines_in, read_json, read_seat, write_seat
from golf.game.settings import read_settings
from golf.game.training import read_mistake, read_puzzle, write_mistake, write_puzzle

LARGEST_BACKUP = 20_000_000
_SIGNATURE = "golf-solitaire-export"
# One word each, with no mark that a note or an email would change.
_BEGIN, _END = "[GolfSolitaireBackup]", "[EndOfBackup]"
_LINE_LENGTH = 60


class Flaw(Enum):
    TOO_LARGE = N_("That is over 20 MB, which is too large to be a scorebook.")
    EMPTY = N_("There is nothing in that to import.")
    FOREIGN = N_("That is not a Golf Solitaire backup.")
    NEWER = N_("That backup is from a newer version of the game. Update, then try again.")
    CUT_OFF = N_("That backup is cut off: its beginning or its end is missing.")
    DAMAGED = N_("That backup is damaged. Export or copy it again.")


class BadBackup(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.value)
        self.flaw = flaw


def write_export(contents: Contents, set_aside: list[str]) -> str:
    plain = {
        "format": _SIGNATURE,
        "version": VERSION,
        "table": contents.seat and write_seat(contents.seat),
        "settings": contents.settings._asdict(),
        "rounds": [write_line(played) for played in sorted(contents.rounds, key=in_order)],
        "puzzles": [write_puzzle(*pair) for pair in sorted(contents.puzzles.items())],
        "mistakes": [write_mistake(mistake) for mistake in contents.mistakes],
    }
    return json.dumps(plain | ({"set_aside": set_aside} if set_aside else {}), indent=1) + "\n"


def as_text(export: str) -> str:
    """In a form that survives wrapping, quoting and whatever is written around it."""
    packed = b2a_base64(zlib.compress(export.encode()), newline=False).decode()
    lines = (packed[at : at + _LINE_LENGTH] for at in range(0, len(packed), _LINE_LENGTH))
    return "\n".join([_BEGIN, *lines, _END])


def read_export(data: bytes) -> Contents:
    """Of any version, as a file or as text. Raises BadBackup."""
    if len(data) > LARGEST_BACKUP:
        raise BadBackup(Flaw.TOO_LARGE)
    text = data.decode(json.detect_encoding(data), errors="replace")
    try:
        plain = _object_in(_unpacked(text))
        version = field(plain, "version", int)
        if version > VERSION:
            raise BadBackup(Flaw.NEWER)
        if version < 1:
            raise BadBackup(Flaw.DAMAGED)
        contents = _contents(plain) if version == VERSION else legacy.read_export(plain)
    except BadBackup:
        raise
    except (ValueError, zlib.error):
        raise BadBackup(Flaw.DAMAGED) from None
    name = contents.settings.name
    return contents._replace(settings=contents.settings._replace(name=name and clean_name(name)))


def _unpacked(text: str) -> str:
    """What `as_text` packed, or else the text itself."""
    if f'"{_SIGNATURE}"' in text:
        return text
    bare = "".join(text.replace(">", "").split())
    if not bare:
        raise BadBackup(Flaw.EMPTY)
    packed, end, _ = bare.partition(_BEGIN)[2].partition(_END)
    if not end:
        raise BadBackup(Flaw.CUT_OFF if _BEGIN in bare or _END in bare else Flaw.FOREIGN)
    unpacker = zlib.decompressobj()
    export = unpacker.decompress(a2b_base64(packed.encode()), LARGEST_BACKUP)
    if not unpacker.eof:
        raise BadBackup(Flaw.TOO_LARGE if len(export) == LARGEST_BACKUP else Flaw.DAMAGED)
    return export.decode()


def _object_in(text: str) -> dict[str, Any]:
    """The export's JSON, whatever stands around it, and even if it is quoted or wrapped."""
    text = " ".join(line.lstrip("> ").rstrip() for line in text.replace("\u00a0", " ").splitlines())
    start = re.search(r'\{\s*"', text)
    if start is None:
        raise BadBackup(Flaw.CUT_OFF)
    try:
        plain = read_json(text[start.start() :])
    except ValueError:
        raise BadBackup(
            Flaw.CUT_OFF if text.count("{") > text.count("}") else Flaw.DAMAGED
        ) from None
    if plain.get("format") != _SIGNATURE:
        raise BadBackup(Flaw.FOREIGN if "format" in plain else Flaw.CUT_OFF)
    return plain


def _contents(plain: dict[str, Any]) -> Contents:
    seat = read_seat(plain.get("table"))
    rounds = [read_line(line) for line in lines_in(plain, "rounds")]
    mistakes = [read_mistake(line) for line in lines_in(plain, "mistakes")]
    return Contents(
        [played for played in [*rounds, seat.played] if played.is_touched],
        dict(map(read_puzzle, lines_in(plain, "puzzles"))),
        [mistake for mistake in mistakes if mistake.round],  # which raises if it is impossible
        read_settings(field(plain, "settings", dict)),
        seat,
    )
