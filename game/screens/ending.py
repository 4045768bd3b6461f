"""The scenes that end a run, a campaign or a party. Each fills the top of its page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import fill_region
from displayio import Bitmap, Group

from game.physics.units import COLUMNS, ROWS
from game.screens.best_shot import USUAL_ENDS, show_best_shot
from game.screens.page import Page
from game.ui.animation import Actor, Animation
from game.ui.backdrop import show_backdrop
from game.view.font import GOLD, GREY, LETTER_WIDTH, NIGHT, WHITE
from game.view.geometry import WIDTH
from game.view.pictures import Picture, load_picture, palette_of

if TYPE_CHECKING:
    from game.app import App
    from game.modes.highlights import Highlights

# The page's own text starts here, under the scene.
TEXT_TOP = 62
_HEADING_SCALE = 2
_HEADING_TOP = 2
_SIGN_SCALE = 2
_SIGN_LEFT = 116
_SIGN_TOP = 23
_POST_HEIGHT = 6
_POST_WIDTH = 2
_POST_INSET = 6
_TICKS_PER_LIGHT = 12


class Ending:
    """`actors` has an animation, x, y and a head start in ticks for each thing that moves.

    The handheld's lights show the colours in `lights` in turn.
    """

    def __init__(
        self,
        backdrop: str,
        heading: str,
        ink: int,
        sprites: str,
        lights: tuple[int, ...],
        actors: tuple[tuple[Animation, int, int, int], ...],
    ) -> None:
        self.heading = heading
        self.ink = ink
        self.backdrop = backdrop
        self.sprites = sprites
        self.lights = lights
        self.actors = actors


_SMOKE = Animation(1, 4, 14, drift=(2, -4))
_WHITE_FLAG = Animation(5, 2, 25)
_RAIN = Animation(7, 4, 6, drift=(-2, 7))
LOST = Ending(
    "endings/lost",
    "Game over",
    WHITE,
    sprites="endings/lost_sprites",
    lights=(0,),
    actors=(
        (_WHITE_FLAG, -3, 10, 0),
        (_SMOKE, 20, 14, 1),
        (_SMOKE, 24, 15, 31),
        (_RAIN, 60, 19, 2),
        (_RAIN, 80, 20, 15),
        (_RAIN, 104, 19, 10),
    ),
)

_GOLD_FIREWORK = Animation(1, 5, 8, blank_steps=2)
_BLUE_FIREWORK = Animation(6, 5, 8, blank_steps=3)
WON = Ending(
    "endings/won",
    "You win!",
    GOLD,
    sprites="endings/won_sprites",
    lights=(GOLD, 0x22D8F8),
    actors=(
        (_GOLD_FIREWORK, 40, 1, 24),
        (_BLUE_FIREWORK, 56, 20, 18),
        (_GOLD_FIREWORK, 76, 22, 4),
        (_BLUE_FIREWORK, 96, 19, 46),
        (Animation(11, 2, 9, blank_steps=5), 8, -1, 1),
    ),
)

CONFETTI = Animation(3, 4, 12, drift=(1, 7))
CHAMPION = Ending(
    "endings/champion",
    "Champion!",
    GOLD,
    sprites="endings/champion_sprites",
    lights=(GOLD, 0xF03838, WHITE, 0x58E060),
    actors=(
        (Animation(1, 2, 15), -6, 5, 0),
        (Animation(7, 2, 9, blank_steps=6), 20, 6, 1),
        (CONFETTI, 32, -4, 26),
        (CONFETTI, 56, 16, 4),
        (CONFETTI, 76, 14, 31),
        (CONFETTI, 95, 17, 21),
    ),
)


class EndingPage(Page):
    """The caller adds the figures and the choices, from `TEXT_TOP` down."""

    def __init__(
        self, app: App, ending: Ending, highlights: Highlights, ends: tuple[int, int] = USUAL_ENDS
    ) -> None:
        """`ends` are the colours of the best shot's victim and shooter."""
        super().__init__(app, "result", theme="")
        self.lock_input()
        self._lights = ending.lights
        show_backdrop(app, ending.backdrop)
        if highlights.best_kills:
            _show_sign_posts(app)
            show_best_shot(app, highlights, _SIGN_LEFT, _SIGN_TOP, _SIGN_SCALE, ends)
        _show_heading(app, ending.heading, ending.ink)
        sheet = load_picture(app.pack, ending.sprites)
        self._actors = [Actor(sheet, *actor) for actor in ending.actors]
        for actor in self._actors:
            app.layers.append(actor.grid)

    def animate(self) -> None:
        for actor in self._actors:
            actor.tick()
        if self.ticks_shown % _TICKS_PER_LIGHT == 0 and not self.app.is_asleep:
            turn = self.ticks_shown // _TICKS_PER_LIGHT % len(self._lights)
            self.app.handheld.lights.fill(self._lights[turn])


def _show_heading(app: App, heading: str, ink: int) -> None:
    """The heading lies on the sky, so it has a clear background and a shadow."""
    left = WIDTH - _HEADING_SCALE * LETTER_WIDTH * len(heading) - 1
    for offset, colour in ((1, NIGHT), (0, ink)):
        line = app.font.line(heading, 0, 0)
        palette = line.pixel_shader = palette_of((0, colour))
        palette.make_transparent(0)
        large = Group(scale=_HEADING_SCALE, x=left + offset, y=_HEADING_TOP + offset)
        large.append(line)
        app.layers.append(large)


def _show_sign_posts(app: App) -> None:
    width = _SIGN_SCALE * COLUMNS
    posts = Bitmap(width, _POST_HEIGHT, 2)
    for left in (_POST_INSET, width - _POST_INSET - _POST_WIDTH):
        fill_region(posts, left, 0, left + _POST_WIDTH, _POST_HEIGHT, 1)
    palette = palette_of((0, GREY))
    palette.make_transparent(0)
    top = _SIGN_TOP + _SIGN_SCALE * ROWS
    app.layers.append(Picture(posts, palette, width, _POST_HEIGHT).grid(_SIGN_LEFT, top))
