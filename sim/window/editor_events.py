"""Gives the window's mouse and typing to the editor."""

from collections.abc import Callable
from typing import Any

import pygame

from sim.firmware.boards import HEIGHT, WIDTH
from sim.frontend.editor_input import EditorInput

_Point = tuple[int, int]
_ARROWS = {
    pygame.KSCAN_UP: "UP",
    pygame.KSCAN_DOWN: "DOWN",
    pygame.KSCAN_LEFT: "LEFT",
    pygame.KSCAN_RIGHT: "RIGHT",
}
_TYPING_KEYS = _ARROWS | {
    pygame.KSCAN_BACKSPACE: "B",
    pygame.KSCAN_RETURN: "START",
    pygame.KSCAN_KP_ENTER: "START",
}


class EditorEvents:
    def __init__(self, app: Callable[[], Any], pixel_at: Callable[[_Point], _Point]) -> None:
        """`pixel_at` turns a position in the window into one on the handheld's screen."""
        self._input = EditorInput(app)
        self._pixel_at = pixel_at
        self._takes_text = False

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the editor has consumed the event."""
        match event.type:
            case pygame.MOUSEMOTION:
                self._input.move(*self._pixel_at(event.pos))
            case pygame.MOUSEBUTTONDOWN:
                self._click(event.button, *self._pixel_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._input.release()
            case pygame.TEXTINPUT:
                self._input.type(event.text)
            case pygame.KEYDOWN if self._input.takes_text:
                return self._key(event.scancode)
        return False

    def take(self) -> int:
        """Returns the buttons for the next tick."""
        # Text input is on only while a name is typed. In play, a held letter would bring up an
        # accent menu.
        if self._takes_text != self._input.takes_text:
            self._takes_text = not self._takes_text
            (pygame.key.start_text_input if self._takes_text else pygame.key.stop_text_input)()
        return self._input.take()

    def _click(self, button: int, x: int, y: int) -> None:
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            return
        if button == pygame.BUTTON_LEFT:
            self._input.press(x, y)
        elif button == pygame.BUTTON_RIGHT:
            self._input.open_brushes()

    def _key(self, scancode: int) -> bool:
        if scancode in _ARROWS and not self._input.is_busy:
            return False
        if scancode in _TYPING_KEYS:
            self._input.tap(_TYPING_KEYS[scancode])
        return True
