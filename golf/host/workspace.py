"""The ignored `.build` folder, where slow results are kept and builds take turns."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from golf.host.files import Files, fingerprint

CHECKOUT = Path(__file__).resolve().parents[2]

_VERSIONS_KEPT = 12


@contextmanager
def exclusive(root: Path) -> Iterator[None]:
    """Wait until no other process is changing `.build` or `node_modules`."""
    (root / ".build").mkdir(exist_ok=True)
    with (root / ".build" / "lock").open("ab") as file:
        _lock_until_closed(file)
        yield


def cached(root: Path, name: str, inputs: Files, make: Callable[[], bytes]) -> bytes:
    """What `make` returned the last time that it had these inputs, or returns now."""
    path = root / ".build" / f"{fingerprint(inputs)}-{name}"
    with exclusive(root):
        if not path.exists():
            unfinished = path.with_name("unfinished")
            unfinished.write_bytes(make())
            unfinished.replace(path)
        path.touch()
        by_last_use = sorted(path.parent.glob(f"*-{name}"), key=lambda old: old.stat().st_mtime)
        for stale in by_last_use[:-_VERSIONS_KEPT]:
            stale.unlink()
        return path.read_bytes()


def _lock_until_closed(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        while True:
            with suppress(OSError):  # it gives up after ten seconds
                msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                return
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)
