"""Jinja2 and Babel, which only the build needs, installed where they disturb no other program."""

import importlib
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from golf.host.errors import HostError
from golf.host.files import fingerprint
from golf.host.workspace import exclusive


def provide_libraries(root: Path) -> None:
    """Make the pinned libraries importable. Needs the network only the first time."""
    wheel_needs = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    pins = [pin for pin in wheel_needs["build-system"]["requires"] if "hatchling" not in pin]
    if all(map(_is_installed, pins)):
        return
    folder = root / ".build" / f"python-{fingerprint({sys.version: ' '.join(pins).encode()})}"
    with exclusive(root):
        if not folder.exists():
            _install(pins, folder)
    sys.path.insert(0, str(folder))
    importlib.invalidate_caches()


def _is_installed(pin: str) -> bool:
    name, _, version = pin.partition("==")
    return any(found.version == version for found in metadata.distributions(name=name))


def _install(pins: list[str], folder: Path) -> None:
    print("Installing Jinja2 and Babel into .build with pip...", file=sys.stderr)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        unfinished = Path(scratch, "libraries")
        command = [_python_with_pip(Path(scratch, "env")), "-m", "pip", "install", "--no-user"]
        command += ["--disable-pip-version-check", "--target", str(unfinished), *pins]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode:
            raise HostError(
                f"pip could not install Jinja2 and Babel:\n\n{result.stderr.strip()}\n\n"
                "The first build needs the network. Check the connection and try again."
            )
        shutil.move(unfinished, folder)


def _python_with_pip(spare: Path) -> str:
    """Debian's Python may have pip or ensurepip, and needs only one of them."""
    if find_spec("pip"):
        return sys.executable
    if not find_spec("ensurepip"):
        raise HostError("The build needs pip. On Debian or Ubuntu, install python3-pip.")
    builder = venv.EnvBuilder(with_pip=True)
    builder.create(spare)
    return str(builder.ensure_directories(spare).env_exe)
