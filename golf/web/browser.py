"""What the game needs of the browser: storage, clocks, the address and events."""

import time
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, jsnull, to_js

from golf.records.store import StorageError

Element = Any
Event = Any

document = js.document


class LocalStorage:
    def get(self, key: str) -> str | None:
        value = _using_storage(lambda storage: storage.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        _using_storage(lambda storage: storage.setItem(key, value))

    def remove(self, key: str) -> None:
        _using_storage(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        return list(_using_storage(js.Object.keys).to_py())

    def mentions(self, text: str) -> bool:
        """Searched where it lies, since bringing every value into Python is slow."""
        values = _using_storage(js.Object.values)
        return bool(js.String.prototype.includes.call(values, text))


@cache  # a proxy is slow to make, and every move saves
def _storage() -> Any:
    if js.localStorage is jsnull:
        raise StorageError
    return js.localStorage


def _using_storage(use: Callable[[Any], Any]) -> Any:
    try:
        return use(_storage())
    except (JsException, AttributeError):
        raise StorageError from None


class BrowserDevice:
    def now(self) -> int:
        return max(0, int(time.time()))

    def ticks(self) -> int:
        return round(time.monotonic() * 1000)

    def today(self) -> date:
        now = js.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def pick(self, choices: range) -> int:
        high, low = js.crypto.getRandomValues(js.Uint32Array.new(2))
        return choices[(int(high) << 32 | int(low)) % len(choices)]


class Alarm:
    """One reusable timeout, so that setting it a million times makes one proxy."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._proxy = create_proxy(self._fire)
        self._handle: int | None = None

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def set(self, milliseconds: float) -> None:
        self.cancel()
        self._handle = js.setTimeout(self._proxy, milliseconds)

    def cancel(self) -> None:
        if self._handle is not None:
            js.clearTimeout(self._handle)
            self._handle = None

    def _fire(self, *_: object) -> None:
        self._handle = None
        self._ring()


def after_frame(action: Callable[[], None]) -> None:
    later = create_once_callable(action)
    js.requestAnimationFrame(create_once_callable(lambda _: js.setTimeout(later, 16)))


def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(target: Any, kind: str, handler: Callable[[Event], None], **manner: bool) -> None:
    target.addEventListener(kind, create_proxy(handler), options(**manner) if manner else False)


def call_async(
    target: Any,
    method: str,
    argument: Any = None,
    done: Callable[[Any], None] = lambda _: None,
    failed: Callable[[Any], None] = lambda _: None,
) -> None:
    """Call a method that gives a promise. A missing target or method counts as a failure."""

    def once(callback: Callable[[Any], None]) -> Any:
        def settled(value: Any) -> None:
            try:
                callback(value)
            finally:
                for proxy in proxies:
                    proxy.destroy()

        return create_proxy(settled)

    proxies = once(done), once(failed)
    js.settle(target, method, argument, *proxies)


def options(**fields: Any) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def address() -> str:
    return str(js.location.hash)


def show_address(fragment: str) -> None:
    if address() != fragment:
        try:
            js.history.replaceState(None, "", fragment or "#")
        except JsException:  # Safari limits how often; the next move sets it
            return


def full_link(fragment: str) -> str:
    return f"{js.location.origin}{js.location.pathname}{fragment}"


def open_dialog() -> Element | None:
    return document.querySelector("dialog[open]") or None


def ask_to_keep_storage() -> None:
    call_async(getattr(js.navigator, "storage", None), "persist")
