"""What a round should look like, composed afresh from the world and the art's text alone.

It shares no code with the view. Its cells and colours are those of docs/art.md.
"""

import math
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from game.modes import counters
from game.physics.flight import Flight, launch, step
from game.physics.headings import across, down
from game.physics.tilemap import STRIDE
from game.physics.tiles import BRICK, PIT, SPECIAL, WALL
from game.physics.units import COLUMNS, PIXEL, ROWS
from game.rules import ground
from game.rules.crate import FALLING, LANDED
from game.rules.tank_specs import RECOVERING, TELEGRAPHING
from game.rules.weapons import ITEMS
from tests.view.pixels import as_shown, cell, colour_of, side_by_side

HUD_HEIGHT = 16
ITEM_CELLS = {item.name: number for number, item in enumerate(ITEMS)}
# Each one's cell of dots.txt, and its size.
DOTS = {
    "shell": (0, 3), "rocket": (1, 3), "laser": (2, 2), "frag": (3, 4), "orb": (3, 4),
    "bullet": (4, 2), "echo": (4, 2), "homing": (5, 3), "steered": (6, 3), "ray": (7, 4),
    "fragment": (8, 2), "line": (9, 2), "warning": (10, 2), "sight": (11, 1),
    "trail": (12, 3), "bounce": (13, 4),
}  # fmt: skip
FEATURES = {
    ground.RUBBLE: 20, ground.MINE: 25, ground.LIT_MINE: 26, ground.TARGET: 27,
    ground.CRATE_SPOT: 28, ground.WARNING: 29, ground.FIRE: 30, ground.SCORCH: 31,
}  # fmt: skip
ICONS = {
    counters.LIVES: 11, counters.TARGETS: 12, counters.ENEMIES: 13,
    counters.SHELLS: 18, counters.SECONDS: 25,
    **{counters.POINTS + number: 14 + number for number in range(4)},
}  # fmt: skip
WHITE, PINK, CYAN, GOLD = (255, 255, 255), (255, 64, 240), (64, 232, 255), (255, 208, 40)
NIGHT, HOSTILE, STEEL = (16, 18, 28), (255, 88, 56), (136, 144, 160)


def box_round(x, y, width, height):
    """On the screen, centred on a position in the arena."""
    left = math.floor(x / PIXEL - width / 2 + 0.5)
    top = math.floor(y / PIXEL - height / 2 + 0.5) + HUD_HEIGHT
    return left, top, left + width, top + height


def arena(match, line, marked=False, tracks=None):
    """The whole screen, with the HUD left black. `tracks` are cells of the theme by tile."""
    world = match.world
    features = bytes(world.ground.features)
    picture = _floor(match.theme, _shown_tiles(world), features, tuple((tracks or {}).items()))
    picture = picture.copy()
    for sprite, x, y in [*_drawables(match, marked), *_dots(match), *line]:
        picture.paste(sprite, box_round(x, y, *sprite.size), sprite)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, HUD_HEIGHT, 159, 127), outline=colour_of(f"themes/{match.theme}", 4))
    pen.rectangle((0, 0, 159, HUD_HEIGHT - 1), fill="black")
    return as_shown(picture)


def is_unseen(tank, tick):
    fired_at = max(0, tank.ready_at - tank.spec.reload)
    return tank.spec.hidden and tank.alive and tick > fired_at + 40 and tick >= tank.stunned_until


