"""A tank: how it drives, and what a hit does to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import has_left_tile
from game.physics.driving import drive
from game.physics.headings import across, down
from game.rules import events
from game.rules.commands import BACK, THROTTLE, TURNS, turned
from game.rules.entity import Entity
from game.rules.floors import move_on_floor
from game.rules.tank_specs import TANK_RADIUS
from game.rules.trail import add_point, copy_trail, new_trail, start_trail
from game.rules.weapons import PIERCES

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank_specs import TankSpec
    from game.rules.upgrade_effects import UpgradeEffects
    from game.rules.weapons import Item
    from game.rules.world import World

# These are the causes of death other than a shot, whose cause is the shot's name.
BY_MINE = "mine"
BY_SENTRY = "sentry"
BY_FIRE = "fire"
BY_RAMMING = "charge"

_KNOCKBACK_TICKS = 5


class Death:
    """How a tank died. The record is made beforehand, since play must not allocate."""

    def __init__(self) -> None:
        self.by: Tank | None = None
        self.cause = ""
        self.bounces = 0
        # These are the fatal shell's serial number, and how many tanks it had destroyed by then.
        self.serial = self.kills = 0
        # The trail is the fatal shot's path, or just the place of death if there was no shot.
        self.trail = new_trail()


class Tank(Entity):
    def __init__(
        self, number: int, spec: TankSpec, team: int, x: int, y: int, heading: int
    ) -> None:
        super().__init__(TANK_RADIUS)
        self.number = number
        self.spec = spec
        self.team = team
        self.x = x
        self.y = y
        self.dx = self.dy = 0
        self.heading = heading
        self.alive = True
        self.death = Death()
        self.immortal = False
        self.shield = False
        self.armour = spec.armour
        self.shells = spec.shells
        self.mines = spec.mines
        # A weapon from a crate is fired before the tank's own shells.
        self.weapon: Item | None = None
        self.rounds = 0
        self.upgrades: UpgradeEffects | None = None
        self.shots_fired = 0
        self.last_shot = spec.shot
        self.last_item: Item | None = None
        # `held` is the command of the last tick.
        self.held = 0
        # At these ticks the tank can fire again, its ray goes off, a touch can hurt it again, and
        # a stun wears off.
        self.ready_at = self.charged_at = self.contact_safe_until = self.stunned_until = 0
        self.wants_shot = False
        # While the tank guides a frag or a steered missile, the controls belong to that shot.
        self.guiding: Shell | None = None
        # A push is a knock-back or a dash. It takes the place of driving for `push_ticks`.
        self.push_ticks = self.push_x = self.push_y = 0

    def revive(self, world: World, x: int, y: int, heading: int) -> None:
        self.alive = True
        self.armour = self.spec.armour
        self.wants_shot = False
        self.push_ticks = 0
        self.x = x
        self.y = y
        self.heading = heading
        world.index.place(self)

    def roll(self, world: World, command: int, near: int) -> None:
        """`near` has the bits of the other tanks that may be in the way."""
        if command & TURNS:
            self.heading = turned(self.heading, command, world.tick)
        if self.push_ticks:
            self.push_ticks -= 1
            dx = self.push_x
            dy = self.push_y
        elif 0 < command & THROTTLE < THROTTLE:
            # The command is forward or back, but not both.
            heading = self.heading
            speed = speed_of(self, command)
            dx = across(heading, speed)
            dy = down(heading, speed)
        else:
            dx = dy = 0
        specials = world.specials
        if specials:
            move_on_floor(world, specials, self, dx, dy)
            dx = self.dx
            dy = self.dy
        if not (dx or dy):
            self.dx = self.dy = 0
            return
        drive(world.tiles, self, dx, dy, world.entities, near)
        if has_left_tile(self):
            world.index.place(self)

    def push(self, dx: int, dy: int, ticks: int = _KNOCKBACK_TICKS) -> None:
        self.push_ticks = ticks
        self.push_x = dx
        self.push_y = dy

    def struck(self, world: World, shell: Shell) -> bool:
        owner = shell.owner
        shot = shell.shot
        # A shot starts inside its owner.
        if owner is self and (shot.spares_owner or not shell.bounces):
            return False
        if self.upgrades is not None:
            if self.upgrades.is_dashing(world):
                return False
            if owner is self and self.upgrades.own_hits_stun:
                self.upgrades.stun(world, shell)
                return True
        if shell.bounces < self.banks_needed:
            world.events.add(events.DEFLECT, shell.x, shell.y)
            return True
        self.push(shell.vx * 3 // 4, shell.vy * 3 // 4)
        if self.absorbs_hit(world):
            return True
        self.shot_dead(world, shell)
        if owner.upgrades is not None and owner.upgrades.after_kill(world, shell, self.death.kills):
            return False
        return shot.behaviour != PIERCES

    def blasted(self, world: World, by: Tank) -> None:
        self.push(0, 0)
        if by is self and self.upgrades is not None and self.upgrades.own_hits_stun:
            self.upgrades.stun(world, None)
        else:
            self.hurt(world, by, BY_MINE)

    def burn(self, world: World) -> None:
        """Fire destroys a tank whatever shield or armour it has."""
        self.destroy(world, None, BY_FIRE)

    def hurt(self, world: World, by: Tank | None, cause: str) -> None:
        if not self.absorbs_hit(world):
            self.destroy(world, by, cause)

    def absorbs_hit(self, world: World) -> bool:
        """Spends a shield or some armour, and returns whether the tank had any."""
        if self.shield:
            self.shield = False
            world.events.add(events.SHIELD, self.x, self.y)
            return True
        if not self.immortal:
            if not self.armour:
                return False
            self.armour -= 1
        world.events.add(events.HIT, self.x, self.y)
        return True

    def shot_dead(self, world: World, shell: Shell) -> None:
        self.destroy(world, shell.owner, shell.shot.name, shell.bounces)
        for tank in world.tanks:
            self.death.kills += tank.death.serial == shell.serial
        self.death.serial = shell.serial
        copy_trail(shell.trail, self.death.trail)
        add_point(self.death.trail, shell.x, shell.y)

    def destroy(self, world: World, by: Tank | None, cause: str, bounces: int = 0) -> None:
        self.alive = False
        self.guiding = None
        self.dx = self.dy = self.charged_at = 0
        death = self.death
        death.by = by
        death.cause = cause
        death.bounces = bounces
        death.kills = 1
        start_trail(death.trail, self.x, self.y)
        world.index.remove(self)
        world.deaths += 1
        world.events.add(events.KILL, self.x, self.y, self, bounces)


def speed_of(tank: Tank, command: int) -> int:
    """Returns the tank's speed. In reverse it is negative, and five eighths as great."""
    return -(tank.spec.speed * 5 >> 3) if command & BACK else tank.spec.speed
