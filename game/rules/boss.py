"""A boss: a large tank that hunts, telegraphs, attacks and recovers. Only bank shots hurt it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import has_left_tile
from game.physics.circles import overlaps
from game.physics.headings import QUARTER_TURN, across, down, heading_of
from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH, cell_at
from game.physics.tiles import BRICK, PIT
from game.physics.units import PIXEL
from game.rules import events
from game.rules.bomb import BOMB_TICKS, Bomb
from game.rules.boss_plan import BEAM, CHARGE, FAN, SALVO
from game.rules.sentry import touch_damage
from game.rules.tank import BY_RAMMING, Tank
from game.rules.tank_specs import ATTACKING, RECOVERING, RESTING, TELEGRAPH_TICKS, TELEGRAPHING
from game.rules.triggers import shoot
from game.rules.weapons import LASER, Item, Shot

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.boss_plan import BossPlan, Phase
    from game.rules.shell import Shell
    from game.rules.world import World

BOSS_RADIUS = 11 * PIXEL

_OPENING_TICKS = 150
# After a wound the boss cannot be hurt again for a while, which is short if it is recovering.
_FLINCH_TICKS = 75
_RECOVERING_FLINCH_TICKS = 20
# A player who stays within this range of one place for this long is bombed. The range takes in
# the circle that a tank drives with the pad held over.
_CAMP_RANGE = 24 * PIXEL
_CAMP_TICKS = 180
_SALVO_BOMBS = 3
_SALVO_TICKS_PER_BOMB = 36
# Chance varies each rest and each course by up to this much, and skips some attacks.
_REST_SPREAD_TICKS = 20
_COURSE_SPREAD = 12
_SKIP_PERCENT = 25
_FAN_TURN = 9
_SPIRAL_TURN = 21
_SPIRAL_TICKS_PER_SHOT = 8
# The boss probes for walls at the middle of its leading side, and this far to each side.
_PROBE_GAP = 8 * PIXEL
# While the boss holds one of _SIGHTS, the aiming line shows just how far the attack will go.
_BEAM = Shot(LASER.name, LASER.speed, ticks=16, steps_per_tick=LASER.steps_per_tick)
_CHARGE = Shot(BY_RAMMING, speed=354, ticks=84, bounces=0)
_SIGHTS = {
    BEAM: Item("", _BEAM, has_laser_sight=True),
    CHARGE: Item("", _CHARGE, has_laser_sight=True),
}

# An arcade arena must have three tiles by three of room here.
_START_X = ARENA_WIDTH * 3 // 4
_START_Y = ARENA_HEIGHT // 2


class Boss(Tank):
    def __init__(self, number: int, plan: BossPlan, x: int, y: int, health: int) -> None:
        super().__init__(number, plan.spec, team=1, x=x, y=y, heading=0)
        self.radius = BOSS_RADIUS
        self.plan = plan
        self.health = health
        self.state = RESTING
        self.wounded_at = self.flinches_until = 0
        self.bombs = [Bomb() for _ in range(_SALVO_BOMBS)]
        # This is the number of the player's tank that the boss is after.
        self._prey = 0
        self._camp_x = self._camp_y = 0
        self._camp_ends = _CAMP_TICKS
        self._state_ends = _OPENING_TICKS
        self._attack_index = self._combo_attacks = self._shots_left = 0
        # A fan or a spiral sweeps clockwise if this is 1, and the other way if it is -1.
        self._sweep = 1
        self.attack = FAN
        self._phase = self._enter_phase()

    def act(self, world: World) -> None:
        """Takes the place of `roll`, since a boss takes no commands."""
        self._tend_bombs(world)
        if world.tick == 1:
            self._hunt(world)
        if world.tick >= self._state_ends:
            self._next_state(world)
        if self.state == RESTING or (self.state == ATTACKING and self.attack == CHARGE):
            self._rove(world)
        elif self._shots_left and world.tick >= self.ready_at:
            self._shoot_next(world)

    def struck(self, world: World, shell: Shell) -> bool:
        if shell.owner.team == self.team:
            return False
        # A shot that is no risk to its owner, such as an echo, is none to a boss.
        is_harmless = shell.shot.spares_owner or shell.bounces < self.banks_needed
        if is_harmless or world.tick < self.flinches_until or self.immortal:
            world.events.add(events.DEFLECT, shell.x, shell.y)
            return True
        self.health -= 1
        if self.health:
            is_open = self.state == RECOVERING
            ticks = _RECOVERING_FLINCH_TICKS if is_open else _FLINCH_TICKS
            self.wounded_at = world.tick
            self.flinches_until = world.tick + ticks
            self._phase = self._enter_phase()
            world.events.add(events.WOUND, shell.x, shell.y, self, shell.bounces)
        else:
            self.shot_dead(world, shell)
            for bomb in self.bombs:
                bomb.lands_at = 0
        return True

    def heal(self) -> None:
        """Takes back one wound."""
        if 0 < self.health < self.plan.health:
            self.health += 1
            self._phase = self._enter_phase()

    def blasted(self, world: World, by: Tank) -> None:
        world.events.add(events.DEFLECT, self.x, self.y)

    def burn(self, world: World) -> None:
        """Fire does not hurt a boss."""

    def _enter_phase(self) -> Phase:
        phases = self.plan.phases
        lost = max(0, self.plan.health - self.health)
        phase = phases[lost * len(phases) // self.plan.health]
        self.banks_needed = phase.banks
        return phase

    def _next_state(self, world: World) -> None:
        phase = self._phase
        self.dx = self.dy = self._shots_left = 0
        if self.state == TELEGRAPHING:
            ticks = self._begin_attack(phase.strength)
        elif self.state == RECOVERING:
            self.state = RESTING
            self._hunt(world)
            ticks = phase.rest_ticks + world.rng.spread(_REST_SPREAD_TICKS)
        elif self._combo_attacks < phase.combo:
            self._telegraph(world)
            ticks = TELEGRAPH_TICKS
        else:
            self.state = RECOVERING
            self._combo_attacks = 0
            ticks = self.plan.recovery_ticks
        self._state_ends = world.tick + ticks

    def _hunt(self, world: World) -> None:
        """Sets off towards the player, or sideways if the player is near enough."""
        self._swap_prey(world)
        dx = world.tanks[self._prey].x - self.x
        dy = world.tanks[self._prey].y - self.y
        heading = heading_of(dx, dy) + world.rng.spread(_COURSE_SPREAD)
        if abs(dx) + abs(dy) < self.plan.preferred_range * PIXEL:
            heading += QUARTER_TURN * self._sweep
        self._set_off(heading, self.spec.speed)

    def _swap_prey(self, world: World) -> None:
        """Two players are hunted in turn."""
        other = world.tanks[1 - self._prey]
        if other.alive and not other.team:
            self._prey = other.number

    def _tend_bombs(self, world: World) -> None:
        """Lands the bombs that are due, and lobs one at a player who has stayed in one place."""
        prey = world.tanks[self._prey]
        if not prey.alive:
            self._swap_prey(world)
        for bomb in self.bombs:
            if bomb.lands_at == world.tick:
                bomb.land(world, self)
        if not overlaps(prey.x - self._camp_x, prey.y - self._camp_y, _CAMP_RANGE):
            self._camp_x = prey.x
            self._camp_y = prey.y
            self._camp_ends = world.tick + _CAMP_TICKS
        elif world.tick >= self._camp_ends and prey.alive:
            self._lob(world)

    def _lob(self, world: World) -> None:
        self._camp_ends = world.tick + BOMB_TICKS
        for bomb in self.bombs:
            if not bomb.lands_at:
                bomb.lob(world, world.tanks[self._prey])
                return

    def _telegraph(self, world: World) -> None:
        """The boss stops and aims now, so that the player has time to get out of the way."""
        prey = world.tanks[self._prey]
        attacks = self._phase.attacks
        self._attack_index += world.rng.percent(_SKIP_PERCENT)
        self.attack = attacks[self._attack_index % len(attacks)]
        self._attack_index += 1
        self._combo_attacks += 1
        self._sweep = 1 if world.rng.below(2) else -1
        self.state = TELEGRAPHING
        self.heading = heading_of(prey.x - self.x, prey.y - self.y)
        self.weapon = _SIGHTS.get(self.attack)
        self.ready_at = world.tick + TELEGRAPH_TICKS
        world.events.add(events.TELL, self.x, self.y)

    def _begin_attack(self, strength: int) -> int:
        """Returns how many ticks the attack lasts."""
        self.state = ATTACKING
        self.weapon = None
        if self.attack == CHARGE:
            self._set_off(self.heading, _CHARGE.speed)
            return _CHARGE.ticks
        if self.attack == BEAM:
            self._shots_left = 1
            return _BEAM.ticks
        if self.attack == SALVO:
            self._shots_left = _SALVO_BOMBS
            return _SALVO_BOMBS * _SALVO_TICKS_PER_BOMB
        if self.attack == FAN:
            self._shots_left = strength
            self.heading -= _FAN_TURN * (strength - 1) // 2 * self._sweep
            return strength * (self.spec.reload + 1)
        self._shots_left = 2 * strength
        return self._shots_left * _SPIRAL_TICKS_PER_SHOT

    def _shoot_next(self, world: World) -> None:
        self._shots_left -= 1
        if self.attack == SALVO:
            self._lob(world)
            self.ready_at = world.tick + _SALVO_TICKS_PER_BOMB
            return
        shoot(world, self, _BEAM if self.attack == BEAM else self.spec.shot, self.heading)
        if self.attack == FAN:
            self.heading += _FAN_TURN * self._sweep
        else:
            self.heading += _SPIRAL_TURN * self._sweep
            self.ready_at = world.tick + _SPIRAL_TICKS_PER_SHOT

    def _set_off(self, heading: int, speed: int) -> None:
        self.dx = across(heading, speed)
        self.dy = down(heading, speed)

    def _rove(self, world: World) -> None:
        """The boss bounces off walls, and off bricks as it crushes them. It hovers over pits."""
        ahead_x = self.x + self.dx + (BOSS_RADIUS if self.dx > 0 else -BOSS_RADIUS)
        ahead_y = self.y + self.dy + (BOSS_RADIUS if self.dy > 0 else -BOSS_RADIUS)
        if self.dx and _is_walled(world, ahead_x, self.y, 0, _PROBE_GAP):
            self.dx = -self.dx
            self._end_charge()
        else:
            self.x += self.dx
        if self.dy and _is_walled(world, self.x, ahead_y, _PROBE_GAP, 0):
            self.dy = -self.dy
            self._end_charge()
        else:
            self.y += self.dy
        if has_left_tile(self):
            world.index.place(self)
        # The players' tanks come first.
        for tank in world.tanks:
            if tank.team:
                break
            reach = BOSS_RADIUS + tank.radius
            touches = tank.alive and overlaps(tank.x - self.x, tank.y - self.y, reach)
            if touches and touch_damage(world, self, tank) and self.state == ATTACKING:
                tank.hurt(world, self, BY_RAMMING)

    def _end_charge(self) -> None:
        """A charge ends at a wall, since its warning line ended there."""
        if self.state == ATTACKING:
            self._state_ends = 0


def _is_walled(world: World, x: int, y: int, gap_x: int, gap_y: int) -> bool:
    for probe in range(-1, 2):
        cell = cell_at(x + probe * gap_x, y + probe * gap_y)
        if world.tiles[cell] > PIT:
            if world.tiles[cell] == BRICK:
                world.break_brick(cell)
            return True
    return False


def boss_maker(plan: BossPlan, x: int = _START_X, y: int = _START_Y) -> Callable[[int, int], Boss]:
    return lambda number, health: Boss(number, plan, x, y, health or plan.health)