def aiming_line(match, always):
    """Its dots, found by flying the shot one step at a time."""
    world = match.world
    lasers = [
        tank for tank in world.tanks if tank.alive and tank.weapon and tank.weapon.has_laser_sight
    ]
    alone = match.humans if always and len(match.humans) == 1 else []
    for tank in (lasers or [tank for tank in alone if tank.alive])[-1:]:
        shot = tank.weapon.shot if tank.weapon else tank.spec.shot
        flight = Flight()
        gain = tank.upgrades.gain if tank.upgrades else 0
        launch(flight, tank.x, tank.y, tank.heading, shot.speed)
        # The flight may turn mirrors, so it has a map of its own.
        tiles = bytearray(world.tiles)
        for _ in range(7):
            for _ in range((18 if lasers else 12) * PIXEL // shot.speed):
                step(flight, tiles, gain)
            if flight.bounces <= (shot if tank.weapon else tank.spec).bounces:
                yield dot("line" if match.humans == [tank] else "warning"), flight.x, flight.y


@cache
def dot(name, recoloured=()):
    number, side = DOTS[name]
    return cell("dots", number, recoloured=recoloured).crop((0, 0, side, side))


def hud_parts(match):
    """Runs of icons, each of which must be somewhere in the HUD."""
    for counter in match.counters:
        yield _counter(counter.kind, counter.value, counter.digits)
    for tank in match.humans if match.allies else match.humans[:1]:
        weapon = tank.weapon and tank.weapon.name
        if tank.alive or not match.allies:
            yield _pips(tank.shells, tank.spec.shells)
        if match.allies:
            item = weapon or (tank.shield and "Shield") or (tank.mines and "Mines")
            yield _rack(item, False, 0).crop((0, 0, 8, 7))
        else:
            yield _rack(weapon, tank.shield, tank.mines)


def _shown_tiles(world):
    """A special tile shows unless a mine, a crate's spot or fire is on it."""
    tiles = bytearray(world.tiles)
    for at, special in enumerate(world.specials or b""):
        is_covered = world.ground.features[at] > ground.SCORCH
        if special >= SPECIAL and not is_covered:
            tiles[at] = special
    return bytes(tiles)


@lru_cache(maxsize=4)
def _floor(theme, tiles, features, tracks):
    floor_colour = colour_of(f"themes/{theme}", 0)
    picture = Image.new("RGB", (160, 128))
    for row in range(ROWS):
        for column in range(COLUMNS):
            at = row * STRIDE + column
            if tiles[at] >= SPECIAL and at not in dict(tracks):
                tile = cell("tiles", tiles[at] // SPECIAL, True, ((0, floor_colour),))
            else:
                look = dict(tracks).get(at) or _look(tiles, features, at)
                tile = cell(f"themes/{theme}", look, True)
            picture.paste(tile, (8 * column, 8 * row + HUD_HEIGHT))
    return picture


def _look(tiles, features, at):
    above = tiles[at - STRIDE]
    if tiles[at] == WALL:
        beside = (above, tiles[at + 1], tiles[at + STRIDE], tiles[at - 1])
        return sum(1 << side for side, tile in enumerate(beside) if tile == WALL)
    if tiles[at]:
        return {BRICK: 19, PIT: 21 if above == PIT else 22}[tiles[at]]
    return FEATURES.get(features[at]) or (18 if above == WALL else 16 + (at * at % 37 < 5))


def _drawables(match, marked):
    """Lowest first."""
    world = match.world
    for crate in world.crates:
        if crate.state == LANDED:
            yield cell("items", ITEM_CELLS[crate.item.name]), crate.x, crate.y
    for tank in world.tanks:
        if tank is match.boss:
            yield _boss(_sheet(match, tank), tank, world.tick), tank.x, tank.y
            for bomb in tank.bombs:
                if bomb.lands_at and tank.alive:
                    yield _ring(bomb.lands_at - world.tick <= 40), bomb.x, bomb.y
        elif not is_unseen(tank, world.tick):
            outline = _outline(tank, world.tick, marked and tank in match.humans)
            pose = (tank.heading + 2) // 4 % 32 if tank.alive else None
            yield _tank(_sheet(match, tank), pose, outline), tank.x, tank.y
    for sentry in world.sentries:
        if sentry.in_play:
            yield cell("sentry", 3 - sentry.hits_left), sentry.x, sentry.y
    for crate in world.crates:
        if crate.state == FALLING:
            yield cell("parachute", 0), crate.x, crate.y - 3 * PIXEL


def _sheet(match, tank):
    return ("bosses/" if tank is match.boss else "tanks/") + tank.spec.name


def _boss(sheet, boss, tick):
    number = _boss_image(boss, tick)
    if number or boss.state != RECOVERING:
        return cell(sheet, number)
    return cell(sheet, 0).point([level // 2 for level in range(256)] * 3 + list(range(256)))


@cache
def _ring(bold):
    ring = Image.new("RGBA", (24, 24))
    for number in range(9):
        ring.paste(cell("bomb", 9 * bold + number), (number % 3 * 8, number // 3 * 8))
    return ring


def _boss_image(boss, tick):
    if not boss.alive:
        return 3
    if tick < boss.flinches_until and (tick - boss.wounded_at) % 25 < 4:
        return 2
    return int(boss.state == TELEGRAPHING)


def _outline(tank, tick, marked):
    if tick & 4 and (tank.charged_at or tick < tank.stunned_until):
        return PINK if tank.charged_at else CYAN
    if tank.shield or marked:
        return WHITE
    return GOLD if tank.banks_needed else STEEL if tank.armour else None


@cache
def _tank(sheet, pose, outline):
    """A pose is a 32nd of a turn. A mirror makes a cell point as far to the left of upright."""
    recoloured = ((1, outline),) if outline else ()
    if pose is None:
        return cell(sheet, 5, recoloured=recoloured)
    quarters, rest = divmod(pose + 3, 8)
    picture = cell(sheet, abs(rest - 3), recoloured=recoloured)
    if rest < 3:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return picture.rotate(-90 * quarters)


def shot(match, shell):
    owner = shell.owner
    is_yours = match.humans == [owner]
    rim = colour_of(_sheet(match, owner), 2) if is_yours or len(match.humans) != 1 else HOSTILE
    is_safe = is_yours and shell.shot.spares_owner
    return dot(shell.shot.name, ((1, rim if is_safe else WHITE), (2, rim)))


def _dots(match):
    for shell in match.world.shells.pool:
        if shell.flying:
            yield shot(match, shell), shell.x, shell.y
    for tank in match.humans:
        if tank.alive:
            reach = 13 * PIXEL
            yield (
                dot("sight"),
                tank.x + across(tank.heading, reach),
                tank.y + down(tank.heading, reach),
            )


@cache
def _counter(kind, value, digits):
    number = str(min(value, 10**digits - 1))
    if kind == counters.BOSS_HEALTH:
        cells = [20] + [24 - max(0, min(value - 2 * place, 2)) for place in range(4)]
    elif kind == counters.SCORE:
        cells = [1 + int(digit) for digit in number.zfill(digits)]
    else:
        cells = [ICONS[kind], *(1 + int(digit) for digit in number), *[0] * (digits - len(number))]
    return as_shown(side_by_side([cell("hud", number, True) for number in cells]))


@cache
def _pips(loaded, most):
    return as_shown(side_by_side([cell("pips", 1 + (pip >= loaded), True) for pip in range(most)]))


@cache
def _rack(weapon, shield, mines):
    blank = Image.new("RGBA", (8, 7), NIGHT)
    icons = [
        cell("items", ITEM_CELLS[name], True, ((0, NIGHT),)).crop((1, 1, 9, 8)) if name else blank
        for name in (weapon, shield and "Shield", mines and "Mines")
    ]
    count = cell("font", 16 + mines if mines else 0, True, ((0, NIGHT), (1, WHITE)))
    return as_shown(side_by_side([*icons, count.crop((0, 0, 6, 7))]))
