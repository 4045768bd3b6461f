"""Every shot, and every item that a crate can hold. Speeds are in 256ths of a pixel a step."""

from __future__ import annotations

ANY_BOUNCES = 99

# A behaviour is what a shot does besides flying and bouncing.
PLAIN = 0
# The shot bursts into fragments at a second press, or when it ends.
BURSTS = 1
# The shot follows the corridors to the nearest foe.
HOMES = 2
# The owner's left and right turn the shot, until a second press.
STEERS = 3
# The shot goes through walls and tanks.
PIERCES = 4


class Shot:
    """A fast shot takes several short steps in a tick, so that it cannot skip through a tank.

    Such a shot is a beam, which passes through shells and which no driver dodges.
    `name` is the key in `game.view.shots.SHOT_STYLES`, and the cause that a kill shows.
    """

    def __init__(
        self,
        name: str,
        speed: int,
        ticks: int,
        bounces: int = ANY_BOUNCES,
        steps_per_tick: int = 1,
        behaviour: int = PLAIN,
        spares_owner: bool = False,
    ) -> None:
        self.name = name
        self.speed = speed
        self.ticks = ticks
        self.bounces = bounces
        self.steps_per_tick = steps_per_tick
        self.behaviour = behaviour
        # A shot that spares its owner also passes through the owner's other shots.
        self.spares_owner = spares_owner


class Item:
    """What a crate holds: a weapon, which fires `shot`; or else a shield or mines."""

    def __init__(
        self,
        name: str,
        shot: Shot | None = None,
        rounds: int = 1,
        repeat_ticks: int = 0,
        scatter: int = 0,
        charge_ticks: int = 0,
        has_laser_sight: bool = False,
    ) -> None:
        self.name = name
        self.shot = shot
        self.rounds = rounds
        # Unless this is 0, the weapon fires at this interval while the trigger is held.
        self.repeat_ticks = repeat_ticks
        # A round strays by up to this many headings.
        self.scatter = scatter
        self.charge_ticks = charge_ticks
        # A laser sight shows everyone where the shot would go.
        self.has_laser_sight = has_laser_sight


SHELL = Shot("shell", speed=320, ticks=360)
ROCKET = Shot("rocket", speed=540, ticks=240)
FRAGMENT = Shot("fragment", speed=440, ticks=28, bounces=0)
LASER = Shot("laser", speed=640, ticks=36, steps_per_tick=3)

SHIELD = Item("Shield")
MINES = Item("Mines", rounds=3)
DEATH_RAY = Item(
    "Death ray",
    Shot("ray", speed=640, ticks=30, bounces=0, steps_per_tick=3, behaviour=PIERCES),
    charge_ticks=44,
)
# The items are in the order of their cells in items.txt.
ITEMS = (
    SHIELD,
    Item("Laser", LASER, has_laser_sight=True),
    Item("Frag", Shot("frag", speed=280, ticks=300, behaviour=BURSTS)),
    Item("Gatling", Shot("bullet", speed=420, ticks=72), rounds=12, repeat_ticks=5, scatter=2),
    Item("Homing", Shot("homing", speed=250, ticks=480, behaviour=HOMES, spares_owner=True)),
    Item("Steered", Shot("steered", speed=260, ticks=300, behaviour=STEERS)),
    DEATH_RAY,
    MINES,
)
