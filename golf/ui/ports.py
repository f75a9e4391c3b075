"""What the page needs of a browser. An answer that comes later is a command, and is dispatched."""

from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from golf.game import Device
from golf.records.store import Storage
from golf.ui.commands import Command
from golf.ui.drawing.scene import Scene
from golf.ui.text.language import Language


class VisibilityChanged(Command):
    is_visible: bool


class LanguageLoaded(Command):
    language: Language


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Clock(Device, Protocol):
    def seconds_to_midnight(self) -> int: ...

    def wake_in(self, milliseconds: int | None) -> None:
        """Send `Wake` then, in place of any that was asked for before."""


class Screen(Protocol):
    def draw(self, changes: Scene) -> None: ...

    def box(self, name: str) -> Box: ...

    def focus(self, name: str) -> None: ...

    def has_lost_focus(self) -> bool: ...

    def replacing_controls(self) -> AbstractContextManager[None]:
        """If the focus moves within this, a screen reader is sure to say where to."""

    def click_at(self, x: float, y: float) -> None: ...

    def keep_awake(self, is_wanted: bool) -> None: ...

    def report_bug(self, details: str) -> None:
        """To developers alone. It fails any test."""


class Entry(NamedTuple):
    """What the page keeps with an address in the browser's history."""

    depth: int = 0  # how many entries it had pushed below
    bookmark: str = ""


class History(Protocol):
    def push(self, entry: Entry, fragment: str) -> None: ...

    def replace(self, entry: Entry, fragment: str) -> None: ...

    def go_back(self, entries: int) -> None: ...

    def full_link(self, fragment: str) -> str: ...


class Outbox(Protocol):
    @property
    def can_share(self) -> bool: ...

    @property
    def can_share_files(self) -> bool: ...

    def copy(self, text: str, done: Command, failed: Command) -> None: ...

    def share(self, text: str, failed: Command) -> None: ...

    def share_file(self, name: str, text: str, done: Command, failed: Command) -> None: ...

    def download(self, name: str, text: str) -> None: ...

    def choose_file(self) -> None:
        """Sends `Import`, unless the player cancels."""


class Speaker(Protocol):
    def sound(self, frequencies: list[float]) -> None: ...

    def vibrate(self, pulses: list[int]) -> None: ...


class Languages(Protocol):
    @property
    def available(self) -> list[str]: ...

    def switch(self, choice: str, failed: Command) -> None:
        """Sends `LanguageLoaded` once the language is there."""


class KeptStorage(Storage, Protocol):
    def ask_to_persist(self) -> None: ...


class Ports(NamedTuple):
    clock: Clock
    storage: KeptStorage
    screen: Screen
    history: History
    outbox: Outbox
    speaker: Speaker
    languages: Languages
