"""How long a refresh would take on the PyBadge."""

from sim.firmware.display import Refresh

_PIXEL_US = 1.0
_LOOKUP_US = 2.8
_AREA_US = 50.0
_LAYER_US = 3.0
_LAYER_AND_AREA_US = 1.5


def drawing_ms(refresh: Refresh) -> float:
    areas = len(refresh.areas)
    return (
        _PIXEL_US * refresh.pixels
        + _LOOKUP_US * refresh.pixels_looked_up
        + _AREA_US * areas
        + (_LAYER_US + _LAYER_AND_AREA_US * areas) * refresh.layers
    ) / 1000
