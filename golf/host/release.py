"""Seals a site as one release: the service worker learns to know every file in it."""

import json
import re

from golf.host.files import PREVIEW, Files, fingerprint, integrity, media_type

SERVICE_WORKER = "service-worker.js"

# A page's template ends with a blank stamp.
_STAMP = re.compile(rb"page-stamp-[0-9a-f]*")
_APP_ICON = re.compile(r"icon-[\w-]+\.png$")
_TEXT_FILES = (".css", ".js", ".svg", ".webmanifest")


def sealed(site: Files) -> Files:
    """The site, with a service worker that accepts these files and no others."""
    site = site | {path: _stamped(page) for path, page in site.items() if path.endswith(".html")}
    kept = {path: site[path] for path in sorted(site) if is_kept_offline(path)}
    release = {
        "name": fingerprint(kept),
        "files": {
            path: {"type": media_type(path), **_identity(path, content)}
            for path, content in kept.items()
        },
    }
    line = f"const RELEASE = {json.dumps(release)};".encode()
    worker = re.sub(rb"(?m)^const RELEASE = .*;", lambda _: line, site[SERVICE_WORKER])
    return site | {SERVICE_WORKER: worker}


def is_kept_offline(path: str) -> bool:
    """The link preview and the app's icons are for other programs, which keep their own copies."""
    return path not in (SERVICE_WORKER, PREVIEW) and not _APP_ICON.search(path)


def _stamped(page: bytes) -> bytes:
    name = fingerprint({"page": _STAMP.sub(b"", page)})
    return _STAMP.sub(f"page-stamp-{name}".encode(), page)


def _identity(path: str, content: bytes) -> dict[str, object]:
    """How the worker knows a file, by what hosts and Git leave alone."""
    if path.endswith(".html") and (stamp := _STAMP.search(content)):
        return {"stamp": stamp[0].decode()}
    is_text = path.endswith(_TEXT_FILES)
    hashed = content.replace(b"\r", b"") if is_text else content
    return {"integrity": integrity(hashed), "isText": is_text}
