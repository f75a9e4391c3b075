"""Serving and exporting, and the messages when they cannot be done."""

import gzip
import re
import shutil
import socket
import subprocess
import sys
import venv
from http.client import HTTPConnection
from importlib.util import find_spec
from pathlib import Path

import pytest

from golf.host.build import build_site
from golf.host.command import main
from golf.host.errors import HostError
from golf.host.export import RECEIPT, export_site, published_at
from golf.host.files import PREVIEW, read_folder
from golf.host.release import SERVICE_WORKER
from tests.browser.hosting import Host


def get(host, path, headers=None):
    connection = HTTPConnection("127.0.0.1", host.port)
    connection.request("GET", path, headers=headers or {})
    return connection.getresponse()


def fake_programs(folder, monkeypatch, **scripts):
    for name, script in scripts.items():
        (folder / name).write_text(f"#!{sys.executable}\n{script}")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


def test_the_server_compresses_states_types_and_serves_only_the_site():
    with Host({"index.html": b"page", "assets/a.wasm": b"code" * 99}) as host:
        page = get(host, "/?from=a-link")
        assert (page.read(), page.getheader("Cache-Control")) == (b"page", "no-cache")
        code = get(host, "/assets/a.wasm", {"Accept-Encoding": "gzip, br"})
        assert gzip.decompress(code.read()) == b"code" * 99
        assert code.getheader("Content-Type") == "application/wasm"
        assert "immutable" in code.getheader("Cache-Control")
        assert [get(host, path).status for path in ("/serve.py", "/../serve.py")] == [404, 404]


def test_a_busy_port_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert main(["--no-browser", "--port", str(other.getsockname()[1])]) == 1
    assert "is in use. Choose another with --port" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", ["--port 70000", "--port x", "--url https://example.org", "--export x --url golf"]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "needs `node`.*nodejs.org"),
        ({"node": "print('v18.0.0')"}, "v18.0.0 is too old"),
        ({"node": "print('v20.0.0')"}, "needs `npm`"),
        ({"node": "print('v20.0.0')", "npm": "exit('no route')"}, "(?s)no route.*the network"),
    ],
)
def test_trouble_with_node_is_explained(fresh_checkout, tmp_path, monkeypatch, programs, message):
    fake_programs(tmp_path, monkeypatch, **programs)
    with pytest.raises(HostError, match=message):
        build_site(fresh_checkout)


def test_a_second_build_needs_neither_npm_nor_node(checkout, tmp_path, monkeypatch):
    first = build_site(checkout)
    fake_programs(tmp_path, monkeypatch)
    assert build_site(checkout) == first


def test_export_writes_the_whole_site(tmp_path, site_files):
    assert main(["--export", str(tmp_path / "new/site")]) == 0
    assert read_folder(tmp_path / "new/site").keys() == {*site_files, RECEIPT}


def test_export_replaces_only_its_own_files(tmp_path):
    export_site({"index.html": b"1", "assets/old/a.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    export_site({"index.html": b"2"}, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"2", "CNAME": b"mine", RECEIPT: b"index.html"}


@pytest.mark.parametrize("destination", [".", "index.html"])
def test_export_leaves_anything_else_alone(tmp_path, capsys, destination):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert main(["--export", str(tmp_path / destination)]) == 1
    assert read_folder(tmp_path) == {"index.html": b"mine"}
    assert "new or empty folder" in capsys.readouterr().err


def test_a_published_address_makes_the_preview_absolute_and_reseals(site_files):
    site = published_at(site_files, "https://example.org/golf")
    assert f'content="https://example.org/golf/{PREVIEW}"'.encode() in site["index.html"]
    [stamp] = re.findall(rb"page-stamp-\w+", site["index.html"])
    assert stamp in site[SERVICE_WORKER]
    assert stamp not in site_files[SERVICE_WORKER]


def test_a_python_without_jinja_solves_and_then_builds_with_a_copy_of_its_own(checkout, tmp_path):
    venv.create(tmp_path / "bare")
    [packages] = tmp_path.glob("bare/lib/*/site-packages")
    (packages / "pip").symlink_to(Path(find_spec("pip").origin).parent)

    def run(*arguments):
        command = [tmp_path / "bare/bin/python", *arguments]
        return subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=True)

    for folder in checkout.glob(".build/python-*"):
        shutil.rmtree(folder)
    assert "906" in run("-m", "golf", "solve", "906").stdout
    assert not list(checkout.glob(".build/python-*"))
    assert "with pip" in run("serve.py", "--export", tmp_path / "site").stderr
    assert (tmp_path / "site/index.html").exists()
    assert list(checkout.glob(".build/python-*/jinja2"))
    assert [path.name for path in packages.iterdir()] == ["pip"]
