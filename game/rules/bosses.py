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

_ORB = Shot("orb", speed=190, ticks=200, spares_owner=True)
_NO_DRIVER = "boss"


class Phase:
    def __init__(
        self, attacks: tuple[int, ...], strength: int, rest_ticks: int, banks: int = 1
    ) -> None:
        # The boss uses these attacks in turn.
        self.attacks = attacks
        # A fan has this many shots, and a spiral twice as many.
        self.strength = strength
        self.rest_ticks = rest_ticks
        # A shot must have bounced this often to hurt the boss.
        self.banks = banks


class BossPlan:
    """The phases share the boss's health equally."""

    def __init__(self, name: str, speed: int, health: int, phases: tuple[Phase, ...]) -> None:
        self.spec = TankSpec(name, _NO_DRIVER, speed=speed, shot=_ORB, bounces=1, reload=3)
        self.health = health
        self.phases = phases


BASTION = BossPlan(
    "bastion",
    speed=40,
    health=12,
    phases=(Phase((FAN,), 3, 170), Phase((FAN, SPIRAL), 3, 130), Phase((FAN, SPIRAL), 5, 100)),
)
RAM = BossPlan(
    "ram",
    speed=50,
    health=21,
    phases=(
        Phase((CHARGE,), 0, 90),
        Phase((CHARGE, FAN), 3, 70),
        Phase((CHARGE, CHARGE, SPIRAL), 4, 40),
    ),
)
PRISM = BossPlan(
    "prism",
    speed=60,
    health=24,
    phases=(
        Phase((BEAM, FAN), 3, 80),
        Phase((BEAM, SPIRAL, FAN), 5, 60),
        Phase((BEAM, FAN, SPIRAL), 5, 50, banks=2),
    ),
)
OVERLORD = BossPlan(
    "overlord",
    speed=50,
    health=15,
    phases=(
        Phase((FAN, SPIRAL), 4, 110),
        Phase((CHARGE, FAN), 3, 90),
        Phase((BEAM, CHARGE, FAN), 5, 70),
    ),
)

# A run meets the bosses in this order.
ARCADE_BOSSES = (BASTION, RAM, PRISM)
