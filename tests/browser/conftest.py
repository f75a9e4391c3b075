"""Fixtures that play the built site in real Chromium."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, sync_playwright

from golf.host.files import Files
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.browser.programs import find_chromium

# Chromium's own remark when it looks for a new service worker and the server has been stopped.
_UPDATE_CHECK_FAILED = "^An unknown error occurred when fetching the script"

_ARGUMENTS = [
    "--no-proxy-server",
    # A name for this machine that browsers do not trust as they do localhost.
    "--host-resolver-rules=MAP plain.test 127.0.0.1",
]
# Optimising the engine pays only in tests marked `thinks`, and only for its hottest functions.
_UNOPTIMISED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
_OPTIMISED = "--js-flags=--wasm-tiering-budget=200000000"

_REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`));
"""


@pytest.fixture(scope="session")
def site_url(site_files: Files) -> Iterator[str]:
    """The site's address on a server that all tests share."""
    with Host(site_files) as host:
        yield host.url


@pytest.fixture
def server(site_files: Files) -> Iterator[Host]:
    """A running server of this test's own, to stop, start or republish."""
    with Host(site_files) as host:
        yield host


@pytest.fixture(scope="session")
def chromium_with() -> Iterator[Callable[[str], Browser]]:
    """One running Chromium for each flag that is asked for."""
    with sync_playwright() as playwright:
        # Chromium's build without windows opens a tab in half the time.
        program = find_chromium("chromium-headless-shell")
        launch = partial(playwright.chromium.launch, executable_path=program)
        yield cache(lambda flag: launch(args=[*_ARGUMENTS, flag]))


@pytest.fixture
def browser(chromium_with: Callable[[str], Browser], request: pytest.FixtureRequest) -> Browser:
    return chromium_with(_OPTIMISED if request.node.get_closest_marker("thinks") else _UNOPTIMISED)


@pytest.fixture
def new_context(browser: Browser) -> Iterator[Callable[..., BrowserContext]]:
    """Makes browser profiles from Playwright's options, and closes them after the test.

    A page error, console error or policy violation fails the test, unless it matches one of
    the regular expressions in `allow`.
    """
    contexts: list[BrowserContext] = []
    errors: list[str] = []

    def make(allow: Sequence[str] = (), **options: Any) -> BrowserContext:
        def record(text: str) -> None:
            if not any(re.search(pattern, text) for pattern in (*allow, _UPDATE_CHECK_FAILED)):
                errors.append(text)

        def record_if_error(message: ConsoleMessage) -> None:
            if message.type == "error":
                record(f"{message.text} ({message.location.get('url')})")

        context = browser.new_context(**options)
        context.add_init_script(_REPORT_POLICY_VIOLATIONS)
        context.on("console", record_if_error)
        context.on("weberror", lambda event: record(f"Uncaught: {event.error}"))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not errors, "The browser reported errors:\n" + "\n".join(errors)


@pytest.fixture
def page(new_context: Callable[..., BrowserContext]) -> Page:
    """A blank tab in a new profile."""
    return new_context().new_page()


@pytest.fixture
def visit(new_context: Callable[..., BrowserContext], site_url: str) -> Callable[..., Player]:
    """Opens the game in a new profile, with `stored` in its storage and `before` done to it."""

    def open_game(fragment="", stored=None, before=None, **options: Any) -> Player:
        items = [{"name": key, "value": value} for key, value in (stored or {}).items()]
        origins = [{"origin": site_url.rstrip("/"), "localStorage": items}] if items else []
        state = {"cookies": [], "origins": origins}
        # These cost seconds on a machine with no graphics card, so tests that need them ask.
        small = {"width": 480, "height": 720}
        quick = {"service_workers": "block", "reduced_motion": "reduce", "viewport": small}
        context = new_context(storage_state=state, **quick | options)
        if before:
            before(context)
        return Player(context.new_page(), site_url).open(fragment)

    return open_game
