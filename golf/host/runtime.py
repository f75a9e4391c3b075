"""Adds PyScript, Pyodide and the compiled Python to the site."""

import json
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from golf.host.compiler.archives import compile_archives
from golf.host.files import Files, add_asset, add_asset_folder, integrity


class Runtime(NamedTuple):
    """What the page needs in order to start Python."""

    script: str
    preloads: list[str]
    plan: dict[str, Any]  # for the start-up scripts
    config: dict[str, Any]  # for PyScript


def add_runtime(site: Files, root: Path, bundled: Files) -> Runtime:
    packages = root / "node_modules"
    archives = compile_archives(root)
    stdlib = add_asset(site, "stdlib.bin", archives.stdlib)
    game = add_asset(site, "golf.bin", archives.game)
    pyodide = add_asset_folder(site, "pyodide", _pyodide_files(packages / "pyodide"))
    pyscript = add_asset_folder(site, "pyscript", _pyscript_files(packages / "@pyscript/core/dist"))
    interpreter = add_asset(site, "interpreter.js", bundled["interpreter.js"])

    config = tomllib.loads((root / "pyscript.toml").read_text(encoding="utf-8"))
    config["interpreter"] = "./" + interpreter
    config["files"]["./" + game] = config["files"].pop("golf.bin")

    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    plan = {
        "pyscript": pyscript + "core.js",
        "plugins": config["plugins"],
        "pyodide": pyodide,
        "stdlib": stdlib,
        "lockFile": {"info": lock["info"], "packages": {}},
        "downloads": [  # the engine first
            {"path": path, "size": len(site[path]), "integrity": integrity(site[path])}
            for path in (pyodide + "pyodide.asm.wasm", stdlib, game)
        ],
    }
    modules = [
        path for path in site if path.startswith((pyscript, pyodide)) and path.endswith(".js")
    ]
    script = add_asset(site, "start.js", bundled["start.js"])
    return Runtime(script, [script, interpreter, *modules], plan, config)


def _pyodide_files(package: Path) -> Files:
    # Many hosts have no media type for .mjs, and browsers refuse a module without one.
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    return {name.replace(".mjs", ".js"): (package / name).read_bytes() for name in names}


def _pyscript_files(dist: Path) -> Files:
    """The core, and the one plugin that it loads even when it is switched off."""
    patterns = ["core.js", "core-*.js", "error-*.js"]
    return {path.name: path.read_bytes() for pattern in patterns for path in dist.glob(pattern)}
