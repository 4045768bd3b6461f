"""The window itself. It repaints only the parts that changed."""

import os
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import pygame

from sim.errors import UserError
from sim.firmware.boards import HEIGHT, WIDTH, Board
from sim.firmware.display import backlight_level
from sim.machine import Machine
from sim.window import casing, parts
from sim.window.overlay import Overlay
from sim.window.pen import Frame, font, scaled

_INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")
_NO_SCREEN = (
    "there is no screen to open a window on. To run the game without one, use `ricochet run`, "
    "as in: ricochet run --ticks 600 --screenshot frame.png"
)
_MAX_DEFAULT_SCALE = 5
_SHARE_OF_DESKTOP = 0.88
_RGB565_MASKS = (0xF800, 0x07E0, 0x001F, 0)
_CLICK_RADIUS = 11
_FAULT = (14, 14, 276, 162)
_FAULT_COLUMNS, _FAULT_LINES = 92, 21


@contextmanager
def display() -> Iterator[None]:
    """Keeps pygame open. Raises UserError if a window would have no screen to appear on."""
    try:
        with suppress(pygame.error):
            pygame.display.init()
        if not pygame.display.get_init() or _is_invisible(pygame.display.get_driver()):
            raise UserError(_NO_SCREEN)
        if pygame.display.get_driver() == "x11":
            # Through OpenGL, each frame costs a whole core on a PC with no graphics card.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        yield
    finally:
        # Fonts do not outlive pygame.
        font.cache_clear()
        pygame.quit()


def _is_invisible(driver: str) -> bool:
    """With no screen, SDL quietly falls back on a driver that shows nothing."""
    return driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver


def _scale_to_fit(width: float, height: float) -> int:
    return max(1, int(min(width / casing.SIZE[0], height / casing.SIZE[1])))


