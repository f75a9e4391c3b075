"""The language of the page: its catalogue, and dates and numbers as `Intl` writes them."""

from collections.abc import Sequence
from datetime import date
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from golf.ui.words.language import DateStyle, Language

_DATE_STYLES: dict[DateStyle, dict[str, str]] = {
    "full": {"weekday": "long", "day": "numeric", "month": "long"},
    "day": {"day": "numeric", "month": "long"},
    "short": {"day": "numeric", "month": "short"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "long"},
    "initial": {"weekday": "short"},
}
# For a browser whose Intl has no week data: the largest regions whose week starts on Sunday.
_SUNDAY_FIRST = "BR CA CO DO GT HK HN ID IL IN JP KR MX NI PA PE PH PR PT PY SV TH TW US VE ZA"
_EPOCH = date(1970, 1, 1)
_DAY_MS = 86_400_000.0


class IntlFormats:
    def __init__(self, locale: str, home: str) -> None:
        """`home` is the device's own locale, which decides the week whatever the language."""
        self._locale, self._home = locale, home
        self._formatters: dict[tuple[object, ...], Any] = {}

    @property
    def first_weekday(self) -> int:
        locale = window.Intl.Locale.new(self._home).maximize()
        if hasattr(locale, "getWeekInfo"):
            return int(locale.getWeekInfo().firstDay) - 1
        if hasattr(locale, "weekInfo"):
            return int(locale.weekInfo.firstDay) - 1
        return 6 if locale.region in _SUNDAY_FIRST.split() else 0

    def date(self, day: date, style: DateStyle, has_year: bool = False) -> str:
        instant = (day - _EPOCH).days * _DAY_MS
        options = {"timeZone": "UTC", "calendar": "gregory", **_DATE_STYLES[style]}
        if has_year:
            options["year"] = "numeric"
        return self._format("DateTimeFormat", instant, **options)

    def number(self, value: float, decimals: int = 0, signed: bool = False) -> str:
        return self._format(
            "NumberFormat",
            value,
            minimumFractionDigits=decimals,
            maximumFractionDigits=decimals,
            signDisplay="exceptZero" if signed else "negative",
        ).replace("-", "−")

    def percent(self, fraction: float) -> str:
        return self._format("NumberFormat", fraction, style="percent").replace("-", "−")

    def listed(self, items: Sequence[str]) -> str:
        return self._format("ListFormat", to_js(list(items)))

    def _format(self, kind: str, value: object, **options: object) -> str:
        key = (kind, *options.items())
        if key not in self._formatters:  # one is slow to make, and quick to use
            self._formatters[key] = getattr(window.Intl, kind).new(self._locale, to_js(options))
        return str(self._formatters[key].format(value))


def first_language() -> Language:
    """The language that the page is already showing."""
    page = window.language
    catalogue = NullTranslations()
    if page.code != "en":
        catalogue = GNUTranslations(BytesIO(page.catalogue.to_bytes()))
    return Language(page.code, catalogue, IntlFormats(page.locale(), page.home()))


async def switch_language(choice: str) -> Language:
    """Show the page in a language, by its code or "device". Raises OSError if it cannot be had."""
    if not await window.switchLanguage(choice):
        raise OSError(f"The language {choice} could not be fetched.")
    return first_language()
