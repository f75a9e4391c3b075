"""Drives Chromium through its DevTools protocol, with no debugger switched on.

Playwright and Selenium switch one on, and the page then pays for stack traces that no player does.
"""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from websocket import create_connection

from tests.browser.programs import find_chromium

DESKTOP, PHONE = (1280, 720), (390, 844)

_ARGUMENTS = [
    *("--headless", "--no-first-run", "--no-proxy-server", "--remote-debugging-port=0"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-extensions", "--disable-default-apps", "--disable-dev-shm-usage"),
    "--disable-ipc-flooding-protection",  # or a long sitting's links would be ignored
]
_WAIT_FOR = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next, 50));
}"""
_INSTRUMENTS = Path(__file__).with_name("instruments.js").read_text(encoding="utf-8")


class Connection:
    def __init__(self, address: str) -> None:
        self._socket = create_connection(address, timeout=600, suppress_origin=True)

    def send(self, method: str, **parameters: Any) -> dict[str, Any]:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (reply := self.receive()):
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return dict(reply["result"])

    def receive(self) -> dict[str, Any]:
        return dict(json.loads(self._socket.recv()))


class Tab(Connection):
    """Its pages have the functions of instruments.js."""

    def run(self, function: str, *arguments: Any) -> Any:
        call = f"({function})(...{json.dumps(arguments)})"
        reply = self.send(
            "Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description"))
        return reply["result"].get("value")

    def wait_for(self, selector: str) -> None:
        self.run(_WAIT_FOR, selector)

    def close(self) -> None:
        self.send("Page.close")
        self._socket.close()

    def metric(self, name: str) -> float:
        self.send("Performance.enable")
        metrics = self.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == name))

    def slow_down(self, times: int) -> None:
        self.send("Emulation.setCPUThrottlingRate", rate=times)

    def reduce_motion(self) -> None:
        feature = {"name": "prefers-reduced-motion", "value": "reduce"}
        self.send("Emulation.setEmulatedMedia", features=[feature])

    @contextmanager
    def tracing(self, category: str) -> Iterator[list[dict[str, Any]]]:
        """The list is filled when the block ends."""
        events: list[dict[str, Any]] = []
        self.send("Tracing.start", traceConfig={"includedCategories": [category]})
        yield events
        self.send("Tracing.end")
        while (message := self.receive())["method"] != "Tracing.tracingComplete":
            if message["method"] == "Tracing.dataCollected":
                events += message["params"]["value"]


class Profile:
    def __init__(self, port: str, path: str) -> None:
        self._origin = f"ws://127.0.0.1:{port}"
        self.browser = Connection(self._origin + path)

    def open(
        self, url: str, screen: tuple[int, int] = DESKTOP, script: str = "", language: str = "en"
    ) -> Tab:
        """`script` runs before anything of the page's."""
        target = self.browser.send("Target.createTarget", url="about:blank")["targetId"]
        tab = Tab(f"{self._origin}/devtools/page/{target}")
        tab.send("Page.enable")
        tab.send("Page.addScriptToEvaluateOnNewDocument", source=_INSTRUMENTS + script)
        tab.send("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
        size = {"width": screen[0], "height": screen[1], "deviceScaleFactor": 1}
        tab.send("Emulation.setDeviceMetricsOverride", **size, mobile=False)
        time.sleep(0.5)  # opening the tab is the browser's work, not the page's
        tab.send("Page.navigate", url=url)
        return tab

    def visit(self, url: str, screen: tuple[int, int] = DESKTOP) -> tuple[Tab, float]:
        """A new tab, and the milliseconds from navigation to `data-ready`."""
        tab = self.open(url, screen)
        return tab, tab.run("() => readyAt")

    def time_visit(self, url: str) -> float:
        tab, milliseconds = self.visit(url)
        time.sleep(0.7)  # the browser writes its caches
        tab.close()
        return milliseconds

    def settle(self, url: str, screen: tuple[int, int] = DESKTOP) -> Tab:
        """A new tab, once the game has also stored its offline copy."""
        tab = self.visit(url, screen)[0]
        tab.wait_for("html[data-offline]")
        return tab


@contextmanager
def new_profile() -> Iterator[Profile]:
    """Chromium with an empty profile on disk. A private window would cache less than a player's."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [find_chromium(), *_ARGUMENTS, f"--user-data-dir={folder}", "about:blank"]
        with subprocess.Popen(
            command + ["--no-sandbox"] * is_root, stderr=subprocess.DEVNULL
        ) as run:
            try:
                address = Path(folder, "DevToolsActivePort")
                while not address.exists() and run.poll() is None:
                    time.sleep(0.1)
                time.sleep(2)  # the browser's own start-up is not the page's
                yield Profile(*address.read_text().split())
            finally:
                run.terminate()