class View:
    def __init__(self, board: Board, legends: Sequence[casing.Legend], scale: int | None) -> None:
        if scale is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            fitting = _scale_to_fit(width * _SHARE_OF_DESKTOP, height * _SHARE_OF_DESKTOP)
            scale = min(fitting, _MAX_DEFAULT_SCALE)
        self._board = board
        self._legends = legends
        self._parts = parts.parts_of(board)
        self._panel = pygame.Surface((WIDTH, HEIGHT), 0, 16, _RGB565_MASKS)
        self._scale = scale
        self._casing = casing.draw_casing(board, legends, scale)
        self._shown: dict[Frame, object] = {}
        self._changed: list[pygame.Rect] = []
        pygame.display.set_caption("Ricochet")
        pygame.display.set_icon(pygame.transform.smoothscale(self._casing, (64, 48)))
        self._windowed_size = self._casing.get_size()
        pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        # With text input on, a held letter would bring up macOS's accent menu, or an input method.
        pygame.key.stop_text_input()
        self.repaint()

    def repaint(self) -> None:
        """Starts afresh, at the largest whole scale that the window has room for."""
        window = _window()
        scale = _scale_to_fit(*window.get_size())
        if scale != self._scale:
            self._scale = scale
            self._casing = casing.draw_casing(self._board, self._legends, scale)
        self._corner = self._casing.get_rect(center=window.get_rect().center).topleft
        window.fill(casing.DESK)
        window.blit(self._casing, self._corner)
        self._shown.clear()
        self._changed = [window.get_rect()]

    def show_legends(self, legends: Sequence[casing.Legend]) -> None:
        if legends != self._legends:
            self._legends = legends
            self._casing = casing.draw_casing(self._board, legends, self._scale)
            self.repaint()

    def toggle_full_screen(self) -> None:
        if pygame.display.is_fullscreen():
            # The first call only leaves full screen, and warns that the size has not changed.
            with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
                for _ in range(2):
                    pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        else:
            self._windowed_size = _window().get_size()
            # Full screen uses the desktop's own size, so that the monitor's mode stays as it is.
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        self.repaint()

    def button_at(self, position: tuple[int, int]) -> int:
        point = (pygame.Vector2(position) - self._corner) / self._scale
        spots = [spot for part in self._parts for spot in part.spots]
        bit, nearest = min(spots, key=lambda spot: point.distance_to(spot[1]))
        return bit if point.distance_to(nearest) <= _CLICK_RADIUS else 0

    def pixel_at(self, position: tuple[int, int]) -> tuple[int, int]:
        """Converts a position in the window to a pixel of the handheld's screen, or beyond it."""
        point = (pygame.Vector2(position) - self._corner) // self._scale - casing.SCREEN[:2]
        return int(point.x), int(point.y)

    def show_handheld(self, machine: Machine, overlay: Overlay | None) -> None:
        self._show_screen(machine, overlay)
        for part in self._parts:
            held = machine.hardware.wiring.held & part.buttons
            if self._is_new(part.frame, held):
                self._put(part.frame, parts.part_picture(part, held, self._scale))
        for index, colour in enumerate(machine.lights):
            frame = parts.light_frame(index, self._board.lights)
            if self._is_new(frame, colour):
                self._put(frame, parts.light_picture(colour, self._scale))

    def show_fault(self, text: str) -> None:
        """Covers the handheld, until the next `repaint`, with the end of the text."""
        if not self._is_new(_FAULT, text):
            return
        # Python's rows of carets would point at nothing in a proportional font.
        wanted = [line for line in text.splitlines() if line.strip(" ~^")]
        lines = [row for line in wanted for row in textwrap.wrap(line, _FAULT_COLUMNS)]
        sheet = self._blank(_FAULT, "#2b1419")
        pygame.draw.rect(sheet, "#ef5d60", sheet.get_rect(), self._scale)
        for row, line in enumerate(lines[-_FAULT_LINES:]):
            words = self._words(line, casing.INK)
            sheet.blit(words, (6 * self._scale, (6 + 7.2 * row) * self._scale))
        self._put(_FAULT, sheet)

    def show_status(self, text: str) -> None:
        if self._is_new(casing.STATUS, text):
            strip = self._blank(casing.STATUS, casing.DESK)
            words = self._words(text, casing.GOLD)
            if words.width > strip.width:
                words = pygame.transform.smoothscale_by(words, strip.width / words.width)
            strip.blit(words, words.get_rect(center=strip.get_rect().center))
            self._put(casing.STATUS, strip)

    def present(self) -> None:
        if self._changed:
            pygame.display.update(self._changed)
            self._changed = []

    def _show_screen(self, machine: Machine, overlay: Overlay | None) -> None:
        display = machine.display
        pixels = display.pixels.tobytes()
        state = pixels, display.brightness, overlay and machine.tick
        if not self._is_new(casing.SCREEN, state):
            return
        self._panel.get_buffer().write(pixels)
        picture = self._panel.convert()
        if display.brightness < 1:
            level = round(255 * backlight_level(display.brightness))
            picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        screen = pygame.transform.scale_by(picture, self._scale)
        if overlay:
            overlay.draw(screen, self._scale)
        self._put(casing.SCREEN, screen)

    def _is_new(self, frame: Frame, state: object) -> bool:
        before, self._shown[frame] = self._shown.get(frame), state
        return state != before

    def _blank(self, frame: Frame, colour: str) -> pygame.Surface:
        surface = pygame.Surface(scaled(frame, self._scale).size)
        surface.fill(colour)
        return surface

    def _words(self, text: str, colour: str) -> pygame.Surface:
        # An exception or a file name can hold characters that the font library refuses.
        printable = "".join(letter if letter.isprintable() else "?" for letter in text)
        return font(7 * self._scale).render(printable, True, colour)

    def _put(self, frame: Frame, picture: pygame.Surface) -> None:
        place = scaled(frame, self._scale).move(self._corner)
        self._changed.append(_window().blit(picture, place))


def _window() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface
