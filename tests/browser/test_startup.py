"""However start-up goes, the player gets a playable game or a plain reason."""

import re
import threading

import pytest
from playwright.sync_api import expect

from golf.host.build import CHECKOUT
from tests.browser.player import Player

ANY_ERROR = [""]
DEAL = "#deal=906&mode=relaxed"


def wait_until_ready(page):
    page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
    expect(page.locator("#failure")).to_be_hidden()


def expect_failure(page, reason):
    expect(page.locator("#failure-text")).to_contain_text(reason, timeout=60_000)
    expect(page.locator("html[data-failed]:not([data-ready]) #retry")).to_be_visible()


def path_of(server, pattern):
    [path] = [path for path in server.files if re.search(pattern, path)]
    return path


def test_pyscript_runs_precompiled_python_and_asks_no_other_origin(page, site_url):
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(site_url)
    wait_until_ready(page)

    assert all(each.url.startswith(site_url) and each.method == "GET" for each in requests)
    probe = """
import asyncio, datetime, gc, json, pyscript, sys, traceback, golf.web.main
try:
    json.lods
except AttributeError:
    assert "Did you mean: 'loads'" in traceback.format_exc()
assert json.loads('"é"'.encode("utf-16")) == "é".encode("utf-8-sig").decode("utf-8-sig")
assert datetime.datetime.strptime("2031", "%Y").year == 2031
assert type(asyncio.get_event_loop()).__name__ == "WebLoop" and gc.isenabled()
" ".join([sys.platform, *(type(each.__loader__).__name__ for each in (pyscript, golf.web.main))])
"""
    answer = page.evaluate(
        """async (probe) => {
          const plan = JSON.parse(document.getElementById("start-up-plan").textContent);
          const pyscript = await import(new URL(plan.pyscript, location));
          return (await pyscript.whenDefined("py")).interpreter.runPython(probe);
        }""",
        probe,
    )
    assert answer == "emscripten Bytecode Bytecode"


def test_a_stalled_download_shows_its_progress_says_so_and_can_still_finish(page, server):
    release = server.held[path_of(server, r"\.wasm$")] = threading.Event()
    page.clock.install()
    page.goto(server.url, wait_until="commit")
    bar = page.locator("#progress")
    while bar.evaluate("bar => bar.value") < 0.4:
        page.wait_for_timeout(50)
    assert bar.evaluate("bar => bar.value") < 0.8

    while not page.locator("html[data-failed]").count():  # late bytes restart the wait
        page.clock.fast_forward(31_000)
    expect_failure(page, "stopped loading")
    release.set()
    wait_until_ready(page)


def expect_play(page):
    """Deal 906's first column plays after one draw."""
    player = Player(page, "").wait_until_ready()
    player.play("d1")
    expect(player["#strokes"]).to_have_text("34")


def test_plays_on_plain_http_from_a_careless_host_with_storage_hanging(new_context, server):
    def careless(path, headers):
        known = path.endswith((".html", ".css", ".js", ".svg"))
        return headers if known else {"Content-Type": "text/plain"}

    server.rewrite_headers = careless
    page = new_context().new_page()
    page.add_init_script("IDBFactory.prototype.open = () => ({})")
    with page.expect_response(re.compile(r"\.wasm$")) as engine:
        page.goto(server.url.replace("127.0.0.1", "plain.test") + DEAL)
    expect_play(page)
    assert engine.value.headers["content-type"] == "text/plain"
    assert page.evaluate("[isSecureContext, indexedDB.open('any')]") == [False, {}]


def test_plays_with_site_data_blocked(page, site_url):
    page.add_init_script("""
      const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, { get, configurable: true });
      Object.defineProperty(navigator, "serviceWorker", { get });
    """)
    page.goto(site_url + DEAL)
    expect(page.locator("#not-saving")).to_be_visible(timeout=60_000)
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    expect_play(page)


@pytest.mark.parametrize(
    ("lack", "reason"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete WebAssembly.Tag", "too old"),
        ("CSS.supports = (test) => !test.includes(':has')", "Firefox 121"),
        ("CSS.supports = (_, value = '') => !value.includes('color-mix')", "Chrome 111"),
    ],
)
def test_an_unfit_browser_is_told_why_and_spared_the_download(page, server, lack, reason):
    page.add_init_script(lack)
    page.goto(server.url)
    expect_failure(page, reason)
    assert path_of(server, r"\.wasm$") not in server.requests


def test_running_out_of_memory_is_explained(new_context, site_url):
    page = new_context(allow=ANY_ERROR).new_page()
    page.add_init_script("{ WebAssembly.compileStreaming = () => Promise.reject(RangeError()) }")
    page.goto(site_url)
    expect_failure(page, "Close some tabs")


@pytest.mark.parametrize("lost", [r"\.wasm$", r"/start-\w+\.js$", r"/pyodide\.asm\.js$"])
def test_a_missing_file_is_explained(new_context, server, lost):
    del server.files[path_of(server, lost)]
    page = new_context(allow=ANY_ERROR).new_page()
    page.goto(server.url)
    expect_failure(page, "could not be downloaded")


@pytest.mark.parametrize("damaged", [r"/golf-\w+\.bin$", r"/core-.*\.js$"])
def test_retry_gets_past_the_cached_copy_of_a_damaged_file(
    new_context, server, site_files, damaged
):
    path = path_of(server, damaged)
    server.files[path] = server.files[path][::-1]
    page = new_context(allow=["^Uncaught"] if path.endswith(".js") else []).new_page()
    page.goto(server.url)
    expect_failure(page, "damaged")

    server.publish(site_files)
    page.click("#retry")
    wait_until_ready(page)


def test_scripts_of_the_wrong_type_are_explained(new_context, server):
    wrong = {"Content-Type": "text/plain"}
    server.rewrite_headers = lambda path, headers: wrong if path.endswith(".js") else headers
    page = new_context(allow=ANY_ERROR).new_page()
    page.goto(server.url)
    expect_failure(page, "text/javascript")


def test_an_exception_in_python_is_explained(new_context, server):
    failing = server.files["index.html"].replace(b"start; start()", b"start; 1 / 0")
    server.files["index.html"] = failing
    page = new_context(allow=["ZeroDivisionError"]).new_page()
    page.goto(server.url)
    expect_failure(page, "Something went wrong")


def test_the_built_site_opened_from_disk_says_to_serve_it(new_context, site):
    page = new_context(allow=ANY_ERROR).new_page()
    page.goto((site / "index.html").as_uri())
    expect_failure(page, "web server")


def test_the_source_opened_from_disk_says_to_build_it(new_context):
    page = new_context(allow=ANY_ERROR).new_page()
    page.goto((CHECKOUT / "index.html").as_uri())
    expect(page.get_by_text("python3 serve.py")).to_be_visible()


def test_without_javascript_the_page_says_so(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    expect(page.locator("noscript *").first).to_be_visible()
    assert "JavaScript" in page.locator("noscript *").first.text_content()
