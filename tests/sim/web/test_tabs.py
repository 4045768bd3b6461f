"""Real tabs, windows and focus, in a Chromium that has a screen."""

import pytest

from game.screens.pacing import FIGHT, PAUSED
from sim.web.chromium import STARTED
from tests.sim.web.browsing import KEYS, wait_until
from tests.sim.web.kit import INTO_EDITOR
from tests.sim.web.webdriver import driven_by

pytestmark = pytest.mark.needs("chromedriver", "Xvfb")

OPTIONS = {"args": ["--no-sandbox", "--disable-gpu", "--window-size=1200,800"]}
PLAYER = "screen.match.humans.get(0)"


@pytest.fixture
def chromium():
    with driven_by("chromedriver", {"goog:chromeOptions": OPTIONS}) as browser:
        yield browser


def in_game(browser, script):
    """Evaluates this with `machine` and its `screen` at hand."""
    return browser.evaluate(f"""(async () => {{
        const {{ machine }} = {STARTED}.python.page.game.playthrough;
        const {{ screen }} = machine.app;
        return {script};
    }})()""")


def wait_for(browser, screen):
    wait_until(lambda: browser.evaluate("document.body.dataset.screen") == screen)


def tap(browser, *buttons):
    for button in buttons:
        browser.press(KEYS[button])
        end = in_game(browser, "machine.tick") + 6
        wait_until(lambda end=end: in_game(browser, "machine.tick") >= end)


def test_whatever_takes_the_player_away_pauses_the_fight(chromium, address):
    def look_at(kind):
        chromium.open(kind)
        chromium.close_tab()
        chromium.switch_to(game_tab)

    def fight():
        if in_game(chromium, "screen.state") == PAUSED:
            chromium.press("Escape")
        wait_until(lambda: in_game(chromium, "screen.state") == FIGHT)

    def leave_full_screen():
        chromium.click("#full-screen")
        wait_until(lambda: in_game(chromium, "screen.state") == PAUSED)
        fight()
        chromium.evaluate("document.exitFullscreen()")

    def think_better_of_todays_run():
        chromium.click("#today")
        assert chromium.evaluate("document.getElementById('question').open")
        chromium.press("Enter")

    chromium.goto(address)
    wait_for(chromium, "title")
    game_tab = chromium.tab
    chromium.press("Tab")
    chromium.press("Enter")
    wait_for(chromium, "arcade")
    in_game(chromium, f"void ({PLAYER}.immortal = true)")
    # Had the button kept the keyboard, this would start the run again.
    wait_until(lambda: in_game(chromium, f"{PLAYER}.shots_fired") or chromium.press(" "))
    for leave in (
        lambda: look_at("tab"),
        lambda: look_at("window"),
        leave_full_screen,
        think_better_of_todays_run,
        lambda: chromium.send("window/rect", width=500, height=900),
    ):
        fight()
        leave()
        wait_until(lambda: in_game(chromium, "screen.state") == PAUSED)
    assert in_game(chromium, f"{PLAYER}.shots_fired")


def test_a_new_window_takes_the_save_and_the_old_one_can_take_it_back(chromium, address):
    def walls_after(*presses):
        wait_for(chromium, "title")
        tap(chromium, *INTO_EDITOR)
        wait_for(chromium, "editor")
        tap(chromium, *presses)
        return in_game(chromium, "screen.work.marks.toJs().filter(Boolean).length")

    def is_told():
        return chromium.evaluate("!document.getElementById('taken').hidden")

    chromium.goto(address)
    first = chromium.tab
    assert walls_after("A") == 1
    chromium.open("window")
    second = chromium.tab
    chromium.goto(address)
    assert walls_after("UP", "A") == 2 and not is_told()

    chromium.switch_to(first)
    assert is_told()
    chromium.click("#take-back")
    assert walls_after() == 2
    chromium.switch_to(second)
    assert is_told()
