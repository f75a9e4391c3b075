"""Key-value storage, and the keys that the game uses. docs/formats.md says what each holds."""

from typing import Protocol

PREFIX = "golf-solitaire:"
HEAD, CLOCK, TOTALS, OWNER = (PREFIX + name for name in ("head", "clock", "totals", "owner"))
PAGE, PART, ASIDE = PREFIX + "page:", PREFIX + "part:", PREFIX + "aside:"


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
    def mentions(self, text: str) -> bool: ...


def keys_under(storage: Storage, *prefixes: str) -> list[str]:
    return sorted(key for key in storage.keys() if key.startswith(prefixes))  # noqa: SIM118
