"""Collects frames, and saves them as an animated GIF."""

from pathlib import Path

from PIL import Image

from sim.firmware.display import Display, enlarged

_TICKS_PER_FRAME = 2
# A GIF counts in hundredths of a second; these average a thirtieth.
_DURATIONS_MS = (30, 30, 40)
_MAX_TICKS = 30 * 60
_SCALE = 2


class Gif:
    def __init__(self) -> None:
        self._frames: list[Image.Image] = []
        self._ticks = 0

    @property
    def is_full(self) -> bool:
        return self._ticks >= _MAX_TICKS

    def add_tick(self, display: Display) -> None:
        if self._ticks % _TICKS_PER_FRAME == 0:
            self._frames.append(display.panel)
        self._ticks += 1

    def save(self, path: Path) -> None:
        first, *rest = (
            enlarged(frame.quantize(dither=Image.Dither.NONE), _SCALE) for frame in self._frames
        )
        durations = [_DURATIONS_MS[n % len(_DURATIONS_MS)] for n in range(len(self._frames))]
        # Pillow wants one number when every frame turns out to be the same, or there is only one.
        duration = durations if rest else durations[0]
        first.save(path, "GIF", save_all=True, append_images=rest, duration=duration, loop=0)
