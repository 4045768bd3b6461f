"""Turns the keyboard, gamepads and the mouse into the handheld's buttons."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from sim.firmware.boards import BITS

# By position, whatever the layout. Each half of the handheld has keys on both sides of the
# keyboard, so one player can use arrows with Z and X, and two can use WASD, and K and L.
_KEYS = {
    "UP": (pygame.KSCAN_UP, pygame.KSCAN_W),
    "DOWN": (pygame.KSCAN_DOWN, pygame.KSCAN_S),
    "LEFT": (pygame.KSCAN_LEFT, pygame.KSCAN_A),
    "RIGHT": (pygame.KSCAN_RIGHT, pygame.KSCAN_D),
    "A": (pygame.KSCAN_X, pygame.KSCAN_L, pygame.KSCAN_SPACE),
    "B": (pygame.KSCAN_Z, pygame.KSCAN_K),
    "START": (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER),
    "SELECT": (pygame.KSCAN_BACKSPACE, pygame.KSCAN_Q),
}
LEGEND = (
    ("Arrows/WASD", "move"),
    ("X/L/Space", "A, fire"),
    ("Z/K", "B, mine"),
    ("Enter", "start"),
    ("Backspace/Q", "select"),
)
_KEY_BITS = {key: BITS[name] for name, keys in _KEYS.items() for key in keys}
_PAD_BITS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: BITS["UP"],
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: BITS["DOWN"],
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: BITS["LEFT"],
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: BITS["RIGHT"],
    pygame.CONTROLLER_BUTTON_A: BITS["A"],
    pygame.CONTROLLER_BUTTON_B: BITS["B"],
    pygame.CONTROLLER_BUTTON_X: BITS["B"],
    pygame.CONTROLLER_BUTTON_START: BITS["START"],
    pygame.CONTROLLER_BUTTON_BACK: BITS["SELECT"],
}
_AXIS_BITS = {
    pygame.CONTROLLER_AXIS_LEFTX: (BITS["LEFT"], BITS["RIGHT"]),
    pygame.CONTROLLER_AXIS_LEFTY: (BITS["UP"], BITS["DOWN"]),
}
_DEAD_ZONE = 14_000
_CHANGES_KEPT = 16


class Controls:
    def __init__(self, button_at: Callable[[tuple[int, int]], int]) -> None:
        self._button_at = button_at
        self._pads: list[controller.Controller] = []
        # What each key, pad button or axis holds, by device and control.
        self._sources: dict[tuple[object, object], int] = {}
        self._changes: deque[int] = deque(maxlen=_CHANGES_KEPT)
        self._taken = 0
        controller.init()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                bit = _KEY_BITS.get(event.scancode, 0)
                self._set("keyboard", event.scancode, bit * (event.type == pygame.KEYDOWN))
            case pygame.MOUSEBUTTONDOWN:
                self._set("mouse", event.button, self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP:
                self._set("mouse", event.button, 0)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                bit = _PAD_BITS.get(event.button, 0) * (event.type == pygame.CONTROLLERBUTTONDOWN)
                self._set(event.instance_id, event.button, bit)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXIS_BITS:
                bit = _AXIS_BITS[event.axis][event.value > 0] * (abs(event.value) > _DEAD_ZONE)
                self._set(event.instance_id, ("axis", event.axis), bit)
            case pygame.CONTROLLERDEVICEADDED:
                self._open_pad(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                for device, control in list(self._sources):
                    if device == event.instance_id:
                        self._set(device, control, 0)

    def take(self) -> int:
        """The buttons for the next tick. Each changes at most once, so no tap is too short."""
        changed = 0
        while self._changes and not (self._changes[0] ^ self._taken) & changed:
            changed |= self._changes[0] ^ self._taken
            self._taken = self._changes.popleft()
        return self._taken

    def _set(self, device: object, control: object, bit: int) -> None:
        if self._sources.get((device, control), 0) != bit:
            self._sources[device, control] = bit
            self._changes.append(sum(set(self._sources.values())))

    def _open_pad(self, index: int) -> None:
        # A pad sends events only while it is open. It may be unplugged again already.
        with suppress(RuntimeError):
            self._pads.append(controller.Controller(index))
