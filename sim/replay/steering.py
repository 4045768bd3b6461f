"""The ways in which buttons steer a tank, by their names in a replay."""

from typing import Any

from handheld import keys
from sim.machine import Machine

_NAME_BY_CLASS = {"Controls": "turn", "Pointing": "point", "TwoButtons": "spin"}
STEERINGS = tuple(_NAME_BY_CLASS.values())
_TANK_BUTTONS = keys.DIRECTIONS | keys.A | keys.B


def steering_of(controls: Any) -> str:
    """Returns "" for controls that a replay cannot repeat."""
    return _NAME_BY_CLASS.get(type(controls).__name__, "")


def buttons_of(controls: Any, held: int) -> int:
    """Returns those that the controls answer. A player with two buttons has UP and A."""
    if steering_of(controls) == "spin":
        return (keys.UP if held & controls.drive else 0) | (keys.A if held & controls.fire else 0)
    return held & _TANK_BUTTONS


def make_controls(machine: Machine, steering: str) -> Any:
    if steering == "spin":
        return machine.load("game.screens.party.two_buttons").TwoButtons(keys.UP, keys.A)
    controls = machine.load("game.screens.controls")
    return controls.Pointing() if steering == "point" else controls.Controls()
