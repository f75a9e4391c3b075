"""The part of the compiler that runs on Pyodide. It can import nothing from `golf`."""

import ast
import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path
from typing import Any

from compression import zstd  # type: ignore[import-not-found]

# Put there by run.mjs.
WHOLE_LIBRARY = "/whole-library.zip"
PYSCRIPT = Path("/pyscript")

LOADED_AT_START = [name for name in sys.modules if name.startswith(("_pyodide", "pyodide", "enc"))]

# Loaded by name or from C, where no import statement shows it.
IMPORTED_UNSEEN = [
    "traceback",
    "_pylong",
    "_strptime",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "numbers",
]

# The library mentions these only for command lines, consoles, other platforms, or as fallbacks
# for built-in modules. They ship only if the game itself imports them.
NOT_FOLLOWED = {
    *("_pydatetime", "_pydecimal", "_pyrepl", "_py_abc", "_threading_local", "_ssl", "ssl"),
    *("argparse", "code", "doctest", "getopt", "pdb", "pydoc", "rlcompleter", "unittest"),
    *("_ast_unparse", "difflib", "concurrent.futures.thread", "asyncio.tools"),
    *("bz2", "gzip", "lzma", "tarfile", "py_compile", "tracemalloc"),
    *("ctypes", "email", "http", "multiprocessing", "pickle", "statistics", "urllib.request"),
    *(
        "pyodide.console",
        "pyodide.http",
        "pyodide._nodesock_transport",
        "concurrent.futures.process",
    ),
    *("concurrent.futures.interpreter", "concurrent.interpreters", "asyncio.windows_events"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
    *("importlib.metadata", "importlib.readers", "importlib.resources"),
}

# These need the page, so they cannot be imported here.
BROWSER_ONLY = {"js", "pyodide_js", "pyscript"}

# Python itself, and sitecustomize.py, import these from the zip.
BEFORE_SITECUSTOMIZE = (
    "compression/",
    "encodings/",
    "enum",
    "importlib/__init__",
    "importlib/_abc",
    "sitecustomize",
    "types",
    "warnings",
    "_py_warnings",
)
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def answer(request_json: str, customize: str) -> bytes:
    request = json.loads(request_json)
    if "sources" in request:
        check_imports(request["imports"])
        return archive(compiled(request["sources"].items()))
    return trimmed_library(request["imports"], customize)


def check_imports(names: list[str]) -> None:
    """Import, from the trimmed library, all that the game will."""
    for name in names + IMPORTED_UNSEEN:
        module, _, attribute = name.partition(":")
        if module.partition(".")[0] not in BROWSER_ONLY:
            exec(f"from {module} import {attribute}" if attribute else f"import {module}", {})


def trimmed_library(imports: list[str], customize: str) -> bytes:
    with zipfile.ZipFile(WHOLE_LIBRARY) as whole:
        sources = {path: whole.read(path) for path in whole.namelist() if path.endswith(".py")}
    sources |= {f"pyscript/{path.name}": path.read_bytes() for path in PYSCRIPT.glob("*.py")}
    sources["sitecustomize.py"] = customize.encode()
    paths = {path[:-3].removesuffix("/__init__").replace("/", "."): path for path in sources}

    wanted = [name.replace(":", ".") for name in imports]
    allowed = {parent for name in wanted for parent in lineage(name)}
    waiting = [*wanted, *IMPORTED_UNSEEN, "sitecustomize", "pyscript", *LOADED_AT_START]
    kept: set[str] = set()
    while waiting:
        name = waiting.pop()
        if (NOT_FOLLOWED - allowed).intersection(lineage(name)):
            continue
        for module in lineage(name):
            if module in paths and module not in kept:
                kept.add(module)
                waiting += imports_in(sources[paths[module]], paths[module])

    # Python runs its own frozen copy of a few modules, and never looks for their files.
    shipped = [paths[name] for name in kept if not FrozenImporter.find_spec(name)]
    return library(compiled((path, sources[path]) for path in shipped))


def lineage(name: str) -> list[str]:
    """`a.b.c` gives `a`, `a.b` and `a.b.c`."""
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def imports_in(source: bytes, path: str) -> Iterator[str]:
    """Every name that might be a module and that the source imports, inside functions too."""
    package = path.rpartition("/")[0].replace("/", ".")
    statements: list[Any] = ast.parse(source).body
    while statements:
        statement = statements.pop()
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            relative = "." * statement.level + (statement.module or "")
            module = importlib.util.resolve_name(relative, package)
            yield from (f"{module}.{alias.name}" for alias in statement.names)
        for block in ("body", "orelse", "finalbody", "handlers", "cases"):
            statements += getattr(statement, block, [])


def compiled(sources: Iterable[tuple[str, str | bytes]]) -> dict[str, bytes]:
    modules = {}
    for path, source in sorted(sources):
        tree = ast.parse(source, path)
        if path.startswith("golf/"):
            drop_signature_types(tree)
        # Pyodide reads its own docstrings as it starts.
        level = 0 if path.startswith("_pyodide/") else 2
        modules[path] = marshal.dumps(
            compile(tree, path, "exec", dont_inherit=True, optimize=level)
        )
    return modules


def drop_signature_types(tree: ast.AST) -> None:
    """They are for mypy, and Python would compile a second function to hold each one's."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def archive(modules: dict[str, bytes]) -> bytes:
    return bytes(zstd.compress(marshal.dumps(modules), level=19))


def library(modules: dict[str, bytes]) -> bytes:
    """The zip that Python starts from. sitecustomize.py imports all that can wait for it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as output:
        for path in [path for path in modules if path.startswith(BEFORE_SITECUSTOMIZE)]:
            bytecode = UNCHECKED_HASH_HEADER + modules.pop(path)
            output.writestr(zipfile.ZipInfo(path + "c"), bytecode, zipfile.ZIP_DEFLATED)
        output.writestr(zipfile.ZipInfo("library.bin"), archive(modules))
    return buffer.getvalue()
