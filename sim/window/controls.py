"""Hands the window's keys, gamepads and mouse to their seats."""

from collections.abc import Callable

import pygame

from sim.frontend.seating import Seating
from sim.window.gamepads import Gamepads
from sim.window.keyboard import KEY_NAMES


class Controls:
    def __init__(
        self,
        seating: Seating,
        button_at: Callable[[tuple[int, int]], int],
        announce: Callable[[str], None],
    ) -> None:
        self._seating = seating
        self._button_at = button_at
        self._gamepads = Gamepads(seating, announce)

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                key = KEY_NAMES.get(event.scancode, "")
                self._seating.hold_key(key, event.type == pygame.KEYDOWN)
            case pygame.MOUSEBUTTONDOWN:
                self._seating.hold("mouse", event.button, self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP:
                self._seating.hold("mouse", event.button, 0)
            case _:
                self._gamepads.handle(event)
