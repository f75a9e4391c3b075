"""Shipped in the page's standard library, where Python runs it first. It shortens start-up."""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from types import ModuleType

from compression import zstd  # type: ignore[import-not-found]

# Slow to import, and imported at every start by modules that do not go on to use them.
_SELDOM_USED = ("_colorize", "ipaddress", "locale")


class Bytecode:
    """Imports from memory. From a zip, Python would find, read and unmarshal each module twice."""

    def __init__(self, archive: bytes) -> None:
        self._modules: dict[str, bytes] = marshal.loads(zstd.decompress(archive))

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self._modules
        origin = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if origin not in self._modules:
            return None
        loader = LazyLoader(self) if name in _SELDOM_USED else self  # type: ignore[arg-type]
        spec = ModuleSpec(name, loader, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[str(module.__file__)]), vars(module))


def import_from(archive: bytes) -> None:
    sys.meta_path.insert(0, Bytecode(archive))


gc.disable()  # nothing that start-up makes is garbage; start.js switches it on again
import_from(globals()["__loader__"].get_data("library.bin"))
