"""The state of a running game as JSON lines, and its hit circles."""

import json
from typing import Any

from game.physics import HEADINGS
from game.physics.tilemap import COLUMNS, PIXEL, ROWS, TILE_SHIFT
from game.rules import events
from game.rules.kinds import SHOTS
from game.rules.level_marks import MARKS
from game.rules.props import FALLING
from game.rules.shell import RADIUS
from game.rules.world import World

HUD_HEIGHT = 16
_EVENT_NAMES = {
    value: name.lower()
    for name, value in vars(events).items()
    if name.isupper() and name[0] != "_" and name != "SIZE"
}
# The handheld has no use for these names.
SHOT_NAMES = ("shell", "rocket", "laser", "frag", "bullet", "homing", "steered", "ray", "fragment")
_ITEM_NAMES = ("", "Shield", "Laser", "Frag", "Gatling", "Homing", "Steered", "Death ray", "Mines")
Json = dict[str, Any]


def events_of(world: World) -> list[list[int]]:
    """Each one's numbers. A kill that was nobody's is by -1."""
    numbers = world.events.numbers
    found = [list(numbers[at : at + events.SIZE]) for at in range(0, world.events.end, events.SIZE)]
    for event in found:
        event[4] -= event[0] == events.KILL
    return found


def match_of(app: Any) -> Any:
    """The match being played, or None in a menu."""
    match = getattr(getattr(app, "screen", None), "match", None)
    return match if hasattr(match, "world") else None


def screen_name(app: Any) -> str:
    """The screen's class or, for the one that all modes share, the mode's."""
    name = type(app.screen).__name__
    return type(app.screen.match).__name__ if name == "Play" else name


def hit_circles(app: Any) -> list[tuple[float, float, float]]:
    """x, y and radius in screen pixels."""
    match = match_of(app)
    if not match:
        return []
    circles = [(one.x, one.y, one.radius) for one in match.world.things.values() if one.column >= 0]
    circles += [(one.x, one.y, RADIUS) for one in match.world.shells.pool if one.flying]
    return [(x / PIXEL, y / PIXEL + HUD_HEIGHT, radius / PIXEL) for x, y, radius in circles]


class Tracer:
    def __init__(self) -> None:
        self._tiles = b""
        self._seen: tuple[World | None, int] = (None, 0)

    def line(self, tick: int, app: Any) -> str:
        match = match_of(app)
        state: Json = {"tick": tick, "round": match.round if match else 0}
        if app is not None:
            state["screen"] = screen_name(app).lower()
        if match:
            state |= self._state(match.world)
        else:
            state |= {"tanks": [], "shells": [], "sentries": [], "crates": [], "events": []}
        return json.dumps(state)

    def _state(self, world: World) -> Json:
        state: Json = {}
        if world.tiles != self._tiles or world is not self._seen[0]:
            self._tiles = bytes(world.tiles)
            state["map"] = [
                "".join(MARKS[world.map.at(column, row)] for column in range(COLUMNS))
                for row in range(ROWS)
            ]
        # A paused world keeps its last events, which must not be told twice.
        fresh = self._seen != (world, world.tick)
        self._seen = (world, world.tick)
        return state | {
            "tanks": [_tank(tank) for tank in world.tanks],
            "shells": [_shell(shell) for shell in world.shells.pool if shell.flying],
            "sentries": [_sentry(sentry) for sentry in world.sentries if sentry.hits_left],
            "crates": [_crate(crate) for crate in world.crates if crate.state],
            "events": [_event(*event) for event in events_of(world)] if fresh else [],
        }


def _name(names: tuple[str, ...], number: int) -> str:
    """A weapon that has been added to the game goes by its number."""
    return names[number] if number < len(names) else str(number)


def _place(thing: Any) -> Json:
    return {"x": thing.x / PIXEL, "y": thing.y / PIXEL}


def _tank(tank: Any) -> Json:
    return {
        "id": tank.number,
        **_place(tank),
        "radius": tank.radius // PIXEL,
        "heading": tank.heading * 360 / HEADINGS,
        "alive": tank.alive,
        "shield": tank.shield,
        "weapon": _name(SHOT_NAMES, tank.weapon),
    }


def _shell(shell: Any) -> Json:
    shot = SHOTS[shell.kind]
    return {
        "id": shell.serial,
        "kind": _name(SHOT_NAMES, shell.kind),
        "owner": shell.owner.number,
        **_place(shell),
        "vx": shell.vx * shot.pace / PIXEL,
        "vy": shell.vy * shot.pace / PIXEL,
    }


def _sentry(sentry: Any) -> Json:
    tile = {"col": sentry.x >> TILE_SHIFT, "row": sentry.y >> TILE_SHIFT}
    return {**tile, "direction": sentry.direction, **_place(sentry)}


def _crate(crate: Any) -> Json:
    return {
        **_place(crate),
        "item": _name(_ITEM_NAMES, crate.item),
        "falling": crate.state == FALLING,
    }


def _event(kind: int, x: int, y: int, what: int, who: int, detail: int) -> Json:
    event: Json = {"type": _EVENT_NAMES[kind], "x": x / PIXEL, "y": y / PIXEL}
    if kind == events.KILL:
        event |= {"victim": what, "by": who if who >= 0 else None, "bounces": detail}
    elif kind == events.SHOT:
        event |= {"kind": _name(SHOT_NAMES, what), "tank": who}
    elif kind == events.PICKUP:
        event |= {"item": _name(_ITEM_NAMES, what), "tank": who}
    return event
