"""A site as a mapping from paths to bytes, and how its files are named, typed and checked."""

import base64
import gzip
import hashlib
from pathlib import Path, PurePosixPath

from golf.host.errors import HostError

Files = dict[str, bytes]

# Everything under here has its content's hash in its path, so no cache can mix two releases.
ASSETS = "assets/"
PREVIEW = "static/art/preview.png"  # other sites link to it, so its address never changes

# Stated here because the system's own table is wrong on Windows, and browsers are strict.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


def media_type(path: str) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def integrity(content: bytes) -> str:
    """The content's hash, as Subresource Integrity and Content-Security-Policy write it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def fingerprint(files: Files) -> str:
    """A short name that changes when any path or byte does."""
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(f"{path}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def add_asset(site: Files, name: str, content: bytes) -> str:
    """Add one file under a fingerprinted name, and return its path."""
    plain = PurePosixPath(name)
    path = f"{ASSETS}{plain.stem}-{fingerprint({plain.name: content})}{plain.suffix}"
    site[path] = content
    return path


def add_asset_folder(site: Files, name: str, files: Files) -> str:
    """Add files that find each other by name, in one fingerprinted folder, and return its path."""
    folder = f"{ASSETS}{name}-{fingerprint(files)}/"
    site.update({folder + path: content for path, content in files.items()})
    return folder


def packed(content: bytes) -> bytes:
    """Gzipped alike on every system: header bytes 8 and 9, the level and the OS, are fixed."""
    compressed = gzip.compress(content, mtime=0)
    return compressed[:8] + b"\x02\xff" + compressed[10:]


def read_source(path: Path, wanted_by: str) -> bytes:
    if not path.is_file():
        raise HostError(f"{wanted_by} needs {path}, which does not exist.")
    return path.read_bytes()


def read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
