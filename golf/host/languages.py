"""Adds each language to the site: a script for the first paint, and a catalogue for Python."""

import io
import json
from collections.abc import Callable, Iterable
from copy import deepcopy
from gettext import GNUTranslations, NullTranslations
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from golf.host.errors import HostError
from golf.host.files import Files, add_asset, packed
from golf.host.lesson import lesson_pictures
from golf.host.messages import SCRIPTS, extract_messages

LOCALES = "golf/locale"

Render = Callable[[NullTranslations], str]


def catalogue_path(root: Path, code: str) -> Path:
    """gettext's tools write pt_BR where browsers write pt-BR."""
    return root / LOCALES / code.replace("-", "_") / "LC_MESSAGES/golf.po"


def read_catalogues(root: Path) -> dict[str, Catalog]:
    """The languages are whichever catalogues exist. Each is under its code, such as pt-BR."""
    catalogues = {}
    for path in sorted((root / LOCALES).glob("*/LC_MESSAGES/golf.po")):
        try:
            with path.open("rb") as file:
                catalogue = read_po(file, abort_invalid=True)
        except (PoFileError, ValueError) as error:
            raise HostError(f"{path}: {error}") from error
        catalogues[path.parents[1].name.replace("_", "-")] = catalogue
    return catalogues


def add_languages(
    site: Files, root: Path, catalogues: dict[str, Catalog], render: Render
) -> dict[str, dict[str, str]]:
    """Add the languages' files, and return their addresses. `render` gives the page in one."""
    english = _texts_in(render(NullTranslations()))
    in_scripts = [str(message.id) for message in extract_messages(root, SCRIPTS) if message.id]
    files = {}
    for code, catalogue in catalogues.items():
        translations = GNUTranslations(io.BytesIO(_compiled(catalogue)))
        pairs = [
            *zip(english, _texts_in(render(translations)), strict=True),
            *((text, translations.gettext(text)) for text in in_scripts),
        ]
        # Escaped to ASCII, since a host may not say that a script is UTF-8.
        data = json.dumps(first_paint(pairs, translations), separators=(",", ":"))
        script = f"language.receive({json.dumps(code)},{data})"
        files[code] = {
            "script": add_asset(site, f"language-{code}.js", script.encode()),
            # Not named .gz, which some hosts would unpack on the way and others would not.
            "catalogue": add_asset(
                site, f"language-{code}.bin", packed(_compiled(_for_python(catalogue)))
            ),
        }
    return files


def first_paint(pairs: Iterable[tuple[str, str]], catalogue: NullTranslations) -> dict[str, object]:
    """All that differs by language before Python is up. Scripts find it in `language.data`."""
    return {
        "words": {english: other for english, other in pairs if other != english},
        "lesson": lesson_pictures(catalogue),
    }


def _compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def _for_python(catalogue: Catalog) -> Catalog:
    """Without the messages that only templates and scripts use, which `first_paint` carries."""
    kept = deepcopy(catalogue)
    for message in catalogue:
        if message.locations and not any(path.endswith(".py") for path, _ in message.locations):
            kept.delete(message.id, message.context)
    return kept


def _texts_in(page: str) -> list[str]:
    """Every text node and attribute value, in order."""
    texts: list[str] = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            texts.extend((value or "").strip() for _name, value in attrs)

        def handle_data(self, data: str) -> None:
            texts.append(data.strip())

    Reader().feed(page)
    return texts
