"""Pins that a board may or may not have."""

from __future__ import annotations

import board
from digitalio import DigitalInOut


def output_pin(name: str) -> DigitalInOut | None:
    if not hasattr(board, name):
        return None
    pin = DigitalInOut(getattr(board, name))
    pin.switch_to_output()
    return pin
