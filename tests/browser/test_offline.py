"""Offline play, and how one release replaces another."""

import re

from playwright.sync_api import expect

from golf.host.files import PREVIEW, add_asset
from golf.host.release import SERVICE_WORKER, sealed
from tests.browser.engines import launch
from tests.browser.hosting import Host

OFFLINE_READY = "html[data-ready][data-offline]"


def wait_until(page, selector):
    page.wait_for_selector(selector, state="attached", timeout=60_000)


def next_release(site_files):
    """A release with a changed page and one new file, and that file's path."""
    site = dict(site_files)
    added = add_asset(site, "new.txt", b"new in this release")
    site["index.html"] = site["index.html"].replace(b"<html ", b"<html data-second-release ")
    return sealed(site), added


def return_to_tab(page):
    """Come back to the tab, and wait for the installation that this starts to end either way."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
      document.dispatchEvent(new Event("visibilitychange"));
      const timeout = new Promise((_, reject) => setTimeout(reject, 60000, "no check was made"));
      await Promise.race([found, timeout]);
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    }""")


def test_ready_offline_is_said_once_and_goes(page, server):
    page.goto(server.url)
    page.wait_for_selector("#offline", timeout=60_000)
    expect(page.locator("#offline")).to_be_hidden(timeout=20_000)
    page.reload()
    wait_until(page, OFFLINE_READY)
    assert page.locator("#offline").is_hidden()


def test_a_first_visit_downloads_the_runtime_once_and_a_lost_cache_is_refilled(page, server):
    server.rewrite_headers = lambda _, headers: headers | {"Cache-Control": "no-store"}
    page.goto(server.url)
    wait_until(page, OFFLINE_READY)
    large = [path for path in server.files if path.endswith((".wasm", ".bin"))]
    assert {server.requests.count(path) for path in large} == {1}
    assert PREVIEW not in server.requests

    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.reload()
    wait_until(page, OFFLINE_READY)
    server.stop()
    page.goto(server.url + "licences.html")
    expect(page.locator("h1")).to_have_text("Licences")


def test_a_release_waits_until_it_is_whole_and_accepted(new_context, server, site_files):
    # Without the HTTP cache, only the service worker can save a download.
    server.rewrite_headers = lambda _, headers: headers | {"Cache-Control": "no-store"}
    page = new_context(allow=["404"]).new_page()
    page.goto(server.url)
    wait_until(page, OFFLINE_READY)
    [first_cache] = page.evaluate("caches.keys()")
    neighbours = ["another-site", f"golf-solitaire {server.url}copy/ 0123"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    release, added = next_release(site_files)
    server.requests.clear()

    server.publish(release | {"index.html": site_files["index.html"]})
    assert return_to_tab(page) == "redundant"
    server.publish({path: content for path, content in release.items() if path != added})
    page.evaluate("caches.keys().then((names) => caches.delete(names.at(-1)))")
    assert return_to_tab(page) == "redundant"
    assert page.locator("html[data-update]").count() == 0

    server.publish(release)
    assert return_to_tab(page) == "installed"
    wait_until(page, "html[data-update]")
    assert set(server.requests) == {SERVICE_WORKER, "index.html", added}

    server.stop()
    page.reload()
    wait_until(page, "html[data-ready][data-update]:not([data-second-release])")
    page.click("#update")
    wait_until(page, f"{OFFLINE_READY}[data-second-release]:not([data-update])")
    [second_cache] = set(page.evaluate("caches.keys()")) - set(neighbours)
    assert second_cache != first_cache
    assert set(neighbours) < set(page.evaluate("caches.keys()"))


def with_pretty_links(path, content):
    """As Netlify rewrites pages."""
    if not path.endswith(".html"):
        return content
    return re.sub(rb'href="(\w+)\.html"', rb"href='/\1'", content)


def with_windows_line_endings(path, content):
    """As Git checks out whatever it takes for text."""
    return content if b"\0" in content[:8000] else content.replace(b"\n", b"\r\n")


def test_a_site_that_was_rewritten_on_the_way_plays_offline(page, server, site_files):
    for rewrite in (with_pretty_links, with_windows_line_endings):
        before = server.files
        server.publish({path: rewrite(path, content) for path, content in before.items()})
        assert server.files != before
    page.goto(server.url)
    wait_until(page, OFFLINE_READY)
    server.stop()
    page.goto(page.evaluate("document.querySelector('a[href*=licences]').href"))
    page.get_by_text("Back to the game").click()
    wait_until(page, OFFLINE_READY)


def test_a_host_that_serves_no_folder_still_gives_an_offline_copy(new_context, site_files):
    with Host(site_files, "golf/") as host:
        host.serves_folders = False
        page = new_context(allow=["404"]).new_page()
        assert page.goto(host.url).status == 404
        page.goto(host.url + "index.html")
        wait_until(page, OFFLINE_READY)
    page.reload()
    wait_until(page, OFFLINE_READY)


def test_try_again_takes_the_release_that_mends_start_up(new_context, server, site_files):
    page = new_context(allow=["SyntaxError", "invalid syntax"]).new_page()
    page.goto(server.url)
    wait_until(page, OFFLINE_READY)
    broken = site_files["index.html"].replace(b"start; start()", b"start; start(;")
    server.publish(sealed(site_files | {"index.html": broken}))
    assert return_to_tab(page) == "installed"
    page.click("#update")
    wait_until(page, "html[data-failed]")

    server.publish(next_release(site_files)[0])
    page.click("#retry")
    wait_until(page, "html[data-ready][data-second-release]")


def test_the_game_can_be_installed(site_url):
    with launch("chromium") as driver:  # the whole browser, since only it installs apps
        driver.get(site_url)
        assert driver.execute_cdp_cmd("Page.getAppManifest", {})["errors"] == []
        problems = driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})
        assert problems == {"installabilityErrors": []}
