"""A checkout's site, kept up to date with its sources."""

import threading
from pathlib import Path

from golf.host.files import Files
from golf.host.libraries import provide_libraries
from golf.host.workspace import CHECKOUT

_SOURCES = (
    "index.html",
    "pyscript.toml",
    "package*.json",
    "golf/**/*.py",
    "golf/**/*.po",
    "static/**/*",
)


class LiveSite:
    """Builds the site when it is first asked for, and again whenever a source has changed."""

    def __init__(self, root: Path = CHECKOUT) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._built_from: dict[Path, int] = {}
        self._site: Files = {}

    def __call__(self) -> Files:
        with self._lock:
            sources = self._modification_times()
            if sources != self._built_from:
                provide_libraries(self._root)
                from golf.host.build import build_site  # it imports those libraries

                self._site = build_site(self._root)
                self._built_from = sources
            return self._site

    def _modification_times(self) -> dict[Path, int]:
        paths = (path for pattern in _SOURCES for path in self._root.glob(pattern))
        return {path: path.stat().st_mtime_ns for path in paths if path.is_file()}
