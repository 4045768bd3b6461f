"""The controls, the crates, the dangers and the arcade's score."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.page import PAGE_LEFT, PAGE_LETTERS, TEXT_PITCH, Page
from game.view.font import DOWN_ARROW, GOLD, GREY, LEFT_ARROW, RIGHT_ARROW, UP_ARROW, WHITE
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from game.app import App


class Topic:
    """A line that starts with a space is grey. Each pair of lines may have a crate beside it."""

    def __init__(self, heading: str, text: str, first_item: int | None = None) -> None:
        self.heading = heading
        self.text = text
        self.first_item = first_item


_TURNING = f"{UP_ARROW}{DOWN_ARROW}    Drive\n{LEFT_ARROW}{RIGHT_ARROW}    Turn; tap to aim"
_POINTING = "Pad   Point and go\nTap   Turn a little"
_BUTTONS = (
    "\nA     Fire\nB     Lay a mine\nSTART Pause\n\nShells bounce, and\nyour own can kill you."
)
_TOPICS = (
    Topic(
        "Crates",
        "Shield\n takes one hit\nLaser\n follows its line\n"
        "Frag\n A again bursts it\nGatling\n hold A",
        first_item=0,
    ),
    Topic(
        "More crates",
        "Homing missile\n hunts down corridors\nSteered missile\n turn it left, right\n"
        "Death ray\n goes through walls\nMines\n break bricks",
        first_item=4,
    ),
    Topic(
        "Dangers",
        "Sentries\n take three hits\nPits\n stop only tanks\n"
        "Fire\n ends a slow round\nTracks\n give a ghost away",
    ),
    Topic(
        "Arcade score",
        "Each wall before a kill\n multiplies its points\n"
        "So do two with a shell\n and kills in a row\n"
        "Gold tanks and bosses\n need a bank shot\nA seed\n is a run to race",
    ),
)
_LINES = 8
_HEADING_TOP = 12
_TEXT_TOP = 26
_CRATE_LEFT = 139


class HelpPages(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "helppages")
        steering = _POINTING if app.options.steering else _TURNING
        self._topics = (Topic("Controls", steering + _BUTTONS),) + _TOPICS
        tops = range(_TEXT_TOP, _TEXT_TOP + _LINES * TEXT_PITCH, TEXT_PITCH)
        self._heading = app.font.strip(PAGE_LETTERS, PAGE_LEFT, _HEADING_TOP, GOLD)
        self._lines = [app.font.strip(PAGE_LETTERS, PAGE_LEFT, top) for top in tops]
        crates = load_picture(app.pack, "items")
        self._crates = [crates.grid(_CRATE_LEFT, top - 1) for top in tops[::2]]
        for grid in [strip.grid for strip in self._lines + [self._heading]] + self._crates:
            app.layers.append(grid)
        self.show_hint("A: next page   B: back")
        self._show(0)

    def answer_buttons(self) -> None:
        pressed = self.app.buttons.pressed
        if pressed & keys.B:
            self.app.sound.play("back")
            self.app.go_home()
        elif pressed:
            self.app.sound.play("move")
            step = -1 if pressed & (keys.LEFT | keys.UP) else 1
            self._show((self._page + step) % len(self._topics))

    def _show(self, page: int) -> None:
        self._page = page
        topic = self._topics[page]
        self._heading.write(f"{topic.heading:20}{page + 1}/{len(self._topics)}")
        for strip, line in zip(self._lines, topic.text.split("\n")):
            strip.write(line)
            strip.grid.pixel_shader = self.app.font.inks[GREY if line[:1] == " " else WHITE]
        for number, crate in enumerate(self._crates):
            crate.hidden = topic.first_item is None
            crate[0] = (topic.first_item or 0) + number
