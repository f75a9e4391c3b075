"""What the build puts in the site, and what it refuses."""

import re

import pytest

from golf.host.build import CHECKOUT, build_site
from golf.host.compiler import archives
from golf.host.errors import HostError
from golf.host.live import LiveSite
from golf.host.release import SERVICE_WORKER, is_kept_offline
from golf.host.server import gzipped


def content_of(site, pattern):
    [content] = [content for path, content in site.items() if re.search(pattern, path)]
    return content


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


def test_a_first_visit_is_under_5_3_megabytes(site_files):
    """With the offline copy, which has every language."""
    sizes = [
        len(gzipped(site_files[path]))
        for path in site_files
        if is_kept_offline(path) or path == SERVICE_WORKER
    ]
    assert sum(sizes) < 5_300_000


def test_the_game_ships_and_the_host_code_does_not():
    game = set(archives.shipped_sources(CHECKOUT))
    assert {"golf/web/main.py", "golf/engine/rules.py"} < game
    assert not [name for name in game if name.startswith(("golf/host", "golf/__main__"))]


@pytest.mark.parametrize("name", ["pyodide", "pyodide.asm"])
def test_pyodide_ships_unchanged_and_keeps_ios_off_wasm_gc(site_files, name):
    """That path crashes iOS 18, and Pyodide 314.0.8 has lost the check."""
    script = content_of(site_files, rf"/{name}\.js$")
    assert script == (CHECKOUT / f"node_modules/pyodide/{name}.mjs").read_bytes()
    assert b"/iPad|iPhone|iPod/.test(navigator.userAgent)" in script
    assert b"navigator.maxTouchPoints>1" in script  # an iPad says that it is a Mac


def test_what_is_compiled_into_the_engine_has_a_notice(site_files):
    engine = content_of(site_files, r"\.wasm$").lower()
    notices = site_files["licences.html"].lower()
    for name in (b"mimalloc", b"hiwire", b"sqlite", b"zstd", b"bzip2", b"expat", b"hacl"):
        assert name in engine
        assert name in notices


def test_the_page_is_complete_and_its_addresses_are_relative(site_files):
    page = site_files["index.html"].decode()
    assert not re.search(r"unbuilt|'unsafe-(inline|eval)'", page)
    assert "default-src 'none'" in page
    addresses = re.findall(r'<(?:link|script|img)\b[^>]* (?:src|href)="([^"#]+)', page)
    assert addresses
    assert set(addresses) <= set(site_files)


def test_an_edit_is_rebuilt_and_renames_only_what_changed(checkout):
    live = LiveSite(checkout)
    before = live()
    assert live() is before

    (checkout / "static/css/extra.css").write_text(
        '/* url(gone.png) */ q { content: "/* kept */"; mask: url(../art/icon.svg) }'
    )
    append(checkout / "static/css/site.css", '@import "extra.css";')
    (checkout / "static/outer.html").write_text('{% include "static/inner.html" %}')
    (checkout / "static/inner.html").write_text('<use href="#icon-anchor"/>')
    append(checkout / "index.html", '{% include "static/outer.html" %}')
    after = live()

    assert set(after) == set(before)
    assert b'q{content:"/* kept */"' in after["index.html"]
    assert re.search(rb"q{[^}]*mask:url\(.?data:image/svg", after["index.html"])
    assert b'<symbol id="icon-anchor" viewBox="0 0 24 24"' in after["index.html"]
    assert after["service-worker.js"] != before["service-worker.js"]


def test_a_checkout_with_windows_line_endings_builds_the_same_page(checkout, site_files):
    for pattern in ("index.html", "static/parts/**/*.html", "static/css/*", "static/js/*"):
        for path in checkout.glob(pattern):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    site = build_site(checkout)
    assert [path for path in site if site[path] != site_files.get(path)] == []


@pytest.mark.parametrize(
    ("path", "mistake", "message"),
    [
        ("index.html", '{% include "static/gone.html" %}', "index.html needs .*gone.html"),
        ("index.html", "{{ haed }}", "haed"),
        ("static/parts/table.html", "{% fi %}", r"table.html, line \d+"),
        ("static/js/guard.js", "const modern = 1;", "(?s)es5.*guard.js"),
        ("index.html", '<use href="#icon-niblick"/>', "#icon-niblick"),
        ("static/css/site.css", "a { background: url(gone.png) }", "(?s)gone.png.*site.css"),
        ("golf/__init__.py", "def (", r"golf/__init__.py, line \d"),
        ("golf/__init__.py", "from golf import host", "golf.host"),
    ],
)
def test_a_mistake_in_the_source_is_named(checkout, path, mistake, message):
    append(checkout / path, mistake)
    with pytest.raises(HostError, match=message):
        build_site(checkout)


def test_imports_are_found_wherever_they_are():
    source = """
import json, golf.game
from . import sibling
def later():
    from urllib.parse import quote
    importlib.import_module("zlib")
"""
    assert archives.outside_imports({"a.py": source}) == ["json", "urllib.parse:quote", "zlib"]


def test_an_import_that_was_cut_fails_the_build(checkout, site_files, monkeypatch):
    library = content_of(site_files, r"/stdlib-\w+\.bin")
    monkeypatch.setattr(
        archives, "cached", lambda _, name, __, make: library if name == "stdlib.zip" else make()
    )
    append(checkout / "golf/__init__.py", "def later():\n    import smtplib\n")
    with pytest.raises(HostError, match="No module named 'smtplib'"):
        build_site(checkout)
