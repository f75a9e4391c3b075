"""The game, and the sites that it is measured against. Each is built when it is first wanted."""

import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from golf.host.build import build_site
from golf.host.files import ASSETS, Files, read_folder
from golf.host.node import install_packages
from golf.host.workspace import CHECKOUT

_STOCK_PAGE = f"""<!doctype html>
<script type="module" src="{ASSETS}pyscript/core.js"></script>
<script type="py" config='{{"interpreter": "./{ASSETS}pyodide/pyodide.mjs"}}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""


class Sites:
    @cached_property
    def game(self) -> Files:
        return build_site()

    @cached_property
    def stock(self) -> Files:
        """A page that only starts the untouched PyScript and Pyodide packages."""
        install_packages(CHECKOUT)
        site = {"index.html": _STOCK_PAGE.encode()}
        for name, package in (("pyscript", "@pyscript/core/dist"), ("pyodide", "pyodide")):
            for path, content in read_folder(CHECKOUT / "node_modules" / package).items():
                if not path.endswith(".map"):
                    site[f"{ASSETS}{name}/{path}"] = content
        return site

    @cached_property
    def english_only(self) -> Files:
        with TemporaryDirectory() as folder:
            left_out = shutil.ignore_patterns("*.po", ".git", ".venv", ".tools", ".*_cache")
            shutil.copytree(CHECKOUT, folder, symlinks=True, ignore=left_out, dirs_exist_ok=True)
            return _exported(Path(folder))


def _exported(checkout: Path) -> Files:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "serve.py", "--export", folder]
        subprocess.run(command, cwd=checkout, stdout=sys.stderr, check=True)
        return read_folder(Path(folder))
