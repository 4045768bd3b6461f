"""Turns the keyboard, gamepads and the mouse into the handheld's buttons."""

from collections import deque
from collections.abc import Callable

import pygame

from sim.window.gamepads import Gamepads
from sim.window.keyboard import KEY_BITS

_CHANGES_KEPT = 16


class Controls:
    def __init__(
        self, button_at: Callable[[tuple[int, int]], int], announce: Callable[[str], None]
    ) -> None:
        self._button_at = button_at
        self._pads = Gamepads(self._set, announce)
        # What each key, pad button or axis holds, by device and control.
        self._sources: dict[tuple[object, object], int] = {}
        self._changes: deque[int] = deque(maxlen=_CHANGES_KEPT)
        self._taken = 0

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                bit = KEY_BITS.get(event.scancode, 0)
                self._set("keyboard", event.scancode, bit * (event.type == pygame.KEYDOWN))
            case pygame.MOUSEBUTTONDOWN:
                self._set("mouse", event.button, self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP:
                self._set("mouse", event.button, 0)
            case pygame.JOYDEVICEREMOVED:
                for device, control in list(self._sources):
                    if device == event.instance_id:
                        self._set(device, control, 0)
            case _:
                self._pads.handle(event)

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
