"""The controls, the crates, the dangers, the arcade's score, the medals and playing together."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.assets import cues
from game.physics.tiles import picture_of
from game.rules.marks import MARKS
from game.screens.page import PAGE_LEFT, PAGE_LETTERS, TEXT_PITCH, Page
from game.view.floor import FIRE_LOOK, PIT_EDGE_LOOK, TARGET_LOOK, WARNING_LOOK
from game.view.font import (
    DOWN_ARROW,
    GOLD,
    GREY,
    LEFT_ARROW,
    LETTER_HEIGHT,
    RIGHT_ARROW,
    UP_ARROW,
    WHITE,
)
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.app import App


class Topic:
    """A topic is one page of help. A line of its text that starts with a space is grey.

    `pictures` names a sheet and an image to put beside each pair of lines.
    """

    def __init__(self, heading: str, text: str, pictures: Sequence[tuple[str, int]] = ()) -> None:
        self.heading = heading
        self.text = text
        self.pictures = pictures


_TURNING = f"{UP_ARROW}{DOWN_ARROW}    Drive\n{LEFT_ARROW}{RIGHT_ARROW}    Turn; tap to aim"
_POINTING = "Pad   Point and go\nTap   Turn a little"
_BUTTONS = (
    "\nA     Fire\nB     Lay a mine\nSTART Pause\n\nShells bounce, and\nyour own can kill you."
)
_THEME = "themes/dunes"
_TRAIL_DOT = 13
_TOPICS = (
    Topic(
        "Crates",
        "Shield\n takes one hit\nLaser\n follows its line\n"
        "Frag\n A again bursts it\nGatling\n hold A",
        [("items", image) for image in range(4)],
    ),
    Topic(
        "More crates",
        "Homing missile\n finds its own way\nSteered missile\n left, right turn it\n"
        "Death ray\n goes through walls\nMines\n break bricks",
        [("items", image) for image in range(4, 8)],
    ),
    Topic(
        "Dangers",
        "Sentries\n take three hits\nPits\n stop only tanks\n"
        "Fire\n ends a slow round\nGhosts\n leave only tracks",
        [("sentry", 0), (_THEME, PIT_EDGE_LOOK), (_THEME, FIRE_LOOK), ("tanks/ghost", 0)],
    ),
    Topic(
        "Colours",
        "A white centre\n can kill you\nOrange stripes\n danger is coming\n"
        "A gold bullseye\n shoot it\nGrey dots\n are only a line",
        [("sentry", 0), (_THEME, WARNING_LOOK), (_THEME, TARGET_LOOK), ("dots", _TRAIL_DOT)],
    ),
    Topic(
        "Arcade score",
        "Each wall before a kill\n multiplies its points\n"
        "Doubles and streaks\n multiply them again\n"
        "Bosses, and gold rims\n need a bank shot\nShare a run's seed\n to race a friend",
    ),
    Topic(
        "Campaign medals",
        "No loss\n lose no life\nQuick\n beat the time shown\n"
        "Banked\n bounce every kill\nReplay any mission\n to win the rest",
        [("medals", image) for image in range(1, 4)],
    ),
    Topic(
        "Together",
        "Party\n is for two to four\nTwo can also share\n the campaign or levels\n"
        "Your partner's shots\n only spin you round\nTap fire when wrecked\n to come back sooner",
    ),
)
_LINES = 8
_HEADING_TOP = 12
_TEXT_TOP = 26
_PICTURE_MIDDLE = 143


def _tile_topics() -> list[Topic]:
    """Returns the pages for the marks that have a hint."""
    marks = [mark for mark in MARKS if mark.hint]
    per_page = _LINES // 2
    pages = [marks[first : first + per_page] for first in range(0, len(marks), per_page)]
    return [
        Topic(
            "Tiles",
            "\n".join([f"{mark.name}\n {mark.hint}" for mark in page] + [""] * _LINES),
            [("tiles", picture_of(mark.tile)) for mark in page],
        )
        for page in pages
    ]


class HelpPages(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "helppages")
        steering = _POINTING if app.options.steering else _TURNING
        self._topics = (Topic("Controls", steering + _BUTTONS),) + _TOPICS + tuple(_tile_topics())
        tops = range(_TEXT_TOP, _TEXT_TOP + _LINES * TEXT_PITCH, TEXT_PITCH)
        self._heading = app.font.strip(PAGE_LETTERS, PAGE_LEFT, _HEADING_TOP, GOLD)
        self._lines = [app.font.strip(PAGE_LETTERS, PAGE_LEFT, top) for top in tops]
        self._pictures = Group()
        for strip in self._lines + [self._heading]:
            app.layers.append(strip.grid)
        app.layers.append(self._pictures)
        self.show_hint("A: next page   B: back")
        self._show(0)

    def answer_buttons(self) -> None:
        pressed = self.app.buttons.pressed
        if pressed & keys.B:
            self.app.sound.play(cues.BACK)
            self.app.go_home()
        elif pressed:
            self.app.sound.play(cues.MOVE)
            step = -1 if pressed & (keys.LEFT | keys.UP) else 1
            self._show((self._page + step) % len(self._topics))

    def _show(self, page: int) -> None:
        self._page = page
        topic = self._topics[page]
        number = f"{page + 1}/{len(self._topics)}"
        gap = PAGE_LETTERS - len(topic.heading) - len(number)
        self._heading.write(topic.heading + " " * gap + number)
        while len(self._pictures):
            self._pictures.pop()
        for strip, line in zip(self._lines, topic.text.split("\n")):
            strip.write(line)
            strip.grid.pixel_shader = self.app.font.inks[GREY if line[:1] == " " else WHITE]
            # CircuitPython 9.2 mixes no sound while it draws, so the page is drawn line by line.
            if self.ticks_shown:
                self.app.handheld.display.refresh()
        sheets = {name: load_picture(self.app.pack, name) for name in dict(topic.pictures)}
        for strip, (name, image) in zip(self._lines[::2], topic.pictures):
            sheet = sheets[name]
            left = _PICTURE_MIDDLE - sheet.image_width // 2
            top = strip.grid.y + (LETTER_HEIGHT - sheet.image_height) // 2
            self._pictures.append(sheet.grid(left, top, image=image))
