"""The bosses, as data."""

from game.rules.tank_specs import TankSpec
from game.rules.weapons import Shot

# A fan is a spread of shots towards the player.
FAN = 0
# A spiral is shots all round, one after another.
SPIRAL = 1
# In a charge the boss rolls at the player, along a line that is shown beforehand.
CHARGE = 2
# A beam is a laser along a line that is shown beforehand.
BEAM = 3
# A salvo is three bombs, each lobbed at where the player is by then.
SALVO = 4

_ORB = Shot("orb", speed=190, ticks=200, spares_owner=True)
_NO_DRIVER = "boss"


class Phase:
    def __init__(
        self,
        attacks: tuple[int, ...],
        strength: int,
        rest_ticks: int,
        combo: int = 1,
        banks: int = 1,
    ) -> None:
        # The boss mostly uses these attacks in turn, but now and then it skips one.
        self.attacks = attacks
        # A fan has this many shots, and a spiral twice as many.
        self.strength = strength
        self.rest_ticks = rest_ticks
        # The boss makes this many attacks in a row, each with its warning, before it recovers.
        self.combo = combo
        # A shot must have bounced this often to hurt the boss.
        self.banks = banks


class BossPlan:
    """The phases share the boss's health equally."""

    def __init__(
        self,
        name: str,
        speed: int,
        health: int,
        preferred_range: int,
        recovery_ticks: int,
        phases: tuple[Phase, ...],
    ) -> None:
        self.spec = TankSpec(name, _NO_DRIVER, speed=speed, shot=_ORB, bounces=1, reload=3)
        self.health = health
        # The boss closes in until it is this many pixels from the player, and then circles.
        self.preferred_range = preferred_range
        # After attacking, the boss stands open for this long.
        self.recovery_ticks = recovery_ticks
        self.phases = phases


# Bastion is artillery. It creeps forward, and shells the player out of cover.
BASTION = BossPlan(
    "bastion",
    speed=56,
    health=12,
    preferred_range=56,
    recovery_ticks=70,
    phases=(
        Phase((FAN, SALVO), 3, 130),
        Phase((SALVO, FAN, SPIRAL), 3, 100),
        Phase((SALVO, FAN, SPIRAL), 5, 90, combo=2),
    ),
)
# Ram is a bull. It is always coming, and a charge that misses leaves it dazed.
RAM = BossPlan(
    "ram",
    speed=100,
    health=18,
    preferred_range=0,
    recovery_ticks=100,
    phases=(
        Phase((CHARGE,), 0, 80),
        Phase((CHARGE, CHARGE, FAN), 3, 60, combo=2),
        Phase((CHARGE, CHARGE, SPIRAL), 4, 40, combo=3),
    ),
)
# Prism is a sniper. It darts about at a distance, and is open only briefly.
PRISM = BossPlan(
    "prism",
    speed=120,
    health=21,
    preferred_range=72,
    recovery_ticks=50,
    phases=(
        Phase((BEAM, FAN), 3, 80),
        Phase((BEAM, BEAM, SPIRAL, FAN), 5, 70, combo=2),
        Phase((BEAM, FAN, BEAM, SPIRAL), 5, 60, combo=2, banks=2),
    ),
)
# The Overlord fights as each of the others in turn.
OVERLORD = BossPlan(
    "overlord",
    speed=70,
    health=15,
    preferred_range=56,
    recovery_ticks=80,
    phases=(
        Phase((FAN, SALVO, SPIRAL), 3, 110),
        Phase((CHARGE, FAN), 3, 90),
        Phase((BEAM, CHARGE, BEAM, FAN), 4, 70, combo=2),
    ),
)

# A run meets the bosses in this order.
ARCADE_BOSSES = (BASTION, RAM, PRISM)
