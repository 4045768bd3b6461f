"""A short run in Firefox and in WebKitGTK, whose engine is Safari's."""

import pytest

from tests.sim.web.browsing import wait_until
from tests.sim.web.webdriver import driven_by, firefox

SCREEN = "document.body.dataset.screen"
IS_KEPT = "Boolean(navigator.serviceWorker.controller)"


def play_a_little(browser, address):
    evaluate = browser.evaluate

    def press_until(script):
        wait_until(lambda: evaluate(script) or browser.press("x"))

    def wait_for(screen):
        wait_until(lambda: evaluate(f"{SCREEN} || !document.getElementById('no-start').hidden"))
        assert evaluate(SCREEN) == screen, evaluate("document.getElementById('no-start').innerText")

    browser.goto(address)
    wait_for("title")
    press_until(f"{SCREEN} !== 'title'")
    wait_until(lambda: evaluate(IS_KEPT))
    # This time the page comes from the service worker.
    browser.goto(f"{address}index.html#arcade=7")
    wait_for("arcade")
    evaluate("void started.then(({ python }) => { window.game = python.page.game; })")
    player = "window.game?.playthrough.machine.app.screen.match.humans.get(0)"
    press_until(f"{player}.shots_fired > 0")
    picture = "document.getElementById('screen').getContext('2d').getImageData(0, 0, 160, 128)"
    assert evaluate(f"new Set(new Uint32Array({picture}.data.buffer)).size") > 10


@pytest.mark.needs("firefox-esr")
def test_firefox(address, tmp_path):
    with firefox(tmp_path) as browser:
        play_a_little(browser, address)


@pytest.mark.needs("WebKitWebDriver", "Xvfb")
def test_webkit(address):
    with driven_by("WebKitWebDriver", {}) as webkit:
        play_a_little(webkit, address)
