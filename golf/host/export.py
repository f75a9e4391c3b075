"""Writes the site into a folder, for publishing."""

import html
from contextlib import suppress
from pathlib import Path

from golf.host.errors import HostError
from golf.host.files import PREVIEW, Files, write_folder
from golf.host.release import sealed

# Marks a folder as an export, and lists the files that the next export may remove.
RECEIPT = ".golf-solitaire-export"


def check_destination(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise HostError(f"{folder} is a file. Name a new or empty folder.")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / RECEIPT).is_file():
        raise HostError(
            f"{folder} is not empty and is not an earlier export, so it was left alone. "
            "Name a new or empty folder."
        )


def published_at(site: Files, url: str) -> Files:
    """The site with an absolute address for its preview picture, which link previews require."""
    address = html.escape(f"{url.rstrip('/')}/{PREVIEW}")
    page = site["index.html"].decode().replace(f'content="{PREVIEW}"', f'content="{address}"')
    return sealed(site | {"index.html": page.encode()})


def export_site(site: Files, folder: Path) -> None:
    """Replace an earlier export's files. Anything added since, such as `.git`, stays."""
    check_destination(folder)
    receipt = folder / RECEIPT
    earlier = set(receipt.read_text(encoding="utf-8").splitlines() if receipt.exists() else ())
    # The receipt comes first, so that an interrupted export can be run again.
    write_folder(folder, {RECEIPT: "\n".join(sorted(earlier | set(site))).encode()} | site)
    for path in earlier - set(site):
        _remove(folder.resolve(), (folder / path).resolve())
    receipt.write_bytes("\n".join(sorted(site)).encode())


def _remove(folder: Path, file: Path) -> None:
    if file.is_relative_to(folder) and file.is_file():
        file.unlink()
        with suppress(OSError):  # its folder goes with its last file
            file.parent.rmdir()
