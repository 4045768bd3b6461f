"""The ways into the scenes, and what is done to them between frames.

A function here imports only modules that the game's own functions do, so the chunks stay the same.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident, routes
from game.rules.triggers import equip
from game.rules.weapons import ITEMS

if TYPE_CHECKING:
    from game.app import App
    from game.modes.match import Match
    from game.screens.screen import Route, Screen

_LIVES = 3
_REARM_FRAMES = 90
_EARLY_FIRE_TICK = 240
_FRAMES_A_WOUND = 120


def mission(number: int) -> Route[()]:
    return lambda app: routes.play_mission(app, number, _LIVES, 0)


def trick(number: int) -> Route[()]:
    def route(app: App) -> Screen:
        app.loader.require(resident.play, resident.trick)
        from game.screens.tricks import play_trick

        return play_trick(app, number)

    return route


def party() -> Route[()]:
    def route(app: App) -> Screen:
        app.loader.require(resident.play, resident.duel)
        from game.screens.duel import play_party

        return play_party(app)

    return route


def arena(seed: int, number: int, levels: bytes) -> Route[()]:
    def route(app: App) -> None:
        app.loader.require(resident.play, resident.arcade)
        from game.modes.arcade.run import Run

        run = Run(seed)
        run.is_resumable = False
        run.arena = number
        run.levels[:] = levels
        app.go(routes.play_arena, run)

    return route


def leave_alone(match: Match, frame: int) -> None:
    pass


def protect(match: Match, frame: int) -> None:
    """The player cannot die, and a boss goes through its phases before it can."""
    match.world.tanks[0].immortal = True
    boss = match.boss
    if boss and boss.alive:
        boss.health = max(1, boss.plan.health - frame // _FRAMES_A_WOUND)


def arsenal(match: Match, frame: int) -> None:
    """Hands the tanks each thing that a crate can hold in turn, and brings the fire early."""
    protect(match, frame)
    world = match.world
    if frame % _REARM_FRAMES == 0:
        turn = frame // _REARM_FRAMES
        for tank in world.tanks:
            if not (tank.number and tank.weapon):
                equip(tank, ITEMS[(turn + 2 * tank.number) % len(ITEMS)])
    if world.fire and world.fire.starts_at > _EARLY_FIRE_TICK:
        world.fire.starts_at = _EARLY_FIRE_TICK
