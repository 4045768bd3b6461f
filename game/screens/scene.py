"""All that is seen and heard of one round, and the menu that lies over it in a pause."""

# compiler: set-up hud

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.box import Box
from game.ui.build import ICON_PITCH, ICONS_PER_ROW, build_of, paint_icons
from game.ui.menu import ROW_PITCH, Menu, Row
from game.view.announcer import Announcer
from game.view.caption import Caption, VerdictAnnouncer
from game.view.hud import Hud
from game.view.leds import Leds

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.modes.match import Match
    from game.view.arena import ArenaView


_ROWS = 3
_LETTERS = 9
_LETTERS_PER_ICON = 3


class Scene:
    def __init__(self, app: App, match: Match, arena: ArenaView) -> None:
        self._app = app
        self.arena = arena
        self.caption = Caption(app.font, match.caption)
        self._hud = Hud(app.hud_art, match)
        app.layers.append(self._hud.layers)
        app.layers.append(self.caption.grid)
        self._leds = Leds(app.handheld.lights, match.humans, self.arena.colours)
        self.announcer = Announcer(match, self.arena, app.sound, self.caption, self._leds)
        self.verdict = VerdictAnnouncer(app.sound, self.caption)
        self.box: Box | None = None

    def paint_all(self) -> None:
        # displayio goes first, since it blanks whatever it has no layer for.
        self._app.handheld.display.refresh()
        self.arena.floor.paint_all(self.arena.painter)
        self.draw()

    def draw(self) -> None:
        # The arena would be painted over the box.
        if self.box is None:
            self.arena.draw()
            self._hud.draw()
            painter = self.arena.painter
            if painter.has_spare_time():
                self.caption.draw()
                self._leds.draw()
            painter.frame_load = 0

    def cover(self, box: Box) -> None:
        self.box = box
        self._app.layers.append(box.layers)
        self._app.handheld.refresh_large_area()
        top = box.bottom - _icons_height(box.icons) - 1
        for first in range(0, len(box.icons), ICONS_PER_ROW):
            paint_icons(self._app, box.icons[first : first + ICONS_PER_ROW], top)
            top += ICON_PITCH

    def uncover(self) -> None:
        box, self.box = self.box, None
        if box is not None:
            self._app.layers.remove(box.layers)
            self._app.handheld.display.refresh()
            self.arena.painter.repaint_in_bands(box.left, box.top, box.right, box.bottom)
            self._leds.forget()
            self._app.handheld.clock.forget_lateness()


def pause_menu(app: App, resume: Callable[[], None], leave: Callable[[], None]) -> tuple[Box, Menu]:
    options = app.options

    def toggle_sound(step: int = 1) -> None:
        options.mute ^= 1
        app.apply_options()

    def rows() -> list[Row]:
        sound = Row(
            "Sound", toggle_sound, value="off" if options.mute else "on", adjust=toggle_sound
        )
        return [Row("Resume", resume), sound, Row("Quit", leave)]

    run = app.screen.run
    build = build_of(run.levels) if run else bytearray()
    letters = max(_LETTERS + 2, _LETTERS_PER_ICON * len(build))
    box = Box(app.font, "Paused", letters, _ROWS * ROW_PITCH + _icons_height(build))
    box.icons = build
    return box, Menu(app, box.layers, rows, resume, box.text_bottom + 1, _ROWS, _LETTERS)


def _icons_height(icons: bytearray) -> int:
    return -(-len(icons) // ICONS_PER_ROW) * ICON_PITCH
