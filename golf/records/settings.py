"""A player's choices."""

from typing import Any, NamedTuple

from golf.engine.names import LONGEST_NAME
from golf.records.opponents import OPPONENTS

CHOICES = {
    "theme": ("device", "green", "light", "dark", "twilight"),
    "back": ("argyle", "tartan", "links", "dimples"),
    "stock_side": ("right", "left"),
    "speed": ("slow", "normal", "fast", "instant"),
    "language": ("device", "en", "de", "es", "fr", "pt-BR", "pl", "ja"),
    "opponent": ("none", *OPPONENTS),
}


class Settings(NamedTuple):
    theme: str = "device"
    back: str = "argyle"
    stock_side: str = "right"
    speed: str = "normal"
    four_colours: bool = False
    highlight: bool = True
    tracker: bool = False
    timer: bool = False
    draw_guard: bool = False
    shortcuts: bool = True
    sound: bool = False
    vibration: bool = False
    clearable_only: bool = False
    language: str = "device"
    opponent: str = "none"
    name: str | None = None  # None until the player has been asked, and empty if they declined
    finished_lesson: bool = False

    def changed(self, name: str, value: Any) -> "Settings":
        if name == "name" and isinstance(value, str | None):
            return self._replace(name=value and value[:LONGEST_NAME])
        allowed = value in CHOICES[name] if name in CHOICES else isinstance(value, bool)
        if name not in self._fields or name == "name" or not allowed:
            raise ValueError(f"the setting {name} is unreadable")
        return self._replace(**{name: value})


# For a device with no save. A save from before there were opponents goes on playing alone.
NEWCOMER = Settings(opponent=OPPONENTS[0])
