"""What a boss is made of: its attacks, and the phases in which it uses them."""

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
