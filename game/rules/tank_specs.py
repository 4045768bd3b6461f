"""What each kind of tank is made of, and how well it is driven."""

from game.physics.units import PIXEL
from game.rules.weapons import ANY_BOUNCES, ROCKET, SHELL, Shot

TANK_RADIUS = 5 * PIXEL
HUMAN = "human"
EASY = "easy"
NORMAL = "normal"
HARD = "hard"
SKILL_NAMES = (EASY, NORMAL, HARD)
# A boss is in one of these four states, and telegraphs each attack for TELEGRAPH_TICKS.
RESTING = 0
TELEGRAPHING = 1
ATTACKING = 2
RECOVERING = 3
TELEGRAPH_TICKS = 75


class TankSpec:
    """`name` also names the tank's picture. `speed` is in 256ths of a pixel a tick."""

    def __init__(
        self,
        name: str,
        driver: str = HUMAN,
        speed: int = 204,
        shells: int = 5,
        shot: Shot = SHELL,
        bounces: int = ANY_BOUNCES,
        reload: int = 9,
        mines: int = 0,
        armour: int = 0,
        hidden: bool = False,
    ) -> None:
        self.name = name
        self.driver = driver
        self.speed = speed
        # The tank may have this many shells in flight.
        self.shells = shells
        self.shot = shot
        self.bounces = bounces
        # At least this many ticks pass between two shots.
        self.reload = reload
        self.mines = mines
        # The tank survives this many hits.
        self.armour = armour
        self.hidden = hidden


# The duellists are indexed by tank number.
DUELLISTS = (TankSpec("blue"), TankSpec("red"), TankSpec("gold"), TankSpec("violet"))
PLAYER = TankSpec("blue", mines=2)
# The enemies are listed weakest first.
ENEMIES = (
    TankSpec("post", EASY, speed=0, shells=1, bounces=1, reload=240),
    TankSpec("rover", EASY, speed=90, shells=1, bounces=1, reload=200),
    TankSpec("dart", EASY, speed=90, shells=1, shot=ROCKET, bounces=0, reload=180),
    TankSpec("sapper", EASY, speed=170, shells=1, bounces=1, reload=200, mines=2),
    TankSpec("rattler", NORMAL, speed=90, shells=3, bounces=1, reload=24),
    TankSpec("banker", HARD, speed=0, shells=1, shot=ROCKET, bounces=2, reload=170),
    TankSpec("bulwark", EASY, speed=80, shells=2, bounces=2, reload=90, armour=2),
    TankSpec("ghost", NORMAL, speed=120, shells=2, bounces=2, reload=120, mines=1, hidden=True),
    TankSpec("ace", HARD, speed=204, shells=2, shot=ROCKET, bounces=1, reload=140, mines=1),
)
# These specs are in the order of their marks in a level file.
LEVEL_SPECS = (PLAYER,) + ENEMIES
