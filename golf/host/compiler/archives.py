"""The two archives of bytecode that the page loads: the standard library and the game."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from golf.host.errors import HostError
from golf.host.files import Files, write_folder
from golf.host.node import run_node
from golf.host.workspace import cached

_HERE = Path(__file__).parent


class Archives(NamedTuple):
    stdlib: bytes
    game: bytes


def compile_archives(root: Path) -> Archives:
    sources = shipped_sources(root)
    imports = outside_imports(sources)
    names = ("inside.py", "run.mjs", "sitecustomize.py")
    tools = {name: (_HERE / name).read_bytes() for name in names}
    tools["pins"] = (root / "package-lock.json").read_bytes()

    def compiled(name: str, job: Files) -> bytes:
        return cached(root, name, tools | job, lambda: _run_on_pyodide(root, name, job))

    stdlib = compiled("stdlib.zip", {"request.json": json.dumps({"imports": imports}).encode()})
    # Compiling the game on the trimmed library proves that nothing it imports was cut.
    request = json.dumps({"imports": imports, "sources": sources}).encode()
    return Archives(stdlib, compiled("golf.bin", {"request.json": request, "stdlib.zip": stdlib}))


def shipped_sources(root: Path) -> dict[str, str]:
    paths = sorted(path.relative_to(root).as_posix() for path in (root / "golf").rglob("*.py"))
    return {
        path: (root / path).read_text(encoding="utf-8")
        for path in paths
        if not path.startswith(("golf/host/", "golf/__main__.py"))
    }


def outside_imports(sources: dict[str, str]) -> list[str]:
    """What the sources import from outside `golf`, each as `module` or `module:name`."""
    found = set()
    for path, source in sources.items():
        try:
            names = set(_imports_in(ast.parse(source, path)))
        except SyntaxError as error:
            raise HostError(f"{path}, line {error.lineno}: {error.msg}") from error
        for name in names:
            parts = name.replace(":", ".").split(".")
            if parts[:2] == ["golf", "host"]:
                raise HostError(f"{path} imports golf.host, which is not sent to the browser.")
            if parts[0] not in ("golf", ""):
                found.add(name)
    return sorted(found)


def _imports_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                yield from (f"{module}:{alias.name}" for alias in names)
            case ast.Call(
                ast.Name("import_module") | ast.Attribute(_, "import_module"),
                [ast.Constant(str(module)), *_],
            ):
                yield module


def _run_on_pyodide(root: Path, name: str, job: Files) -> bytes:
    print(f"Compiling {name}...", file=sys.stderr)
    with TemporaryDirectory() as folder:
        write_folder(Path(folder), job)
        failure = f"Pyodide could not compile {name}"
        run_node(_HERE / "run.mjs", root / "node_modules", folder, failure=failure)
        return Path(folder, "answer").read_bytes()
