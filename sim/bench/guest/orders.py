"""What the director can do to the game besides pressing buttons.

Nothing of the game is imported here, since that would load it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

NO_ORDER = 0
# Each of these comes with a number.
OPEN_MISSIONS_UP_TO = 1
SET_ARENA = 2
SET_BOSS_HEALTH = 3
START_FIRE_IN_SECONDS = 4
GIVE_CRATE_TO_TANK = 5
DESTROY_TANK = 6
PROTECT_TANK = 7
# These need none.
DROP_CRATE = 8
WIN_MATCH = 9
END_RUN = 10

_TICKS_PER_SECOND = 60


def carry_out(app: Any, order: int, number: int) -> None:
    if order == OPEN_MISSIONS_UP_TO:
        app.progress.furthest_mission = number
    elif order == SET_ARENA:
        app.screen.run.arena = app.screen.run.score = number
    elif order not in (NO_ORDER, END_RUN):
        _change_match(app.screen.match, order, number)


def _change_match(match: Any, order: int, number: int) -> None:
    world = match.world
    if order == SET_BOSS_HEALTH:
        match.boss.health = number
    elif order == START_FIRE_IN_SECONDS:
        world.fire.starts_at = world.tick + _TICKS_PER_SECOND * number
    elif order == GIVE_CRATE_TO_TANK:
        world.crates[0].touched(world, world.tanks[number])
    elif order == DROP_CRATE:
        world.crates[0].due_at = 0
    elif order == DESTROY_TANK:
        world.tanks[number].burn(world)
    elif order == PROTECT_TANK:
        world.tanks[number].immortal = True
    elif order == WIN_MATCH:
        match.won = True
        match.win()
