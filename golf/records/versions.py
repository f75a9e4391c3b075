"""The version of saves and exports, and the steps that bring an older one up to it."""

from contextlib import suppress

from golf.engine.codes import Link
from golf.records.friends import Challenge, Friends
from golf.records.plain import Plain, count_in, field, mode_in

VERSION = 3


def migrated(plain: Plain, version: int) -> Plain:
    """A head or an export in today's form. Damage passes through, for the readers to find."""
    for step in _STEPS[version - 1 :]:
        plain = step(plain)
    return plain


def _from_1(plain: Plain) -> Plain:
    table = plain.get("table")
    if not isinstance(table, dict):
        return plain | {"table": ""}  # version 1 always had a table, so this is damage
    # Asking for a deal files the one before it, so with nothing filed the game chose this one.
    asked = any(plain.get(name) for name in ("results", "pages", "open"))
    plain = plain | {"table": table | {"asked": asked}}
    if table.get("rival") not in (None, table.get("played")):
        with suppress(ValueError):
            link = Link(int(field(table, "deal", str)), beat=field(table, "rival", str))
            challenge = Challenge.of(link, mode_in(table), "", count_in(table, "at", 36**7))
            plain["friends"] = Friends((challenge,)).to_plain()
    return plain


_STEPS = (_from_1,)  # a head of version 2 reads as it is, and `upgrade` does the rest
