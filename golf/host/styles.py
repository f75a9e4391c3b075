"""Bundles the style sheets into one text, with the pictures that they use."""

import re
from base64 import b64encode
from pathlib import Path

from golf.host.errors import HostError
from golf.host.files import locate, media_type, read_source

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
# Strings are matched too, so that nothing inside one is taken for a comment or an address.
_TOKEN = re.compile(
    rf"(?P<comment>/\*.*?\*/)|@import\s+(?P<sheet>{_STRING})\s*;"
    rf"|url\(\s*(?P<url>{_STRING}|[^)\s]*)\s*\)|{_STRING}",
    re.DOTALL,
)


def bundled_styles(root: Path) -> str:
    """Files are inline, so that nothing is laid out or painted again when one arrives."""
    folder = root / "static" / "css"

    def bundle(name: str, importers: tuple[str, ...]) -> str:
        if name in importers:
            raise HostError(f"static/css/{name} imports itself.")

        def rewrite(token: re.Match[str]) -> str:
            if token["comment"]:
                return ""
            if token["sheet"]:
                return bundle(token["sheet"][1:-1], (*importers, name))
            url = (token["url"] or "").strip("\"'")
            if not url or url.startswith(("data:", "#")):
                return token[0]
            path = locate(url, folder, root)
            content = b64encode(read_source(path, name)).decode()
            return f'url("data:{media_type(path.name)};base64,{content}")'

        return _TOKEN.sub(rewrite, read_source(folder / name, importers[-1]).decode())

    return bundle("site.css", ("index.html",))
