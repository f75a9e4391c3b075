"""The pages and parts of a save. Each is stored under its own checksum, so none is overwritten."""

from contextlib import suppress

from golf.records.plain import checksum
from golf.records.storage import PAGE, PART, Storage, StorageError, keys_under


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._sound: set[str] = set()  # keys known to hold what their names say
        self.needed: set[str] = set()  # keys that the stored save cannot do without

    def fetch(self, key: str) -> str:
        text = self._storage.get(key) or ""
        if key.endswith(checksum(text)):
            self._sound.add(key)
        return text

    def is_sound(self, key: str) -> bool:
        return key in self._sound

    def put(self, prefix: str, text: str) -> str:
        """Gives the name that the head lists it by."""
        name = checksum(text)
        if prefix + name not in self._sound:
            self._storage.set(prefix + name, text)
            self._sound.add(prefix + name)
        return name

    def sweep(self) -> None:
        """Remove whatever is not needed, as far as storage allows."""
        with suppress(StorageError):
            for key in keys_under(self._storage, PAGE, PART):
                if key not in self.needed:
                    self._storage.remove(key)
                    self._sound.discard(key)
