"""`board.DISPLAY`: redraws the dirty areas of a scene into a frame buffer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from sim.firmware.blinka import Area, displayio, structs, unwrap
from sim.firmware.boards import HEIGHT, WIDTH
from sim.firmware.checks import real
from sim.firmware.layers import Group

if TYPE_CHECKING:
    from PIL.Image import Image

_RGB565 = structs.ColorspaceStruct(depth=16)
# The eye sees a backlight at half power as far more than half as bright.
_BACKLIGHT_GAMMA = 0.4
_UPRIGHT = structs.TransformStruct()

# A box is left, top, right and bottom. The last two are exclusive.
Box = tuple[int, int, int, int]


@dataclass
class Refresh:
    """What one refresh did, from which `sim.bench.drawing_cost` tells its time on the board."""

    # The areas are those that displayio redrew, and each `_stage.render` since the last refresh.
    areas: list[Box] = field(default_factory=list)
    layers: int = 0
    pixels_looked_up: int = 0
    # These count the areas, and the pixels, that were `_stage`'s.
    stage_calls: int = 0
    stage_pixels: int = 0
    # These count the pixels that `_stage` looked up: outside a layer, in a Layer, and in a Text.
    stage_misses: int = 0
    stage_layer_lookups: int = 0
    stage_text_lookups: int = 0

    @property
    def pixels(self) -> int:
        return sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in self.areas)


class Display:
    def __init__(self) -> None:
        self.drawing = True
        self.auto_refresh = True
        # The pixels are RGB565, in the PC's byte order.
        self.pixels = memoryview(bytearray(2 * WIDTH * HEIGHT)).cast("H")
        self.on_refresh: Callable[[Refresh], None] | None = None
        self.next_report = Refresh()
        self._brightness = 1.0
        self._root: Group | None = None
        self._all_dirty = True
        self.set_up(WIDTH, HEIGHT, 0, has_backlight=True)

    def set_up(self, width: int, height: int, rotation: int, has_backlight: bool) -> None:
        """These settings outlast the program. Only an upright, full-size display is drawn truly."""
        self.width, self.height = width, height
        self._rotation = rotation
        self._has_backlight = has_backlight
        self.is_released = False

    def release(self) -> None:
        self.is_released = True

    @property
    def rotation(self) -> int:
        if self.is_released:
            raise AttributeError("'NoneType' object has no attribute 'rotation'")
        return self._rotation

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        if degrees % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        if (degrees - self.rotation) % 180:
            self.width, self.height = self.height, self.width
        self._rotation = degrees % 360

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not self._has_backlight:
            raise RuntimeError("Brightness not adjustable")
        self._brightness = real(level, 0, 1, "brightness")

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        if group is self._root:
            return
        if group is not None:
            scene = unwrap(group, Group, "root_group")
            if group._placed:
                raise ValueError("Group already used")
            group._placed = True
            scene._update_transform(_UPRIGHT)
        if self._root is not None:
            self._root._placed = False
            self._root._blinka._update_transform(None)
        self._root = group
        self._all_dirty = True

    @property
    def panel(self) -> "Image":
        return picture_of(self.pixels.tobytes())

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if not self.drawing:
            return True
        report, self.next_report = self.next_report, Refresh()
        if self._root is not None:
            self._redraw(self._root._blinka, report)
        elif self._all_dirty:
            self._redraw(displayio.Group(), report)
        if self.on_refresh:
            self.on_refresh(report)
        return True

    def idle(self) -> None:
        """Does what the firmware does in the background while the program waits."""
        if self.auto_refresh:
            self.refresh()

    def reset(self) -> None:
        self.root_group = None
        self.auto_refresh = self._all_dirty = True

    def _redraw(self, scene: Any, report: Refresh) -> None:
        dirty: list[Any] = []
        # The scene is asked even when all is dirty, or Blinka would report the same changes again.
        scene._get_refresh_areas(dirty)
        if self._all_dirty:
            dirty, self._all_dirty = [Area(0, 0, WIDTH, HEIGHT)], False
        every_layer = list(_layers_of(scene))
        layers = [(layer, layer._current_area) for layer in every_layer if not layer.hidden]
        report.layers = len(every_layer)
        for area in dirty:
            x1, y1 = max(area.x1, 0), max(area.y1, 0)
            x2, y2 = min(area.x2, WIDTH), min(area.y2, HEIGHT)
            if x1 < x2 and y1 < y2:
                # Blinka would ask every layer, which takes longer than the pixels do.
                met = [
                    layer
                    for layer, box in layers
                    if box.x1 < x2 and x1 < box.x2 and box.y1 < y2 and y1 < box.y2
                ]
                report.areas.append((x1, y1, x2, y2))
                report.pixels_looked_up += self._fill(Area(x1, y1, x2, y2), met)
        scene._finish_refresh()

    def _fill(self, area: Any, layers: list[Any]) -> int:
        """Composes one area from the top layer down, and says about how many pixels it read."""
        width, count = area.width(), area.size()
        pixels = memoryview(bytearray(2 * count)).cast("H")
        settled = [0] * (count // 32 + 1)
        looked_up, overlap = 0, Area()
        for layer in layers:
            area.compute_overlap(layer._current_area, overlap)
            looked_up += min(overlap.size(), count - sum(map(int.bit_count, settled)))
            if layer._fill_area(_RGB565, area, settled, pixels):
                break
        start = area.y1 * WIDTH + area.x1
        for row in range(0, count, width):
            self.pixels[start : start + width] = pixels[row : row + width]
            start += WIDTH
        return looked_up


def picture_of(rgb565: bytes) -> "Image":
    # The import is here because a browser has no Pillow.
    from PIL import Image

    return Image.frombytes("RGB", (WIDTH, HEIGHT), rgb565, "raw", "BGR;16")


def enlarged(picture: "Image", scale: int) -> "Image":
    from PIL import Image

    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)


def _layers_of(group: Any) -> Iterator[Any]:
    """Yields the layers, topmost first, and none from a hidden group."""
    if not group.hidden:
        for layer in reversed(group._layers):
            if isinstance(layer, displayio.Group):
                yield from _layers_of(layer)
            else:
                yield layer


def backlight_level(brightness: float) -> float:
    """Returns the factor by which to multiply each colour, to look as bright as the backlight."""
    return float(brightness**_BACKLIGHT_GAMMA)
