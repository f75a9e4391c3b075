"""Chromium under the Orca screen reader, on a display and a bus of their own.

Keys are real X events, so Orca sees them first. There is no speech server: what Orca would say is
read from its log.
"""

import fcntl
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from tests.browser.programs import find_chromium, find_program

_PATIENCE_SECONDS = 120
_BUS = Path(__file__).with_name("bus.conf")
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{|\[|None|$)", re.MULTILINE)
# Orca runs this file as it starts. A key's echo would be mistaken for the game's words.
_CUSTOMISATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
"""
_CHROMIUM_FLAGS = (
    "--no-sandbox --no-first-run --no-proxy-server --disable-gpu --disable-dev-shm-usage "
    "--disable-background-networking --disable-component-update --password-store=basic "
    "--force-renderer-accessibility --window-size=1280,900 --window-position=0,0 --lang=en-GB"
)


class Listener:
    """Someone who plays by ear."""

    def __init__(self, log: Path, environment: dict[str, str]) -> None:
        self._log, self._environment = log, environment
        self._turns = [("the start", 0)]  # each key, and how much had been said before it

    @property
    def speech(self) -> list[str]:
        log = self._log.read_text(errors="replace") if self._log.exists() else ""
        return [" ".join(words.split()) for words in _SPEECH.findall(log) if words.strip()]

    @property
    def turns(self) -> list[tuple[str, list[str]]]:
        """Each key, with all that was said between it and the next."""
        speech, ends = self.speech, [start for key, start in self._turns[1:]]
        pairs = zip(self._turns, [*ends, None], strict=True)
        return [(key, speech[start:end]) for (key, start), end in pairs]

    def press(self, key: str, *expected: str) -> str:
        """A key cuts speech short, so this waits for what is expected."""
        self._turns.append((key, len(self.speech)))
        self.xdotool("key", "--delay=60", key)
        return self.hears(*expected)

    def hears(self, *expected: str) -> str:
        """Waits until each pattern was said since the last key, and returns all that was."""

        def said() -> str:
            return " | ".join(self.speech[self._turns[-1][1] :])

        self.until(lambda: all(re.search(each, said()) for each in expected), expected)
        return said()

    def until(self, condition: Callable[[], object], what: object) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"Waited for {what}, after {self.turns[-3:]}"
            time.sleep(0.2)

    def xdotool(self, *arguments: str) -> None:
        command = [find_program("GOLF_XDOTOOL", "xdotool"), *arguments]
        subprocess.run(command, env=self._environment, check=True, timeout=_PATIENCE_SECONDS)


@contextmanager
def listening_to(url: str) -> Iterator[Listener]:
    with ExitStack() as cleanup:
        # Orca refuses to start while the same user has another running.
        lock = cleanup.enter_context(Path(gettempdir(), f"golf-orca-{os.getuid()}").open("w"))
        fcntl.flock(lock, fcntl.LOCK_EX)
        home = Path(cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        environment = {
            "PATH": os.defpath,  # Orca needs the system's Python
            "LANG": "C.UTF-8",
            "ACCESSIBILITY_ENABLED": "1",
            "GSETTINGS_BACKEND": "memory",
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "TMPDIR"), str(home)),
        }

        def start(*command: str) -> subprocess.Popen[str]:
            process = subprocess.Popen(
                command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
            )
            cleanup.callback(_end, process)
            return process

        display = start(
            find_program("GOLF_XVFB", "Xvfb"),
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1280x900x24",
        )
        environment["DISPLAY"] = ":" + display.stdout.readline().strip()
        bus = start("dbus-daemon", f"--config-file={_BUS}", "--print-address")
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        launchers = ("/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher")
        start(find_program("GOLF_AT_SPI", *launchers), "--launch-immediately")
        listener = Listener(home / "orca.log", environment)
        listener.until(lambda: _has_accessibility_bus(environment), "the accessibility bus")

        (home / "orca-customizations.py").write_text(_CUSTOMISATIONS)
        options = ("-u", str(home), "--debug-file", str(home / "orca.log"), "--disable", "braille")
        orca = start(find_program("GOLF_ORCA", "orca"), *options)
        listener.until(lambda: listener.speech or orca.poll() is not None, "Orca to start")
        assert orca.poll() is None, orca.stdout.read()

        start(find_chromium(), *_CHROMIUM_FLAGS.split(), f"--user-data-dir={home}/profile", url)
        # With no window manager, nothing else gives the window the keyboard.
        listener.xdotool("search", "--sync", "--onlyvisible", "--class", "chrom", "windowfocus")
        yield listener


def _has_accessibility_bus(environment: dict[str, str]) -> bool:
    ask = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress"
    return subprocess.run(ask.split(), env=environment, capture_output=True).returncode == 0


def _end(process: subprocess.Popen[str]) -> None:
    """With all that it started. Orca may not stop when it is asked to."""
    with process, suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        os.killpg(process.pid, signal.SIGKILL)
