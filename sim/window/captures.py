"""Saves the window's screenshots, GIFs and recordings in the data folder."""

from collections.abc import Callable
from pathlib import Path

from sim.frontend import userdata
from sim.frontend.playthrough import Playthrough
from sim.window.gif import Gif

_SCREENSHOT_SCALE = 4


class Captures:
    def __init__(
        self, playthrough: Callable[[], Playthrough], announce: Callable[[str], None]
    ) -> None:
        self._playthrough = playthrough
        self._announce = announce
        self.gif: Gif | None = None

    def note_tick(self) -> None:
        playthrough = self._playthrough()
        if playthrough.fault:
            lead = "To see this again: ricochet play --replay"
            self._write(lead, "crashes", ".txt", playthrough.recording.save)
        if self.gif:
            self.gif.add_tick(playthrough.machine.display)
            if self.gif.is_full:
                self.toggle_gif()

    def save_screenshot(self) -> None:
        picture = self._playthrough().machine.picture(_SCREENSHOT_SCALE)
        self._write("Saved", "pictures", ".png", picture.save)

    def toggle_gif(self) -> None:
        if self.gif:
            self._write("Saved", "pictures", ".gif", self.gif.save)
            self.gif = None
        else:
            self.gif = Gif()
            self.gif.add_tick(self._playthrough().machine.display)

    def save_recording(self) -> None:
        self._write("Saved", "recordings", ".txt", self._playthrough().recording.save)

    def _write(self, lead: str, folder: str, suffix: str, save: Callable[[Path], None]) -> None:
        """Saves a new file. A full disk must not end the game."""
        try:
            path = userdata.fresh_path(folder, suffix)
            save(path)
        except OSError as error:
            self._announce(f"Cannot save: {error}")
        else:
            self._announce(f"{lead} {path}")
