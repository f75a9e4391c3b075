"""Node and npm, which fetch the pinned runtime and run the compiler and the bundler."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from golf.host.errors import HostError
from golf.host.files import fingerprint
from golf.host.workspace import exclusive

OLDEST_NODE = 20
_PIN_FILES = ("package.json", "package-lock.json")
_ADVICE = f"Install Node {OLDEST_NODE} or newer, with npm, from https://nodejs.org and try again."


def find_node() -> str:
    node = _find("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise HostError(f"Node {version or 'of an unknown version'} is too old. {_ADVICE}")
    return node


def install_packages(root: Path) -> None:
    """Make `node_modules` match the lock file. Needs the network only when it does not."""
    pins = fingerprint({name: (root / name).read_bytes() for name in _PIN_FILES})
    receipt = root / "node_modules" / ".installed-pins"
    with exclusive(root):
        if receipt.exists() and receipt.read_text() == pins:
            return
        find_node()
        command = [_find("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        print("Installing PyScript, Pyodide, esbuild, fonts and icons with npm...", file=sys.stderr)
        result = subprocess.run(command, cwd=root, capture_output=True, text=True, errors="replace")
        if result.returncode:
            raise HostError(
                f"npm could not install the runtime:\n\n{result.stderr.strip()}\n\n"
                "The first build needs the network. Check the connection and try again."
            )
        receipt.write_text(pins)


def run_node(*arguments: str | Path, failure: str) -> None:
    command = [find_node(), *arguments]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        raise HostError(f"{failure}:\n\n{result.stderr.strip()[-3000:]}")


def _find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise HostError(f"The build needs `{program}`, which is not on the PATH. {_ADVICE}")
    return path
