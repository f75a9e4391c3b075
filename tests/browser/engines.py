"""Starts Chromium, Firefox or WebKit under Selenium, each with an empty profile."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from glob import glob
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.programs import find_chromium, find_program

ENGINES = ("chromium", "firefox", "webkit")
_BUS = Path(__file__).with_name("bus.conf")


@contextmanager
def launch(engine: str) -> Iterator[WebDriver]:
    os.environ["SE_OFFLINE"] = "true"  # never download a driver, or report usage
    with ExitStack() as cleanup:
        driver = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[engine](cleanup)
        cleanup.callback(driver.quit)
        yield driver


def wait_for(driver: WebDriver, selector: str, seconds: float = 90) -> None:
    """Wait until something matches the selector, such as `html[data-ready]`."""
    WebDriverWait(driver, seconds, poll_frequency=0.05).until(
        lambda _: driver.execute_script("return !!document.querySelector(arguments[0])", selector),
        f"Nothing matched {selector}",
    )


def _chromium(_: ExitStack) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = find_chromium()
    for argument in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--no-proxy-server"):
        options.add_argument(argument)
    service = webdriver.ChromeService(find_program("GOLF_CHROMEDRIVER", "chromedriver"))
    return webdriver.Chrome(options, service)


def _firefox(_: ExitStack) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("GOLF_FIREFOX", "firefox-esr", "firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(find_program("GOLF_GECKODRIVER", "geckodriver"))
    return webdriver.Firefox(options, service)


def _webkit(cleanup: ExitStack) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    installed = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
    options.binary_location = find_program("GOLF_WEBKIT", "MiniBrowser", *installed)
    options.add_argument("--automation")

    # WebKitGTK has no headless mode, so its driver runs on a display and a bus of its own.
    port = free_port()
    command = [find_program("GOLF_XVFB_RUN", "xvfb-run"), "-a"]
    command += ["dbus-run-session", f"--config-file={_BUS}", "--"]
    command += [find_program("GOLF_WEBKIT_DRIVER", "WebKitWebDriver"), f"--port={port}"]
    home = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
    environment = os.environ | {"XDG_DATA_HOME": home, "XDG_CACHE_HOME": home, "TMPDIR": home}
    process = cleanup.enter_context(
        subprocess.Popen(command, env=environment, start_new_session=True)
    )
    cleanup.callback(os.killpg, process.pid, signal.SIGTERM)
    deadline = time.monotonic() + 60
    while not is_connectable(port, "127.0.0.1"):
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError("WebKitWebDriver did not start")
        time.sleep(0.05)
    connection = RemoteConnection(
        client_config=ClientConfig(f"http://127.0.0.1:{port}", timeout=120)
    )
    return webdriver.Remote(connection, options=options, file_detector=UselessFileDetector())
