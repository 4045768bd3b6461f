"""The state of a running game as JSON lines, whose fields docs/trace.md promises."""

import json
from typing import Any

from game.modes.arcade.offers import UPGRADES
from game.modes.arcade.run import Run, last_played
from game.physics.bodies import Body
from game.physics.headings import HEADINGS
from game.physics.tilemap import cell_of, tile_in
from game.physics.units import PIXEL, PLACES, TILE_SHIFT
from game.rules import events
from game.rules.crate import AWAY, FALLING, Crate
from game.rules.marks import level_text, mark_of_tile
from game.rules.sentry import Sentry
from game.rules.shell import SHELL_RADIUS, Shell
from game.rules.tank import Tank
from game.rules.weapons import SHELL
from game.rules.world import World
from game.view.geometry import HUD_HEIGHT

EVENT_NAMES = {
    kind: name.lower()
    for name, kind in vars(events).items()
    if name.isupper() and type(kind) is int and name[0] != "_"
} | {events.REFLECT: "bounce"}
Json = dict[str, Any]


def events_of(world: World) -> list[events.Event]:
    """Returns the events of the last tick. The next tick overwrites them."""
    return world.events.pool[: world.events.count]


def match_of(app: Any) -> Any:
    """Returns the match being played, or None in a menu."""
    return getattr(getattr(app, "screen", None), "match", None)


def hit_circles(app: Any) -> list[tuple[float, float, float]]:
    """Returns the x, y and radius of each hit circle, in screen pixels."""
    match = match_of(app)
    if not match:
        return []
    circles = [(one.x, one.y, one.radius) for one in match.world.entities.values() if one.in_play]
    circles += [(one.x, one.y, SHELL_RADIUS) for one in match.world.shells.pool if one.flying]
    return [(x / PIXEL, y / PIXEL + HUD_HEIGHT, radius / PIXEL) for x, y, radius in circles]


class Tracer:
    def __init__(self) -> None:
        self._tiles = b""
        self._seen: tuple[World | None, int] = (None, 0)

    def line(self, tick: int, app: Any) -> str:
        match = match_of(app)
        state: Json = {"tick": tick, "round": match.round if match else 0}
        if app is not None:
            state["screen"] = app.screen.name
            if app.screen.run:
                state |= run_fields(app.screen.run, match)
        if match:
            state |= self._world(match.world)
        else:
            state |= {"tanks": [], "shells": [], "sentries": [], "crates": [], "events": []}
        return json.dumps(state)

    def _world(self, world: World) -> Json:
        state: Json = {}
        if world.tiles != self._tiles or world is not self._seen[0]:
            self._tiles = bytes(world.tiles)
            state["map"] = _map(world)
        # A world that stands still keeps its last events, which must not be reported twice.
        moved = self._seen != (world, world.tick)
        self._seen = (world, world.tick)
        return state | {
            "world_tick": world.tick,
            "tanks": [_tank(tank) for tank in world.tanks],
            "shells": [_shell(shell) for shell in world.shells.pool if shell.flying],
            "sentries": [_sentry(sentry) for sentry in world.sentries if sentry.in_play],
            "crates": [_crate(crate) for crate in world.crates if crate.state != AWAY],
            "events": [_event(event) for event in events_of(world)] if moved else [],
        }


def _map(world: World) -> list[str]:
    tiles = [tile_in(world.tiles, world.specials, cell_of(place)) for place in range(PLACES)]
    return level_text(bytes(map(mark_of_tile, tiles)), {}).splitlines()


def run_fields(run: Run, arena: Any) -> Json:
    """Between arenas, the round is the one that was last played."""
    return {
        "round": arena.number if arena else last_played(run),
        "score": arena.scoring.total.value if arena else run.score,
        "lives": arena.lives.value if arena else run.lives,
        "upgrades": upgrades_of(run),
    }


def upgrades_of(run: Run) -> list[str]:
    """Returns each upgrade's name, as often as it was taken."""
    return [one.name for one in UPGRADES for _ in range(run.levels[one.number])]


def _position(thing: Body | Shell | events.Event) -> Json:
    return {"x": thing.x / PIXEL, "y": thing.y / PIXEL}


def _tank(tank: Tank) -> Json:
    return {
        "id": tank.number,
        **_position(tank),
        "radius": tank.radius // PIXEL,
        "heading": tank.heading % HEADINGS * 360 / HEADINGS,
        "alive": tank.alive,
        "shield": tank.shield,
        "weapon": (tank.weapon and tank.weapon.shot or SHELL).name,
    }


def _shell(shell: Shell) -> Json:
    return {
        "id": shell.serial,
        "kind": shell.shot.name,
        "owner": shell.owner.number,
        **_position(shell),
        "vx": shell.vx * shell.shot.steps_per_tick / PIXEL,
        "vy": shell.vy * shell.shot.steps_per_tick / PIXEL,
    }


def _sentry(sentry: Sentry) -> Json:
    tile = {"col": sentry.x >> TILE_SHIFT, "row": sentry.y >> TILE_SHIFT}
    return {**tile, "direction": sentry.direction, **_position(sentry)}


def _crate(crate: Crate) -> Json:
    return {**_position(crate), "item": crate.item.name, "falling": crate.state == FALLING}


def _event(event: events.Event) -> Json:
    fields: Json = {"type": EVENT_NAMES[event.kind], **_position(event)}
    tank = event.tank
    if event.kind == events.REFLECT:
        fields["mirror"] = True
    if tank and event.kind == events.KILL:
        by = tank.death.by.number if tank.death.by else None
        fields |= {
            "victim": tank.number,
            "by": by,
            "bounces": event.bounces,
            "with": tank.death.cause,
        }
    elif tank and event.kind == events.SHOT:
        fields |= {"kind": tank.last_shot.name, "tank": tank.number}
    elif tank and tank.last_item and event.kind == events.PICKUP:
        fields |= {"item": tank.last_item.name, "tank": tank.number}
    elif event.kind in (events.TARGET, events.WOUND):
        fields["bounces"] = event.bounces
    return fields
