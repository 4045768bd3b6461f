"""Measures a site against its targets: the download, the start and the frame rate."""

import gzip
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.machine.script import Script
from sim.web.chromium import STARTED, chromium
from sim.web.runtime.links import recording_link
from sim.web.server import serving

if TYPE_CHECKING:
    from playwright.sync_api import Page

MAX_DOWNLOAD_MB = 7.5
_MAX_SECONDS_TO_TITLE = 1.0
# This is 60, less the few frames that the measurement itself can cost.
_MIN_FRAMES_PER_SECOND = 59.5
_SLOWDOWN = 4
_WARM_UP_MS = 3_000
_MEASURED_MS = 10_000
_PATIENCE_MS = 120_000
_MARKS = "['python', 'title'].map((name) => performance.getEntriesByName(name)[0].startTime / 1000)"
_WATCH_FRAMES = f"""async (ms) => {{
    const {{ loop }} = {STARTED};
    const [frames, gaps, start] = [loop.frames, loop.sound.gaps, performance.now()];
    await new Promise((done) => setTimeout(done, ms));
    const seconds = (performance.now() - start) / 1000;
    return [(loop.frames - frames) / seconds, loop.sound.gaps - gaps, loop.sound.isPlaying];
}}"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        return f"{self.name:<44}{self.value:>10}   {self.target}{'' if self.is_met else ': MISSED'}"


def download_megabytes(folder: Path) -> float:
    """All of the site, since a visit keeps all of it for use offline."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def measure(folder: Path) -> list[Figure]:
    size = download_megabytes(folder)
    figures = [
        Figure(
            "Download, gzipped",
            f"{size:.2f} MB",
            f"at most {MAX_DOWNLOAD_MB}",
            size <= MAX_DOWNLOAD_MB,
        )
    ]
    with serving(folder) as address, chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(_PATIENCE_MS)
        return figures + _start(page, address) + _stress(page)


def _start(page: "Page", address: str) -> list[Figure]:
    page.goto(address)
    page.wait_for_selector("body[data-screen=title]")
    python, title = page.evaluate(_MARKS)
    return [
        Figure("Pyodide is up", f"{python:.2f} s"),
        Figure(
            "From then to the title",
            f"{title - python:.2f} s",
            f"at most {_MAX_SECONDS_TO_TITLE}",
            title - python <= _MAX_SECONDS_TO_TITLE,
        ),
    ]


def _stress(page: "Page") -> list[Figure]:
    ten_minutes = Script([(36_000, 0)])
    link = recording_link(Recording(Scenario(start="stress"), ten_minutes))
    page.evaluate("(link) => { location.hash = link; }", link)
    page.wait_for_selector("body[data-screen=stressscene]")
    # The press starts the sound.
    page.keyboard.press("x")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    page.wait_for_timeout(_WARM_UP_MS)
    rate, gaps, has_sound = page.evaluate(_WATCH_FRAMES, _MEASURED_MS)
    return [
        Figure(
            f"Stress scene, processor slowed {_SLOWDOWN} times",
            f"{rate:.1f} fps",
            "60",
            rate >= _MIN_FRAMES_PER_SECOND,
        ),
        Figure(
            "Gaps in its sound", str(gaps) if has_sound else "silent", "0", has_sound and not gaps
        ),
    ]
