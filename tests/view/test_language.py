"""What is yours, what kills you and what is only a line look different to every kind of eye.

These tests measure the reference's pictures, which test_every_frame.py holds the screen to.
"""

from functools import cache
from itertools import product

import pytest
from coloraide import Color

from game.rules.level import THEMES
from game.rules.tank_specs import LEVEL_SPECS
from tests.view.pixels import cell, colour_of
from tests.view.reference import HOSTILE, WHITE, dot

VISIONS = ("typical", "protan", "deutan", "tritan")
# These are CIEDE2000 differences, of which about 2 can just be seen side by side.
APART = 15
STANDS_OUT = 20

CYAN = colour_of("tanks/blue", 2)
SHOTS = ("shell", "rocket", "laser", "orb", "bullet", "homing", "steered", "ray", "fragment")
THEIRS = {"their " + name: dot(name, ((1, WHITE), (2, HOSTILE))) for name in SHOTS}
YOUR_SHELL = {"your shell": dot("shell", ((1, WHITE), (2, CYAN)))}
ECHO = {"echo": dot("echo", ((1, CYAN), (2, CYAN)))}
LINES = {name: dot(name) for name in ("line", "trail", "bounce")}
SAWS = {f"saw {number}": cell("sentry", number) for number in range(3)}
MINE, LIT_MINE, TARGET, STRIPES, FIRE = 25, 26, 27, 29, 30
# Outlines and shadows are darker than this, and are no part of a thing's colour.
_MIN_LEVEL = 64


@cache
def seen(rgbs, vision):
    """Returns the blend of some pixels, which is all that the eye gets of so small a thing."""
    blend = Color.average([Color("srgb", [part / 255 for part in rgb]) for rgb in rgbs])
    return blend if vision == "typical" else blend.filter(vision).fit("srgb")


def pixels(picture):
    colours = picture.getcolors()
    return tuple(
        rgba[:3] for count, rgba in colours if rgba[3] and max(rgba[:3]) >= _MIN_LEVEL
        for _ in range(count)
    )  # fmt: skip


def too_alike(ones, others, vision, least=APART):
    differences = {
        (one, other): seen(pixels(ones[one]), vision).delta_e(
            seen(pixels(others[other]), vision), method="2000"
        )
        for one, other in product(ones, others)
    }
    return {pair: round(value) for pair, value in differences.items() if value < least}


def tiles(theme, **looks):
    return {name: cell(f"themes/{theme}", look) for name, look in looks.items()}


@pytest.mark.parametrize("vision", VISIONS)
def test_their_shots_and_yours_and_mere_lines_differ(vision):
    assert too_alike(THEIRS, YOUR_SHELL | ECHO, vision) == {}
    assert too_alike(THEIRS | YOUR_SHELL | ECHO, LINES, vision) == {}


@pytest.mark.parametrize("vision", VISIONS)
def test_your_tank_differs_from_every_enemy(vision):
    names = [spec.name for spec in LEVEL_SPECS if spec.name != "blue"] + ["red", "gold", "violet"]
    enemies = {name: cell("tanks/" + name, 0) for name in names}
    assert too_alike({"you": cell("tanks/blue", 0)}, enemies, vision, least=10) == {}


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", THEMES)
def test_a_target_differs_from_what_kills(theme, vision):
    dangers = SAWS | tiles(theme, mine=MINE)
    assert too_alike(tiles(theme, target=TARGET), dangers, vision) == {}


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", THEMES)
def test_everything_stands_out_from_the_floor(theme, vision):
    floor = seen((colour_of(f"themes/{theme}", 0),), vision)
    things = THEIRS | YOUR_SHELL | ECHO | LINES | SAWS | {"warning": dot("warning")}
    things |= tiles(theme, mine=MINE, target=TARGET, stripes=STRIPES, fire=FIRE)
    faint = [
        name
        for name, picture in things.items()
        if seen(pixels(picture), vision).delta_e(floor, method="2000") < STANDS_OUT
    ]
    assert not faint


@pytest.mark.parametrize("theme", THEMES)
def test_a_white_core_marks_what_kills_and_nothing_else(theme):
    def has_white(picture):
        return any(min(rgb) >= 0xF0 for rgb in pixels(picture))

    lethal = THEIRS | YOUR_SHELL | SAWS | tiles(theme, mine=MINE, lit=LIT_MINE, fire=FIRE)
    safe = ECHO | LINES | tiles(theme, target=TARGET, stripes=STRIPES)
    safe |= {name: dot(name) for name in ("sight", "warning")}
    assert [name for name, one in (lethal | safe).items() if has_white(one)] == list(lethal)


def test_the_simulated_eyes_do_confuse_red_with_green():
    red, green = ((200, 90, 60),), ((110, 140, 50),)
    assert seen(red, "typical").delta_e(seen(green, "typical"), method="2000") > APART
    assert seen(red, "deutan").delta_e(seen(green, "deutan"), method="2000") < APART
