"""The page of notices for everything that the site ships."""

import tomllib
from pathlib import Path

from golf.host.files import read_source
from golf.host.page import Templates


def licences_page(templates: Templates, root: Path) -> str:
    folder = root / "static/licences"

    def text_of(name: str) -> str:
        package_file = root / "node_modules" / name.removeprefix("npm:")
        path = package_file if name.startswith("npm:") else folder / name
        return read_source(path, "The licences page").decode().rstrip()

    notices = tomllib.loads(text_of("notices.toml"))["notice"]
    return templates.render("static/licences/page.html", {"notices": notices, "text_of": text_of})
