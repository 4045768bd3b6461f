"""Records the clips on the upgrades' cards, by playing each script under the game's own rules."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import islice, zip_longest
from typing import NamedTuple

from game.assets import clip_format
from game.modes.arcade.loadout import fit_upgrades
from game.modes.arcade.offers import UPGRADES
from game.modes.mission import ENEMY_TEAM, PLAYER_TEAM
from game.physics.flight import Flight, launch, step
from game.physics.headings import HEADINGS
from game.physics.tilemap import cell_of
from game.physics.tiles import WALL
from game.physics.units import COLUMNS, NEVER, PIXEL, PLACES
from game.rules import events, upgrades
from game.rules.crate import FALLING, LANDED, Crate
from game.rules.level import Level
from game.rules.rng import Rng
from game.rules.tank import Tank
from game.rules.tank_specs import EASY, PLAYER, TankSpec
from game.rules.weapons import ITEMS
from game.rules.world import World
from sim.packing.clip_scripts import script_of
from sim.packing.view import aim, effects, props, reactions, shots, tank_sprite

# The foes drive and shoot like a tank with no upgrades, so that the player can compare.
_FOE = TankSpec("rover", EASY, bounces=1)
_CRATE_PLACE = 2 * COLUMNS + 8
_SEED = 1
_GATLING = next(item for item in ITEMS if item.name == "Gatling")

# These are indexes into clip_format.TINTS.
_PLAIN, _SHIELDED, _ARMOURED, _STUNNED, _BANKS_ONLY, _OWN_SHOT, _HARMLESS_SHOT = range(7)


class Look(NamedTuple):
    image: int
    style: int
    left: int
    top: int


class Effect(NamedTuple):
    tick: int
    first_image: int
    x: int
    y: int


class Sheet(NamedTuple):
    images: int
    side: int


_HIDDEN = Look(clip_format.HIDDEN_IMAGE, 0, 0, 0)


@cache
def pack_clips(count: int, blast: Sheet, spark: Sheet) -> dict[str, bytes]:
    """Returns the clips for this many upgrades, by name. One that comes twice has two."""
    twice = {upgrade.number for upgrade in UPGRADES if upgrade.maximum == 2}
    return {
        f"clips/{upgrade}-{level}": _record(upgrade, level, blast, spark)
        for upgrade in range(count)
        for level in ((1, 2) if upgrade in twice else (1,))
    }


def play_script(upgrade: int, level: int) -> Iterator[World]:
    """Yields the world after each tick. The player's tank has that upgrade alone."""
    script = script_of(upgrade)
    room = Level()
    for place in range(clip_format.ROWS * COLUMNS, PLACES):
        room.terrain[place] = WALL
    room.crate_spots = [cell_of(_CRATE_PLACE)]
    starts = [(x * PIXEL, y * PIXEL, heading) for x, y, heading in script.starts]
    player = Tank(0, PLAYER, PLAYER_TEAM, *starts[0])
    foes = [Tank(number, _FOE, ENEMY_TEAM, *starts[number]) for number in range(1, len(starts))]
    fit_upgrades(player, bytearray(level * (one == upgrade) for one in range(upgrades.COUNT)))
    for foe in foes:
        foe.banks_needed = int(upgrade == upgrades.PURIST)
    crate = Crate(0 if upgrade == upgrades.BOUNTY else NEVER, script.ticks)
    world = World(room, [player, *foes], Rng(_SEED), [crate])
    for tick in range(1, script.ticks + 1):
        commands = [0] * len(starts)
        for move in script.moves:
            if move.tick <= tick < move.tick + move.ticks:
                commands[move.tank] |= move.command
        world.step(commands)
        crate.item = _GATLING
        if tick == script.lands_at:
            player.revive(world, *starts[0])
            world.events.add(events.LANDING, player.x, player.y)
        yield world


