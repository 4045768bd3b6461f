"""Working the real page through Playwright."""

import time

from sim.web.chromium import STARTED
from tests.sim.web.kit import PATIENCE_MS

KEYS = {"A": "x", "B": "z", "START": "Enter", "SELECT": "q", "UP": "ArrowUp", "DOWN": "s"}
PHONE = {"is_mobile": True, "has_touch": True, "device_scale_factor": 2.625}


def visit(context, address, screen="title"):
    page = context.new_page()
    page.goto(address)
    wait_for(page, screen)
    return page


def wait_for(page, screen):
    page.wait_for_selector(f"body[data-screen={screen}]")


def in_game(page, script):
    """Evaluates this with `loop`, `game` and `machine` at hand."""
    return page.evaluate(f"""async () => {{
        const {{ python, loop }} = {STARTED};
        const {{ game }} = python.page;
        const {{ machine }} = game.playthrough;
        return {script};
    }}""")


def wait_until(is_done):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.03)


def wait_ticks(page, ticks=12):
    end = in_game(page, "machine.tick") + ticks
    wait_until(lambda: in_game(page, "machine.tick") >= end)


def tap(page, *buttons):
    for button in buttons:
        page.keyboard.press(KEYS[button])
        wait_ticks(page)


def held(page):
    wait_ticks(page, 4)
    return set(page.eval_on_selector_all(".held", "(all) => all.map((it) => it.dataset.button)"))


def point(page, selector, x=0.5, y=0.5):
    box = page.locator(selector).bounding_box()
    return {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}


def tile(page, column, row):
    return point(page, "#screen", (column + 0.5) / 20, (row + 2.5) / 16)


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()
