"""Drives this machine's Chromium, for the site's benchmark and tests."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from sim.errors import UserError

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
# Evaluated in the page, this gives what main.js has started: its `python` and its `loop`.
STARTED = "(await window.started)"


@contextmanager
def chromium() -> Iterator["Browser"]:
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise UserError('this needs Playwright: pip install ".[dev]"') from None
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if not program:
        raise UserError("this needs Chromium, and there is none on the PATH.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=["--disable-gpu"]) as browser,
    ):
        yield browser
