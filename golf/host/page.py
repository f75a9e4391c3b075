"""Renders the Jinja templates."""

import re
from collections.abc import Mapping
from gettext import NullTranslations
from pathlib import Path

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
)
from markupsafe import Markup

from golf.host.errors import HostError
from golf.host.files import PREVIEW, Files, add_asset, read_source

_ICON = re.compile(r"#icon-([a-z0-9-]+)")
_ENGLISH = NullTranslations()


class Templates:
    """A checkout's templates. A file that one names with `asset()` is added to the site."""

    def __init__(self, root: Path, site: Files) -> None:
        self._root = root
        self._jinja = Environment(
            loader=FileSystemLoader(root),
            autoescape=True,
            undefined=StrictUndefined,
            extensions=["jinja2.ext.i18n"],
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.policies["ext.i18n.trimmed"] = True
        self._catalogue = _ENGLISH
        # Globals, unlike the names given to `render`, reach imported macros too.
        self._jinja.globals.update(
            preview=PREVIEW,
            asset=lambda path: add_asset(site, path, read_source(root / path, "A template")),
            gettext=lambda *words: self._catalogue.gettext(*words),
            ngettext=lambda *words: self._catalogue.ngettext(*words),
        )

    def render(
        self, path: str, names: Mapping[str, object], catalogue: NullTranslations = _ENGLISH
    ) -> str:
        self._catalogue = catalogue
        try:
            return self._jinja.get_template(path).render(names)
        except TemplateSyntaxError as error:
            raise HostError(f"{error.name}, line {error.lineno}: {error.message}") from error
        except TemplateNotFound as error:
            raise HostError(f"{path} needs {error.name}, which does not exist.") from error
        except TemplateError as error:
            raise HostError(f"{path}, or a part of it: {error}") from error

    def page(self, names: Mapping[str, object]) -> str:
        """index.html, with a symbol for each icon that it or the page layer names."""
        texts = [self.render("index.html", {**names, "icons": ""})]
        for package in ("golf/ui", "golf/web"):
            texts += (path.read_text("utf-8") for path in (self._root / package).rglob("*.py"))
        symbols = map(self._symbol, sorted(set(_ICON.findall("\n".join(texts)))))
        return self.render("index.html", {**names, "icons": Markup("".join(symbols))})

    def _symbol(self, name: str) -> str:
        path = self._root / "node_modules/lucide-static/icons" / f"{name}.svg"
        svg = read_source(path, f"#icon-{name}").decode()
        [(box, shapes)] = re.findall(r'<svg[^>]*(viewBox="[^"]*")[^>]*>(.*)</svg>', svg, re.DOTALL)
        return f'<symbol id="icon-{name}" {box}>{" ".join(shapes.split())}</symbol>'
