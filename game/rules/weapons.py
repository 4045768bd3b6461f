"""Every shot, and every item that a crate can hold. Speeds are in 256ths of a pixel a step."""

from __future__ import annotations

ANY_BOUNCES = 99

# What a shot does besides flying and bouncing.
PLAIN = 0
# It bursts into fragments at a second press, or when it ends.
BURSTS = 1
# It follows the corridors to the nearest foe.
HOMES = 2
# Its owner's left and right turn it, until a second press.
STEERS = 3
# It goes through walls and tanks.
PIERCES = 4


class Shot:
    """`steps_per_tick` is steps a tick: short steps keep a fast shot from skipping through a tank.

    With a pace above 1 it is a beam, which passes through shells and which no driver dodges.
    `name` is its key in `game.view.shots.SHOT_STYLES`, and the cause that a kill by it shows.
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
        # Whether it spares its owner, and passes through its owner's other shots.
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
        # If not 0, it fires this often for as long as the trigger is held.
        self.repeat_ticks = repeat_ticks
        # The most headings by which a round strays.
        self.scatter = scatter
        self.charge_ticks = charge_ticks
        # Whether everyone can see where it would go.
        self.has_laser_sight = has_laser_sight


SHELL = Shot("shell", speed=320, ticks=360)
ROCKET = Shot("rocket", speed=540, ticks=240)
FRAGMENT = Shot("fragment", speed=440, ticks=28, bounces=0)
LASER = Shot("laser", speed=640, ticks=36, steps_per_tick=3)

SHIELD = Item("Shield")
MINES = Item("Mines", rounds=3)
DEATH_RAY = Item(
    "Death ray",
    Shot("ray", 640, 30, bounces=0, steps_per_tick=3, behaviour=PIERCES),
    charge_ticks=44,
)
# In the order of their cells in items.txt.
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
