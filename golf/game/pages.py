"""Lines of text in small pages, so that changing one line rewrites little.

A line begins with its key and a comma. In a page it has a newline on each side, so a search finds
it, and a line that was cut short shows.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

T = TypeVar("T")
_FULL = 6000  # characters


class Pages(Generic[T]):
    def __init__(self, prefix: str, stored: dict[str, str], read: Callable[[str], T]) -> None:
        """A page's name is the prefix and a number. `read` raises ValueError for a bad line."""
        names = sorted(name for name in stored if name.startswith(prefix))
        self.texts = {name: stored[name] for name in sorted(names, key=len)}  # so 9 is before 10
        self.unreadable: list[str] = []  # lines that reading has taken out
        self.page_of: dict[str, str] = {}  # for each key that has been read
        self._prefix, self._read = prefix, read

    def read_page(self, name: str) -> list[T]:
        *lines, cut_short = self.texts[name].split("\n")
        values, kept = [], []
        for line in filter(None, lines):
            try:
                values.append(self._read_line(line, name))
                kept.append(line)
            except ValueError:
                self.unreadable.append(line)
        if cut_short:
            self.unreadable.append(cut_short)
        self.texts[name] = "\n".join(["", *kept, ""])
        return values

    def starting(self, prefix: str) -> Iterator[T]:
        """The last first. Searching all the pages is many times quicker than reading one."""
        sought = "\n" + prefix
        for name, text in reversed(self.texts.items()):
            start = len(text)
            while (start := text.rfind(sought, 0, start)) >= 0:
                with suppress(ValueError):  # left for `read_page` to set aside
                    yield self._read_line(text[start + 1 : text.index("\n", start + 1)], name)

    def put(self, line: str) -> None:
        """In place of the line with its key, which must have been read if there is one."""
        key = line.partition(",")[0]
        if key in self.page_of:
            self._replace(key, line + "\n")
            return
        name = next(reversed(self.texts), f"{self._prefix}0")
        page = self.texts.get(name, "\n")
        if len(page) > _FULL or not page.endswith("\n"):
            name, page = f"{self._prefix}{int(name.removeprefix(self._prefix)) + 1}", "\n"
        self.texts[name] = f"{page}{line}\n"
        self.page_of[key] = name

    def remove(self, key: str) -> None:
        self._replace(key, "")
        del self.page_of[key]

    def _read_line(self, line: str, name: str) -> T:
        value = self._read(line)
        self.page_of[line.partition(",")[0]] = name
        return value

    def _replace(self, key: str, text: str) -> None:
        name = self.page_of[key]
        before, _, rest = self.texts[name].partition(f"\n{key},")
        self.texts[name] = before.removesuffix("\n") + "\n" + text + rest.partition("\n")[2]
