"""The bar, the address and the Files dialog, in Chromium."""

import pytest

from sim.web.runtime import today
from sim.web.runtime.links import ArcadeLink, arcade_link
from tests.sim.web.browsing import visit, wait_for, wait_ticks
from tests.sim.web.kit import LEVEL, PUZZLE, zipped

pytestmark = pytest.mark.needs("chromium")


def test_the_address_names_what_is_played_and_a_removal_can_be_undone(visitor, address):
    link = f"{address}#{arcade_link(ArcadeLink(7, score_to_beat=1200))}"
    page = visit(visitor(), f"{link}).", "arcade")
    page.get_by_text("To beat: 1,200").wait_for()
    page.click("#today")
    page.get_by_text("Today's run, seed").wait_for()
    daily = f"{address}#{arcade_link(today.run_of_day(today.today()))}"
    assert page.url == daily
    page.goto(link[:-1])
    page.click("#problem button")
    assert page.url == daily

    page.set_viewport_size({"width": 568, "height": 300})
    wait_ticks(page, 4)
    name, pad, screen = (
        page.locator(it).bounding_box() for it in ("#mode-text", "#pad", "#screen")
    )
    assert 0 <= name["x"] < name["x"] + name["width"] <= screen["x"]
    assert name["y"] + name["height"] <= pad["y"]

    pack = zipped({"1.txt": PUZZLE, "2.txt": LEVEL, "README.md": b"Have fun"})
    page.set_input_files("#level-picker", {"name": "Mine.zip", "mimeType": "", "buffer": pack})
    wait_for(page, "trick")
    assert page.url == address and "Added 2 levels" in page.inner_text("#notices")
    page.click("#open-files")
    page.locator("#levels").get_by_role("button", name="Remove").dblclick()
    assert "Removed." in page.inner_text("#levels") and page.is_hidden("#download-levels")
    page.get_by_role("button", name="Undo").click()
    page.get_by_text("A pack of 2 levels").wait_for()
