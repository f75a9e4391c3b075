"""The styles and start-up scripts, bundled and minified by esbuild."""

import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from golf.host.files import Files, read_folder
from golf.host.node import run_node
from golf.host.workspace import cached

_SCRIPT = Path(__file__).with_name("bundle.mjs")


def bundles(root: Path) -> Files:
    """Each bundle under its entry point's name, and under `assets/` the files that they fetch."""
    inputs = {
        f"{folder}/{path}": content
        for folder in ("css", "js", "art")
        for path, content in read_folder(root / "static" / folder).items()
    }
    tools = (_SCRIPT, root / "package.json", root / "package-lock.json")
    inputs |= {path.name: path.read_bytes() for path in tools}
    with zipfile.ZipFile(
        io.BytesIO(cached(root, "bundles.zip", inputs, lambda: _run_esbuild(root)))
    ) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _run_esbuild(root: Path) -> bytes:
    buffer = io.BytesIO()
    with TemporaryDirectory() as job, zipfile.ZipFile(buffer, "w") as archive:
        run_node(_SCRIPT, root, job, failure="esbuild could not bundle the styles and scripts")
        for path, content in read_folder(Path(job, "answer")).items():
            archive.writestr(path, content)
    return buffer.getvalue()
