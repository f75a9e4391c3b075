"""The version of saves and exports, and the steps that bring an older one up to it."""

from golf.records.plain import Plain

VERSION = 2


def migrated(plain: Plain, version: int) -> Plain:
    """A head or an export in today's form. Damage passes through, for the readers to find."""
    for step in _STEPS[version - 1 :]:
        plain = step(plain)
    return plain


def _from_1(plain: Plain) -> Plain:
    # Asking for a deal files the one before it, so with nothing filed the game chose this one.
    asked = any(plain.get(name) for name in ("results", "pages", "open"))
    table = plain.get("table")
    return plain | {"table": table | {"asked": asked} if isinstance(table, dict) else ""}


_STEPS = (_from_1,)
