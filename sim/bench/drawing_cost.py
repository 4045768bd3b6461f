"""How long a refresh would take on the PyBadge.

displayio's figures are a least-squares fit to 760 frames of random scenes, drawn by the real
firmware on an emulated board. The fit is within 5% for 98% of the frames that took over 2 ms.
`_stage`'s are the same kind of fit to 120 frames of sprites and Text layers, and within 6% for
each.
"""

from sim.firmware.display import Refresh

_REFRESH_US = 50.0
_REFRESH_OF_NO_LAYERS_US = 11.0
_AREA_US = 79.0
_PIXEL_SENT_US = 0.57
_PIXEL_LOOKED_UP_US = 3.0
_LAYER_US = 2.2
# Every layer is asked about every area.
_LAYER_AND_AREA_US = 1.27
_STAGE_CALL_US = 55.0
_STAGE_PIXEL_SENT_US = 1.06
_STAGE_MISS_US = 0.25
_STAGE_LAYER_LOOKUP_US = 0.6
_STAGE_TEXT_LOOKUP_US = 0.68


def drawing_ms(refresh: Refresh) -> float:
    return (_displayio_us(refresh) + _stage_us(refresh)) / 1000


def _stage_us(refresh: Refresh) -> float:
    return (
        _STAGE_CALL_US * refresh.stage_calls
        + _STAGE_PIXEL_SENT_US * refresh.stage_pixels
        + _STAGE_MISS_US * refresh.stage_misses
        + _STAGE_LAYER_LOOKUP_US * refresh.stage_layer_lookups
        + _STAGE_TEXT_LOOKUP_US * refresh.stage_text_lookups
    )


def _displayio_us(refresh: Refresh) -> float:
    areas = len(refresh.areas) - refresh.stage_calls
    return (
        (_REFRESH_US if refresh.layers else _REFRESH_OF_NO_LAYERS_US)
        + _AREA_US * areas
        + _PIXEL_SENT_US * (refresh.pixels - refresh.stage_pixels)
        + _PIXEL_LOOKED_UP_US * refresh.pixels_looked_up
        + (_LAYER_US + _LAYER_AND_AREA_US * areas) * refresh.layers
    )
