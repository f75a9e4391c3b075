"""A player's choices."""

from contextlib import suppress
from typing import Any, NamedTuple

from golf.analysis.opponents import OPPONENTS
from golf.engine.codes.names import LONGEST_NAME
from golf.engine.rules import MODES

CHOICES = {
    "theme": ("device", "green", "light", "dark", "twilight"),
    "back": ("argyle", "tartan", "links", "dimples"),
    "stock_side": ("right", "left"),
    "speed": ("slow", "normal", "fast", "instant"),
    "language": ("device", "en", "de", "es", "fr", "pt-BR", "pl", "ja"),
    "opponent": ("none", *OPPONENTS),
    "mode": tuple(MODES),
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
    opponent: str = OPPONENTS[0]
    name: str | None = None  # None until the player has been asked, and empty if they declined
    finished_lesson: bool = False
    mode: str = "relaxed"  # of the player's own deals and Daily

    def changed(self, name: str, value: Any) -> "Settings":
        if name == "name" and isinstance(value, str | None):
            return self._replace(name=value and value[:LONGEST_NAME])
        allowed = value in CHOICES[name] if name in CHOICES else isinstance(value, bool)
        if name not in self._fields or name == "name" or not allowed:
            raise ValueError(f"the setting {name} is unreadable")
        return self._replace(**{name: value})

    def taking_in(self, theirs: "Settings", is_newcomer: bool) -> "Settings":
        """A backup's stand in for untouched ones. Its name and mode are only for a newcomer."""
        untouched = Settings(name=self.name, finished_lesson=self.finished_lesson, mode=self.mode)
        taken = theirs if self == untouched else self
        return taken._replace(
            name=theirs.name if is_newcomer and not self.name else self.name,
            mode=taken.mode if is_newcomer else self.mode,
            finished_lesson=self.finished_lesson or theirs.finished_lesson,
        )


def read_settings(named: dict[str, Any]) -> Settings:
    """One that is missing or unknown has its default."""
    settings = Settings()
    for name, value in named.items():
        with suppress(ValueError):
            settings = settings.changed(name, value)
    return settings
