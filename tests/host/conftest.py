"""A copy of the checkout that a test may change."""

import shutil
from pathlib import Path

import pytest

from golf.host.build import CHECKOUT
from golf.host.files import Files
from golf.host.workspace import exclusive

_SOURCES = (
    "index.html",
    "serve.py",
    "README.md",
    "*.toml",
    "package*.json",
    ".git?*",
    "golf",
    "static",
)


@pytest.fixture
def fresh_checkout(tmp_path: Path) -> Path:
    """The sources alone, as in a new clone."""
    root = tmp_path / "checkout"
    root.mkdir()
    for path in (path for pattern in _SOURCES for path in CHECKOUT.glob(pattern)):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, root / path.name)
    return root


@pytest.fixture
def checkout(fresh_checkout: Path, site_files: Files) -> Path:
    """The sources, already built once."""
    (fresh_checkout / "node_modules").symlink_to(CHECKOUT / "node_modules")
    with exclusive(CHECKOUT):
        shutil.copytree(CHECKOUT / ".build", fresh_checkout / ".build")
    return fresh_checkout
