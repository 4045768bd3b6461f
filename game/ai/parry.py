"""The last resort: shooting at a danger that cannot be dodged."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.driver import turning_ticks
from game.physics.circles import meeting
from game.physics.headings import heading_of
from game.rules.commands import FIRE
from game.rules.sentry import PATROL_SPEED

if TYPE_CHECKING:
    from game.ai.driver import Driver
    from game.ai.hazards import Hazards

_LOOKAHEAD_TICKS = 60
# The time that it needs in hand after turning. A sentry has to be hit more than once.
_SHELL_MARGIN_TICKS = 6
_SENTRY_MARGIN_TICKS = 20
_HOLD_TICKS = 12


def parry(driver: Driver, hazards: Hazards) -> None:
    """Turns to shoot a shell or a sentry that is coming straight on, if there is time."""
    tank = driver.tank
    now = driver.world.tick
    if tank.weapon or not tank.shells or tank.guiding is not None:
        return
    for number in range(hazards.count):
        hazard = hazards.pool[number]
        vx = hazard.vx
        vy = hazard.vy
        slow = abs(vx) + abs(vy) <= PATROL_SPEED
        if hazard.start <= now < hazard.end and (slow or not driver.skill.wobble):
            dx = hazard.x + vx * (now - hazard.start) - tank.x
            dy = hazard.y + vy * (now - hazard.start) - tank.y
            when = meeting(dx, dy, vx, vy, min(hazard.end - now, _LOOKAHEAD_TICKS), hazard.reach)
            # A shot meets a shell half way, and a sentry sooner.
            intercept = when // (4 if slow else 2)
            heading = heading_of(dx + vx * intercept, dy + vy * intercept)
            ticks = turning_ticks(tank, heading)
            if when > ticks + (_SENTRY_MARGIN_TICKS if slow else _SHELL_MARGIN_TICKS):
                driver.order(heading, 0, _HOLD_TICKS)
                if ticks <= 1 and now >= tank.ready_at:
                    driver.press(FIRE)
                return
