"""What a scene is made of: `displayio.TileGrid`, `displayio.Group` and `vectorio.Rectangle`."""

from collections.abc import Iterator

from sim.firmware import dirty
from sim.firmware.bitmaps import Bitmap, Palette
from sim.firmware.blinka import Wrapper, forwarded, unwrap, vectorio
from sim.firmware.checks import cell, coordinate, flag, integer, no_slice, size, within

# CircuitPython 10 allows more, but the game must run on 9.2 too.
_MAX_TILE = 255


class Layer(Wrapper):
    __slots__ = ("_placed",)
    x = forwarded("x", coordinate)
    y = forwarded("y", coordinate)
    hidden = forwarded("hidden", flag)

    def __init__(self, wrapped: object) -> None:
        self._blinka = wrapped
        self._placed = False


class _Shaded(Layer):
    __slots__ = ("_palette",)
    _palette: Palette

    @property
    def pixel_shader(self) -> Palette:
        return self._palette

    @pixel_shader.setter
    def pixel_shader(self, palette: Palette) -> None:
        self._blinka.pixel_shader = unwrap(palette, Palette, "pixel_shader")
        self._palette = palette
        if isinstance(self, Rectangle):
            self._blinka._shape_set_dirty()


class TileGrid(_Shaded):
    __slots__ = ("_bitmap",)
    width = forwarded("width")
    height = forwarded("height")
    tile_width = forwarded("tile_width")
    tile_height = forwarded("tile_height")
    flip_x = forwarded("flip_x", flag)
    flip_y = forwarded("flip_y", flag)
    transpose_xy = forwarded("transpose_xy", flag)

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        grid = dirty.TileGrid(
            unwrap(bitmap, Bitmap, "bitmap"),
            pixel_shader=unwrap(pixel_shader, Palette, "pixel_shader"),
            width=size(width, "width"),
            height=size(height, "height"),
            tile_width=integer(tile_width, "tile_width") or bitmap.width,
            tile_height=integer(tile_height, "tile_height") or bitmap.height,
            default_tile=integer(default_tile, "default_tile"),
            x=coordinate(x, "x"),
            y=coordinate(y, "y"),
        )
        super().__init__(grid)
        self._bitmap = bitmap
        self._palette = pixel_shader
        self._check_tile(default_tile)

    @property
    def bitmap(self) -> Bitmap:
        return self._bitmap

    @bitmap.setter
    def bitmap(self, bitmap: Bitmap) -> None:
        self._blinka.bitmap = unwrap(bitmap, Bitmap, "bitmap")
        self._bitmap = bitmap

    def __getitem__(self, index: int | tuple[int, int]) -> int:
        return int(self._blinka[cell(index, self.width, self.height)])

    def __setitem__(self, index: int | tuple[int, int], tile: int) -> None:
        self._blinka._set_tile(*cell(index, self.width, self.height), self._check_tile(tile))

    def _check_tile(self, tile: int) -> int:
        return within(tile, 0, min(_MAX_TILE, self._blinka._tiles_in_bitmap - 1), "tile")


def _colour_index(value: object, name: str) -> int:
    return within(value, 0, 0xFFFE, name)


class Rectangle(_Shaded):
    __slots__ = ()
    width = forwarded("width", size)
    height = forwarded("height", size)
    color_index = forwarded("color_index", _colour_index)

    def __init__(
        self,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        shape = vectorio.Rectangle(
            pixel_shader=unwrap(pixel_shader, Palette, "pixel_shader"),
            width=size(width, "width"),
            height=size(height, "height"),
            x=coordinate(x, "x"),
            y=coordinate(y, "y"),
            color_index=_colour_index(color_index, "color_index"),
        )
        super().__init__(shape)
        self._palette = pixel_shader

    @property
    def location(self) -> tuple[int, int]:
        return self.x, self.y

    @location.setter
    def location(self, point: tuple[int, int]) -> None:
        x, y = point
        self._blinka.location = coordinate(x, "x"), coordinate(y, "y")


class Group(Layer):
    __slots__ = ("_members",)
    scale = forwarded("scale", size)

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__(
            dirty.Group(scale=size(scale, "scale"), x=coordinate(x, "x"), y=coordinate(y, "y"))
        )
        self._members: list[Layer] = []

    def append(self, layer: Layer, /) -> None:
        self.insert(len(self._members), layer)

    def insert(self, index: int, layer: Layer, /) -> None:
        position = index if index == len(self._members) else self._position(index)
        self._blinka.insert(position, _claim(layer))
        self._members.insert(position, layer)

    def index(self, layer: Layer, /) -> int:
        if layer not in self._members:
            raise ValueError("object not in sequence")
        return self._members.index(layer)

    def pop(self, i: int = -1) -> Layer:
        self._blinka.pop(self._position(i))
        layer = self._members.pop(i)
        layer._placed = False
        return layer

    def remove(self, layer: Layer, /) -> None:
        self.pop(self.index(layer))

    def __len__(self) -> int:
        return len(self._members)

    def __iter__(self) -> Iterator[Layer]:
        return iter(self._members)

    def __getitem__(self, index: int) -> Layer:
        return self._members[self._position(index)]

    def __setitem__(self, index: int, layer: Layer) -> None:
        position = self._position(index)
        self._blinka[position] = _claim(layer)
        self._members[position]._placed = False
        self._members[position] = layer

    def __delitem__(self, index: int) -> None:
        self.pop(index)

    def _position(self, index: int) -> int:
        no_slice(index)
        count = len(self._members)
        return within(index, -count, count - 1, "index", IndexError) % count


def _claim(layer: Layer) -> object:
    if not isinstance(layer, Layer):
        raise ValueError("Layer must be a Group or TileGrid subclass")
    if layer._placed:
        raise ValueError("Layer already in a group")
    layer._placed = True
    return layer._blinka
