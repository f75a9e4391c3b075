"""How the page comes to be in the player's language."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from golf.host.server import gzipped
from tests.browser.player import Player
from tests.pseudo import PSEUDO, pseudo

# Notes each language in which the page's body is seen.
WATCH = """
window.seenIn = new Set();
requestAnimationFrame(function look() {
  if (document.body && getComputedStyle(document.body).visibility === "visible")
    seenIn.add(document.documentElement.lang);
  requestAnimationFrame(look);
});
"""
PYTHON = """async (code) => {
  const plan = JSON.parse(document.getElementById("start-up-plan").textContent);
  const pyscript = await import(new URL(plan.pyscript, location));
  return (await pyscript.whenDefined("py")).interpreter.runPythonAsync(code);
}"""


def language_files(paths):
    return [path for path in paths if "/language-" in path]


def file_of(server, ending):
    [path] = [path for path in server.files if f"-{PSEUDO}-" in path and path.endswith(ending)]
    return path


def python_speaks(page):
    code = (
        "from golf.web.language import *\nfirst_language().catalogue.gettext('Same as the device')"
    )
    return page.evaluate(PYTHON, code)


def choose(player, code):
    player.click("#open-settings")
    player["#settings [name=language]"].select_option(code)


@pytest.mark.parametrize(
    ("preferred", "code", "locale"),
    [
        (["pt-BR"], PSEUDO, "pt-BR"),
        (["pt-PT", "en"], PSEUDO, "pt-PT"),
        (["pt"], PSEUDO, "pt-BR"),
        (["xx", "pt", "en-US"], PSEUDO, "pt-BR"),
        (["en-US@posix", "pt"], "en", "en-US"),
        (["de-AT", "pt"], "de", "de-AT"),
        (["de-", "pt"], "de", "de"),
        (["xx"], "en", "en-GB"),
    ],
)
def test_a_failure_is_in_the_first_preferred_language_that_we_have(
    page, pseudo_server, preferred, code, locale
):
    page.add_init_script(f"""delete window.WebAssembly;
      Object.defineProperty(navigator, "languages", {{ value: {preferred} }});""")
    page.goto(pseudo_server.url)
    expect(page.locator("#retry")).to_be_visible()
    assert page.evaluate("[root.lang, language.locale()]") == [code, locale]
    texts = page.locator("#failure > *").all_inner_texts()
    assert [text.startswith("⟦") for text in texts] == [code == PSEUDO] * 3
    assert len(language_files(pseudo_server.requests)) == (code != "en")


def test_a_first_visit_is_never_seen_in_english_and_fetches_one_language(
    new_context, pseudo_server
):
    own = [file_of(pseudo_server, ending) for ending in (".bin", ".js")]
    release = pseudo_server.held[own[1]] = threading.Event()
    page = new_context(locale=PSEUDO, service_workers="block").new_page()
    page.add_init_script(WATCH)
    page.goto(pseudo_server.url, wait_until="commit")
    page.wait_for_selector("html[data-painted]", state="attached")
    page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
    release.set()
    Player(page, "").wait_until_ready()

    assert page.evaluate("[...seenIn]") == [PSEUDO]
    assert python_speaks(page) == pseudo("Same as the device")
    assert sorted(language_files(pseudo_server.requests)) == sorted(own)


def test_a_language_with_its_letters_is_under_80_kb(site_files, pseudo_files):
    for site in (site_files, pseudo_files):
        letters = [path for path in site if "latin-ext" in path]
        for stem in {path.rpartition("-")[0] for path in language_files(site)}:
            own = [path for path in site if path.startswith(stem + "-")]
            assert sum(len(gzipped(site[path])) for path in own + letters) < 80_000


@pytest.mark.parametrize("lost", [".js", ".bin"])
def test_a_language_that_cannot_be_fetched_leaves_english(new_context, pseudo_server, lost):
    del pseudo_server.files[file_of(pseudo_server, lost)]
    page = new_context(locale=PSEUDO, service_workers="block", allow=["404"]).new_page()
    Player(page, pseudo_server.url).open()
    expect(page.locator("html[lang=en] #strokes")).to_be_visible()
    assert "⟦" not in page.locator("body").text_content()
    with pytest.raises(Exception, match="OSError"):
        page.evaluate(PYTHON, "import golf.web.language as it\nawait it.switch_language('device')")


def test_the_setting_overrides_the_browser_at_once_offline_and_on_return(page, pseudo_server):
    player = Player(page, pseudo_server.url).open("#deal=906&mode=relaxed")
    expect(player["html[data-offline]"]).to_be_attached()
    pseudo_server.stop()
    english = player["#open-help"].text_content().strip()

    choose(player, PSEUDO)
    expect(player[f"html[lang={PSEUDO}] #open-help"]).to_have_text(pseudo(english))
    expect(player["#move-1"]).to_have_attribute("aria-label", re.compile("^⟦"))
    page.add_init_script(WATCH)
    player.reload()
    assert page.evaluate("[...seenIn]") == [PSEUDO]

    choose(player, "device")
    expect(player["html[lang=en] #open-help"]).to_have_text(english)
    assert "⟦" not in player["#app header"].inner_html() + player["#board"].inner_html()


def test_dates_and_numbers_are_written_by_intl(visit):
    probe = """
import datetime, json
from golf.web.language import IntlFormats
day = datetime.date(2026, 12, 27)
json.dumps([
    [it.first_weekday, it.date(day, "day"), it.number(-1234.5, 1), it.number(3, signed=True),
     it.number(-0.01, 1), it.percent(0.5), it.listed(["1", "2", "5"])]
    for it in (IntlFormats(tag, tag) for tag in ["en-US", "de"])
], ensure_ascii=False)"""
    page = visit(timezone_id="Pacific/Honolulu").page
    expected = [
        [6, "December 27", "−1,234.5", "+3", "0.0", "50%", "1, 2, and 5"],
        [0, "27. Dezember", "−1.234,5", "+3", "0,0", "50\xa0%", "1, 2 und 5"],
    ]
    assert json.loads(page.evaluate(PYTHON, probe)) == expected
    page.evaluate("delete Intl.Locale.prototype.getWeekInfo, delete Intl.Locale.prototype.weekInfo")
    assert json.loads(page.evaluate(PYTHON, probe)) == expected
