"""Keeps the screen on."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from golf.web.bridge import launch


class WakeLock:
    def __init__(self) -> None:
        self._exists = hasattr(window.navigator, "wakeLock")  # not on plain HTTP
        self._is_wanted = self._is_asking = False
        self._lock: Any = None

    def want(self, is_wanted: bool) -> None:
        """After a refusal the next call asks again: WebKit grants no first lock without a tap."""
        self._is_wanted = is_wanted
        if self._lock and not is_wanted:
            self._lock.release()
            self._lock = None
        elif is_wanted and self._exists and not (self._lock or self._is_asking):
            self._is_asking = True
            launch(self._ask())

    async def _ask(self) -> None:
        try:
            self._lock = await window.navigator.wakeLock.request("screen")
        except JsException:
            return
        finally:
            self._is_asking = False
        self.want(self._is_wanted)  # which may have changed meanwhile
