"""Turns the keyboard, gamepads and the mouse into the handheld's buttons."""

from collections.abc import Callable

import pygame

from sim.frontend.held_buttons import HeldButtons
from sim.window.gamepads import Gamepads
from sim.window.keyboard import KEY_BITS


class Controls:
    def __init__(
        self, button_at: Callable[[tuple[int, int]], int], announce: Callable[[str], None]
    ) -> None:
        self._button_at = button_at
        self._held = HeldButtons()
        self._pads = Gamepads(self._held.set, announce)

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                bit = KEY_BITS.get(event.scancode, 0)
                self._held.set("keyboard", event.scancode, bit * (event.type == pygame.KEYDOWN))
            case pygame.MOUSEBUTTONDOWN:
                self._held.set("mouse", event.button, self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP:
                self._held.set("mouse", event.button, 0)
            case pygame.JOYDEVICEREMOVED:
                self._held.release(event.instance_id)
            case _:
                self._pads.handle(event)

    def take(self) -> int:
        """Returns the buttons for the next tick."""
        return self._held.take()