def _record(upgrade: int, level: int, blast: Sheet, spark: Sheet) -> bytes:
    clip = bytearray()
    shown: list[Look] = []
    blasts: list[Effect] = []
    sparks: list[Effect] = []
    one_spark = spark._replace(images=effects.SPARK_IMAGES)
    for world in play_script(upgrade, level):
        changes: list[tuple[int, ...]] = []
        for event in world.events.pool[: world.events.count]:
            kind, sound = reactions.EFFECTS[event.kind], reactions.SOUNDS[event.kind]
            if kind == effects.BLAST:
                blasts.append(Effect(world.tick, 0, event.x, event.y))
            elif kind != reactions.NOTHING:
                sparks.append(Effect(world.tick, kind, event.x, event.y))
            if event.kind == events.SHOT and event.tank:
                sound = shots.SHOT_STYLES[event.tank.last_shot.name].sound
            if sound != reactions.NOTHING:
                changes.append((clip_format.SOUND, sound, 0, 0, 0))
        player, *foes = world.tanks
        crate, side = world.crates[0], props.CRATE_SIDE
        layers = (
            [_look(ITEMS.index(crate.item), crate.x, crate.y, side)] * (crate.state == LANDED),
            [_tank(foe, world.tick) for foe in foes],
            [_tank(player, world.tick)],
            [_look(0, crate.x, crate.y - props.CANOPY, side)] * (crate.state == FALLING),
            _effects(blasts, world.tick, blast, effects.BLAST_FRAMES_PER_IMAGE),
            _effects(sparks, world.tick, one_spark, effects.SPARK_FRAMES_PER_IMAGE),
            [*(_aiming_line(world) if upgrade == upgrades.SIGHTS else ()), *_shots(world)],
        )
        looks = [
            look
            for layer, (_, count) in zip(layers, clip_format.SPRITES, strict=True)
            for look in islice([*layer, *[_HIDDEN] * count], count)
        ]
        for sprite, (look, old) in enumerate(zip_longest(looks, shown)):
            if look != old:
                changes.append((sprite, *look))
        shown = looks
        clip += bytes([len(changes)]) + b"".join(map(bytes, changes))
    return bytes(clip)


def _look(image: int, x: int, y: int, side: int, tint: int = _PLAIN, turn: int = 0) -> Look:
    """Centres a picture that is `side` pixels wide on a position."""
    left, top = (round(at / PIXEL - side / 2) + clip_format.MARGIN for at in (x, y))
    return Look(image, tint << clip_format.TINT_SHIFT | turn, left, top)


def _tank(tank: Tank, tick: int) -> Look:
    if not tank.alive:
        return _look(tank_sprite.WRECK_IMAGE, tank.x, tank.y, tank_sprite.TANK_SIDE)
    # The sheet's tanks point up and a little to the right. Flips come before a transposition.
    angle = math.tau * tank.heading / HEADINGS
    right, up = math.sin(angle), math.cos(angle)
    if abs(right) > abs(up):
        turn = clip_format.TRANSPOSE | clip_format.FLIP_X * (up > 0)
        turn |= clip_format.FLIP_Y * (right > 0)
    else:
        turn = clip_format.FLIP_X * (right < 0) | clip_format.FLIP_Y * (up < 0)
    less, more = sorted((abs(right), abs(up)))
    image = round(math.atan2(less, more) / math.tau * tank_sprite.POSES)
    tints = (
        (tick < tank.stunned_until and tick & tank_sprite.BLINK, _STUNNED),
        (tank.shield, _SHIELDED),
        (tank.armour, _ARMOURED),
        (tank.banks_needed, _BANKS_ONLY),
    )
    tint = next((tint for applies, tint in tints if applies), _PLAIN)
    return _look(image, tank.x, tank.y, tank_sprite.TANK_SIDE, tint, turn)


def _effects(begun: list[Effect], tick: int, sheet: Sheet, ticks_per_image: int) -> Iterator[Look]:
    for effect in begun:
        if (image := (tick - effect.tick) // ticks_per_image) < sheet.images:
            yield _look(effect.first_image + image, effect.x, effect.y, sheet.side)


def _shots(world: World) -> Iterator[Look]:
    player = world.tanks[0]
    for shell in world.shells.pool:
        if shell.flying:
            own = _HARMLESS_SHOT if shell.shot.spares_owner else _OWN_SHOT
            tint = own if shell.owner is player else _PLAIN
            shape = shots.SHOT_STYLES[shell.shot.name].shape
            yield _look(shape.image, shell.x, shell.y, shape.side, tint)


def _aiming_line(world: World) -> Iterator[Look]:
    player = world.tanks[0]
    flight = Flight()
    launch(flight, player.x, player.y, player.heading, player.spec.shot.speed)
    for _ in range(aim.LINE_DOTS):
        for _ in range(aim.AIM_GAP // player.spec.shot.speed):
            step(flight, world.tiles)
        yield _look(aim.LINE_SHAPE.image, flight.x, flight.y, aim.LINE_SHAPE.side)
