"""Builds the whole static site from a checkout."""

import json
import threading
from pathlib import Path

from golf.host.cards import Faces
from golf.host.files import Files, add_asset, integrity, read_source
from golf.host.licences import licences_page
from golf.host.node import install_packages
from golf.host.page import PREVIEW, build_page
from golf.host.release import SERVICE_WORKER, sealed
from golf.host.runtime import add_runtime
from golf.host.styles import bundled_styles

CHECKOUT = Path(__file__).resolve().parents[2]

_MANIFEST = "manifest.webmanifest"
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '{guard}' '{early}'; "
    "connect-src 'self'; style-src 'self' '{styles}'; img-src 'self' data:; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def build_site(root: Path = CHECKOUT) -> Files:
    install_packages(root)
    site: Files = {}
    early = _script(root, "early.js")
    site["index.html"] = build_page(site, root, _head(site, root, early), early).encode()
    site["licences.html"] = licences_page(site, root).encode()
    site[SERVICE_WORKER] = (root / "static/js" / SERVICE_WORKER).read_bytes()
    if (root / PREVIEW).exists():
        site[PREVIEW] = (root / PREVIEW).read_bytes()
    return sealed(site)


class LiveSite:
    """A checkout's site, built again whenever a source has changed."""

    def __init__(self, root: Path = CHECKOUT) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._built_from: dict[Path, int] = {}
        self._site: Files = {}

    def __call__(self) -> Files:
        with self._lock:
            sources = self._modification_times()
            if sources != self._built_from:
                self._site = build_site(self._root)
                self._built_from = sources
            return self._site

    def _modification_times(self) -> dict[Path, int]:
        patterns = ("index.html", "pyscript.toml", "package*.json", "golf/**/*.py", "static/**/*")
        paths = (path for pattern in patterns for path in self._root.glob(pattern))
        return {path: path.stat().st_mtime_ns for path in paths if path.is_file()}


def _script(root: Path, name: str) -> str:
    return (root / "static/js" / name).read_text(encoding="utf-8")


def _head(site: Files, root: Path, early: str) -> str:
    manifest = json.loads((root / "static" / _MANIFEST).read_bytes())
    for icon in manifest["icons"]:
        icon["src"] = add_asset(site, icon["src"], read_source(root / icon["src"], _MANIFEST))
    site[_MANIFEST] = json.dumps(manifest, indent=2).encode()
    faces = Faces(root / "static/art")
    pictures = add_asset(site, "pictures.css", faces.pictured().encode())
    # These three are inline, so that painting the table or a failure waits for no other file.
    guard = _script(root, "guard.js") + _script(root, "launch.js")
    styles = "\n".join([*bundled_styles(root).splitlines(), faces.plain()])  # as it will be hashed
    inline = {"guard": guard, "early": early, "styles": styles}
    policy = _POLICY.format(**{name: integrity(text.encode()) for name, text in inline.items()})
    return "\n".join(
        [
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            add_runtime(site, root),
            f"<script>{guard}</script>",
            f"<style>{styles}</style>",
            f'<template id="once-ready"><link rel="stylesheet" href="{pictures}"></template>',
            f'<meta name="theme-color" content="{manifest["theme_color"]}">',
            f'<link rel="manifest" href="{_MANIFEST}">',
            '<link rel="icon" href="static/art/icon.svg" type="image/svg+xml">',
            '<link rel="apple-touch-icon" href="static/art/apple-touch-icon.png">',
        ]
    )
