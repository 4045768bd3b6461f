"""Searches for direct and bank shots, and traces one again before firing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai import costs
from game.ai.dodge import MAX_AIM_TICKS
from game.ai.driver import turning_ticks
from game.physics.circles import MISS, overlaps
from game.physics.headings import HALF_TURN, QUARTER_TURN, WHOLE_TURN, direction_of, heading_of
from game.physics.units import PIXEL
from game.rules.commands import FIRE
from game.rules.tank_specs import TANK_RADIUS
from game.rules.triggers import next_bounce_limit, next_shot, predict_shot
from game.rules.weapons import HOMES, PIERCES, STEERS

if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai.driver import Driver
    from game.physics.bodies import Body
    from game.physics.path import Path
    from game.rules.entity import Entity
    from game.rules.world import World

# A shot must pass this near to its prey, in 256ths of a pixel.
_HIT_REACH = 1500
# A shot that takes long to arrive is a guess anyway, so a near miss will do.
_SLACK_PER_STEP = 4
# A shot must stay this far from its own tank and its friends.
_FRIEND_REACH = 2500

# These distances are in steps of the shot.
_POINT_BLANK_STEPS = 12
_MAX_STEPS = 100
_CAUTION_STEPS = 30
_RUNWAY_STEPS = 8

_LEAD_TICKS = 14
# A steered missile is fired only at prey that is this near.
_STEERING_RANGE = 40 * PIXEL
_BURST_TICKS = 28
_RECOIL_TICKS = 14
# A driver holds its aim this long while the shot is traced again.
_CHECK_TICKS = 24
# A tank that has stood this long moves before it aims again.
_RESTLESS_TICKS = 42

# A roll below each limit tries a shot straight ahead, straight at the prey, or anywhere.
_ROLLS = 1024
_STRAIGHT_AHEAD = 128
_AT_PREY = 256
_ANYWHERE = 512

# These are the verdicts on one leg of a path. From _HITS_AT_ONCE on, the tracing stops.
_KEEP_TRACING = 0
_HITS = 1
_HITS_AT_ONCE = 2
_REJECTED = 3


def gunner(world: World, path: Path) -> Generator[int, Driver, None]:
    """A job tries one heading: a new one, or the one that the tank has turned to."""
    while True:
        driver = yield costs.DONE
        prey = driver.prey
        if prey is None or not _is_ready(driver) or not prey.in_play:
            continue
        tank = driver.tank
        checking = driver.aiming
        heading = tank.heading if checking else _next_heading(driver, prey)
        shot = next_shot(tank)
        bounce_limit = next_bounce_limit(tank)
        predict_shot(path, tank, heading)
        yield costs.TRACE_SHOT_LEG
        needs_no_aim = (
            shot.behaviour == HOMES or shot.behaviour == STEERS or shot.behaviour == PIERCES
        )
        hits = needs_no_aim and _starts_well(driver, prey, heading, path.length)
        # The shot is traced past the hit, in case it misses and comes back.
        horizon = (_CAUTION_STEPS + driver.skill.lookahead) * shot.steps_per_tick
        while not needs_no_aim:
            if path.bounces and path.meets(tank, _FRIEND_REACH) != MISS:
                hits = False
                break
            if not hits:
                verdict = _judge_leg(driver, prey, path, checking)
                hits = verdict == _HITS or verdict == _HITS_AT_ONCE
                if verdict >= _HITS_AT_ONCE:
                    break
            if (hits and path.start + path.length > horizon) or path.bounces >= bounce_limit:
                break
            path.next_leg()
            yield costs.TRACE_SHOT_LEG
        if checking and driver.aiming:
            _fire_or_give_up(driver, heading, hits)
        elif hits and _is_ready(driver):
            _take_aim(driver, heading)
        yield costs.TRACE_SHOT_LEG


def _judge_leg(driver: Driver, prey: Entity, path: Path, checking: bool) -> int:
    skill = driver.skill
    shot = next_shot(driver.tank)
    if checking and _is_spoiled(driver, path):
        return _REJECTED
    end = path.start + path.length
    slack = _SLACK_PER_STEP * (1 + 2 * skill.aim_error) * end if checking else 0
    lead = _LEAD_TICKS if skill.banks > 1 and shot.steps_per_tick == 1 else 0
    when = path.meets(prey, _HIT_REACH + max(0, prey.radius - TANK_RADIUS) + slack, lead)
    if not 0 <= when < min(_MAX_STEPS, shot.ticks * shot.steps_per_tick) - path.start:
        return _REJECTED if path.bounces >= skill.banks or end > _MAX_STEPS else _KEEP_TRACING
    if path.bounces < prey.banks_needed:
        return _REJECTED
    if path.start + when < _POINT_BLANK_STEPS and not skill.aim_error:
        return _HITS_AT_ONCE
    if not (checking or path.bounces) and driver.world.rng.below(skill.bank_preference):
        return _REJECTED
    return _HITS


def _take_aim(driver: Driver, heading: int) -> None:
    tank = driver.tank
    skill = driver.skill
    heading += driver.world.rng.spread(skill.aim_error)
    fires_at = driver.world.tick + turning_ticks(tank, heading) + skill.reaction
    if fires_at < driver.moved_at + MAX_AIM_TICKS or not tank.spec.speed:
        driver.order(heading, 0, skill.reaction + _CHECK_TICKS)
        driver.aiming = True


def _fire_or_give_up(driver: Driver, heading: int, hits: bool) -> None:
    if not hits:
        driver.order(heading, 0, 0)
        return
    weapon = driver.tank.weapon
    ticks = _BURST_TICKS if weapon and weapon.repeat_ticks else 1
    # The tank would drive into its own shell if it set off at once.
    driver.order(heading, 0, max(ticks, _RECOIL_TICKS))
    driver.press(FIRE, ticks)
    driver.rested_at = driver.world.tick + driver.skill.shot_interval


def _is_ready(driver: Driver) -> bool:
    """Says whether the driver may look for a shot now, or check the shot that it is aiming."""
    tank = driver.tank
    tick = driver.world.tick
    if tick < driver.rested_at or tick < tank.ready_at or not tank.alive:
        return False
    if driver.aiming:
        return tank.heading == driver.course and tick >= driver.busy_until - _CHECK_TICKS
    free = tick >= driver.busy_until or driver.waiting
    loaded = tank.guiding is None and not tank.charged_at and bool(tank.shells or tank.weapon)
    return free and loaded and tick <= driver.moved_at + _RESTLESS_TICKS


def _next_heading(driver: Driver, prey: Body) -> int:
    """Picks a heading to try: often straight ahead or at the prey, and mostly on its side."""
    tank = driver.tank
    roll = driver.world.rng.below(_ROLLS)
    if roll < _STRAIGHT_AHEAD:
        return tank.heading
    heading = heading_of(prey.x - tank.x, prey.y - tank.y)
    if roll >= _AT_PREY:
        # The same roll serves as the offset: any at all, or within a quarter turn to each side.
        heading += roll if roll < _ANYWHERE else roll % HALF_TURN - QUARTER_TURN
    return heading & WHOLE_TURN


def _starts_well(driver: Driver, prey: Body, heading: int, clear_steps: int) -> bool:
    """Judges a shot that needs no aim. A steered one must be short, as its tank stands still."""
    tank = driver.tank
    if next_shot(tank).behaviour != STEERS:
        return clear_steps > _RUNWAY_STEPS
    near = overlaps(prey.x - tank.x, prey.y - tank.y, _STEERING_RANGE)
    return near and driver.knows_way and direction_of(heading) == driver.direction


def _is_spoiled(driver: Driver, path: Path) -> bool:
    """Says whether this leg would hit a friend, or set off a mine beside the tank."""
    tank = driver.tank
    for other in driver.world.tanks:
        friend = other.team == tank.team and other is not tank and other.alive
        if friend and path.meets(other, _FRIEND_REACH) != MISS:
            return True
    for mine in driver.world.mines:
        if mine.in_play and 0 <= path.meets(mine, _HIT_REACH) < _CAUTION_STEPS - path.start:
            return True
    return False
