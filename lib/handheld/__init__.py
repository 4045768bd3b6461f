"""The only code that touches pins: buttons, speaker, lights, clock and storage."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from handheld.keys import Buttons
    from handheld.parts import Clock, Lights, Speaker


class Handheld:
    """The parts, which `opening` fills in."""

    display: BusDisplay
    buttons: Buttons
    lights: Lights
    speaker: Speaker
    clock: Clock
