"""Expands the `<!-- build: ... -->` directives of index.html."""

import re
from base64 import b64encode
from pathlib import Path

from golf.host.cards import cards_markup
from golf.host.errors import HostError
from golf.host.files import Files, add_asset, locate, read_source

PREVIEW = "static/art/preview.png"  # other sites link to it, so its address never changes

_DIRECTIVE = re.compile(r"<!--\s*build:\s*(.*?)\s*-->")
_UNBUILT = re.compile(r"<!-- unbuilt -->.*?<!-- /unbuilt -->", re.DOTALL)
_STATIC_FILE = re.compile(r'\b(src|href)="(static/[^"#]+)')


def build_page(site: Files, root: Path, head: str, early: str) -> str:
    """The finished page. The static files that it names are added to the site."""

    def ship(reference: re.Match[str]) -> str:
        attribute, path = reference.groups()
        return f'{attribute}="{add_asset(site, path, read_source(root / path, "index.html"))}'

    page = _UNBUILT.sub("", _included(root, "index.html", ()))
    page = _fill(page, "cards", cards_markup())
    page = _fill(page, "early", f"<script>{early}</script>")
    page = _fill(page, "icons", _icon_sprite(root, page))
    page = _STATIC_FILE.sub(ship, _fill(page, "head", head))
    if unknown := _DIRECTIVE.search(page):
        raise HostError(f"The build does not know the directive {unknown[0]}.")
    return page


def _included(root: Path, path: str, includers: tuple[str, ...]) -> str:
    if path in includers:
        raise HostError(f"{path} includes itself.")

    def expand(directive: re.Match[str]) -> str:
        verb, _, argument = directive[1].partition(" ")
        if verb == "base64":
            return b64encode(read_source(locate(argument, root, root), path)).decode()
        if verb != "include":
            return directive[0]
        return _included(root, argument.strip(), (*includers, path))

    text = read_source(root / path, includers[-1] if includers else "The build").decode()
    return _DIRECTIVE.sub(expand, re.sub(r"^<\?xml.*?\?>", "", text))


def _fill(page: str, name: str, markup: str) -> str:
    return _DIRECTIVE.sub(lambda directive: markup if directive[1] == name else directive[0], page)


def _icon_sprite(root: Path, page: str) -> str:
    scripts = [path.read_text(encoding="utf-8") for path in (root / "golf/web").rglob("*.py")]
    symbols = []
    for name in sorted(set(re.findall(r"#icon-([a-z0-9-]+)", "\n".join([page, *scripts])))):
        path = root / "node_modules/lucide-static/icons" / f"{name}.svg"
        svg = read_source(path, f"#icon-{name}").decode()
        [(box, shapes)] = re.findall(r'<svg[^>]*(viewBox="[^"]*")[^>]*>(.*)</svg>', svg, re.DOTALL)
        symbols.append(f'<symbol id="icon-{name}" {box}>{" ".join(shapes.split())}</symbol>')
    return f'<svg display="none" aria-hidden="true">{"".join(symbols)}</svg>'
