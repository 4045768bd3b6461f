"""Gives the window's mouse, typing and focus to the game's screen."""

from collections.abc import Callable
from typing import Any

import pygame

from sim.firmware.boards import HEIGHT, WIDTH
from sim.frontend.screen_input import ScreenInput
from sim.window.keyboard import KEY_NAMES

_Point = tuple[int, int]
_LEAVING_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.JOYDEVICEREMOVED)


class ScreenEvents:
    def __init__(self, app: Callable[[], Any], pixel_at: Callable[[_Point], _Point]) -> None:
        """`pixel_at` turns a position in the window into one on the handheld's screen."""
        self.input = ScreenInput(app)
        self._pixel_at = pixel_at
        self._takes_text = False

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the screen has consumed the event."""
        match event.type:
            case pygame.MOUSEMOTION:
                self.input.move(*self._pixel_at(event.pos))
            case pygame.MOUSEBUTTONDOWN:
                self._click(event.button, *self._pixel_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.input.release()
            case pygame.TEXTINPUT:
                self.input.type(event.text)
            case pygame.KEYDOWN:
                key = KEY_NAMES.get(event.scancode, "")
                return self.input.key(key, getattr(event, "unicode", ""))
            case kind if kind in _LEAVING_EVENTS:
                self.input.set_away(True)
        return False

    def take(self, held: int) -> int:
        """Returns the buttons for the next tick, given those that the player holds."""
        # Text input is on only while a name is typed. In play, a held letter would bring up an
        # accent menu.
        if self._takes_text != self.input.takes_text:
            self._takes_text = not self._takes_text
            (pygame.key.start_text_input if self._takes_text else pygame.key.stop_text_input)()
        return self.input.take(held)

    def _click(self, button: int, x: int, y: int) -> None:
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            return
        if button == pygame.BUTTON_LEFT:
            self.input.press(x, y)
        elif button == pygame.BUTTON_RIGHT:
            self.input.open_brushes()
