"""The controls, the crates and the dangers."""

from __future__ import annotations

from micropython import const

from game.app import Screen
from game.save.progress import STEERING
from game.view import palette_of, sprite
from game.view.backdrop import DOWN, LEFT, RIGHT, UP, backdrop
from game.view.text import GOLD, GREY, WHITE
from handheld import keys

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

_TURNING = f"{UP}{DOWN}    Drive\n{LEFT}{RIGHT}    Turn; tap to aim"
_POINTING = "Pad   Point and go\nTap   Turn a little"
# A heading, its text, and the HUD icon beside each line.
_PAGES = (
    (
        "Controls",
        "\nA     Fire\nB     Lay a mine\nSTART Pause\n\nShells bounce, and\nyour own can kill you.",
        b"",
    ),
    (
        "Crates",
        "Shield\n takes one hit\nLaser\n follows its line\n"
        "Frag\n A again bursts it\nGatling\n hold A",
        b"\1\0\2\0\3\0\4",
    ),
    (
        "More crates",
        f"Homing missile\n hunts down corridors\nSteered missile\n turn it with {LEFT}{RIGHT}\n"
        "Death ray\n goes through walls\nMines\n break bricks",
        b"\5\0\6\0\7\0\x08",
    ),
    (
        "Dangers",
        "Sentries\n take three hits\nPits\n stop only tanks\n"
        "Fire\n ends a slow duel\nTracks\n give a ghost away",
        b"",
    ),
)
_ROWS = 8
_PITCH = 10


class HelpPages(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        font = app.font
        self.heading = font.strip(22, 14, 12, GOLD)
        self.lines = [font.strip(22, 14, 26 + _PITCH * line) for line in range(_ROWS)]
        icons = font.icons[0], palette_of(font.icons[1], False)
        self.icons = [sprite(icons, 8, 8) for _ in range(_ROWS)]
        app.stage.append(backdrop())
        footer = font.strip(22, 14, 110, GREY, "A: next page   B: back")
        for strip in self.lines + [self.heading, footer]:
            app.stage.append(strip.grid)
        for line, icon in enumerate(self.icons):
            icon.x = 138
            icon.y = 26 + _PITCH * line
            app.stage.append(icon)
        self._show(0)

    def tick(self) -> None:
        pressed = self.app.buttons.pressed
        if pressed & keys.B:
            self.app.sound.play("back")
            self.app.go("menus.main.MainMenu")
        elif pressed:
            self.app.sound.play("move")
            self._show((self.page + (-1 if pressed & (keys.LEFT | keys.UP) else 1)) % len(_PAGES))

    def _show(self, page: int) -> None:
        self.page = page
        heading, text, icons = _PAGES[page]
        if not page:
            text = (_POINTING if self.app.numbers[STEERING] else _TURNING) + text
        self.heading.write(f"{heading:19}{page + 1}/{len(_PAGES)}")
        for number, line in enumerate(text.split("\n")):
            strip = self.lines[number]
            strip.write(line)
            strip.grid.pixel_shader = self.app.font.inks[GREY if line[:1] == " " else WHITE]
            self.icons[number][0] = icons[number] if number < len(icons) else 0
