"""The core journeys, the same in Chromium, Firefox and WebKit."""

import time

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from golf.analysis.hints import hint
from golf.analysis.pro import pro_round
from golf.analysis.work import finish
from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC
from tests.browser.engines import ENGINES, launch, wait_for
from tests.browser.finger import AT_REST, LOOK_AT, PREPARE_TAP
from tests.browser.hosting import Host
from tests.browser.player import READ_PILES, piles_of
from tests.playing import best_line

# Drivers cannot all reach a download, so the file is caught on its way out.
CATCH_DOWNLOAD = """
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => { window.exported = text; });
    return "#";
  };
  HTMLAnchorElement.prototype.click = () => {};
"""


class Journey:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def until(self, condition):
        return WebDriverWait(self.driver, 60, poll_frequency=0.05).until(lambda _: condition())

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        wait_for(self.driver, "html[data-ready]")

    def click(self, *selectors):
        for selector in selectors:
            settled = (
                "return !document.querySelector('dialog[open] .sheet')?.getAnimations().length"
            )
            self.until(lambda script=settled: self.driver.execute_script(script))
            self.find(selector).click()

    def tap(self, selector):
        """WebKitGTK's driver makes a mouse click of it."""
        finger = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"))
        finger.pointer_action.move_to(self.find(selector)).pointer_down().pointer_up()
        finger.perform()

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def reads(self, selector, text):
        self.until(lambda: text in self.find(selector).get_attribute("textContent"))

    def sees(self, played):
        self.until(lambda: self.run(READ_PILES) == piles_of(played))

    def draws_by_finger(self, played):
        """The card stays hidden on the stock while it is pressed, then flies to the foundation."""
        card = str(played.position.card_for("d"))
        self.until(lambda: self.run(AT_REST))
        start, goal = self.run(LOOK_AT, card), self.run(LOOK_AT, str(played.position.top))
        self.run(PREPARE_TAP, '[data-move="d"]')
        self.run("() => land()")
        time.sleep(0.3)  # longer than a flight
        assert not self.run(AT_REST)
        assert self.run(LOOK_AT, card) == start
        self.run("() => leave()")
        self.until(lambda: self.run(AT_REST))
        assert self.run(LOOK_AT, card) == goal


@pytest.mark.parametrize("engine", ENGINES)
def test_core_journeys(engine, site_files, tmp_path):
    won = Round.of(2, CLASSIC, best_line(2, CLASSIC))
    with Host(site_files, folder="games/golf/") as server, launch(engine) as driver:
        driver.set_window_size(800, 760)
        player = Journey(driver)

        # A link, some moves, and a reload.
        player.open(server.url + "#deal=2&mode=classic")
        player.click(*(f'[data-move="{move}"]' for move in won.moves[:4]))
        player.sees(won.rewound(4))
        wait_for(driver, "html[data-offline]")
        driver.refresh()
        wait_for(driver, "html[data-ready]")
        player.sees(won.rewound(4))
        fonts = "return [...document.fonts].map(({ status }) => status)"
        assert driver.execute_script(fonts) == ["loaded", "loaded"]

        # A hint, the rest of the round by keyboard, and the same par as on CPython.
        player.click("#hint")
        wait_for(driver, f'[data-hint][data-move="{finish(hint(won.rewound(4))).move}"]')
        player.type(won.moves[4:].replace("d", "s"))
        player.reads("#outcome-title", "Cleared!")
        pro = finish(pro_round(2, CLASSIC))
        player.reads("#outcome-par", str(pro.strokes))

        # The scorebook: export, erase, import.
        driver.execute_script(CATCH_DOWNLOAD)
        player.click("#open-scorebook", "#export")
        player.reads(".totals", "Wins1")
        file = tmp_path / "export.json"
        file.write_text(player.until(lambda: driver.execute_script("return window.exported")))
        player.click("#open-erase", "#erase-yes")
        assert player.find("#scorebook-empty").is_displayed()
        driver.execute_script("document.getElementById('import-file').hidden = false")
        player.find("#import-file").send_keys(str(file))
        player.reads("#scorebook [role=status]", "Imported 1 new result")
        player.reads(".totals", "Wins1")

        # With the server gone: the pro's very round, another link, and the licences.
        server.stop()
        player.open(server.url + "index.html?from=a-link")
        wait_for(driver, "html[data-offline]")
        player.type("h")
        wait_for(driver, "[data-view=review]")
        player.click("#review-pro")
        player.reads("#review-text", "That is par")
        player.find("#review-slider").send_keys("\ue010")  # End
        player.sees(pro)
        player.open(server.url + "#deal=20261225&mode=challenge")
        player.tap('[data-move="d"]')
        player.reads("#stock-count", "15")
        player.draws_by_finger(Round.of(20261225, CHALLENGE, "d"))
        player.click("#draw")
        player.sees(Round.of(20261225, CHALLENGE, "ddd"))
        driver.get(server.url + "licences.html")
        player.reads("main", "Pyodide")
