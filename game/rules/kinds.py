"""The kinds of shot, crate item and tank, as data. Speeds are in 256ths of a pixel a tick."""

from micropython import const

UNLIMITED = const(99)


class Shot:
    """`pace` is steps a tick: short steps keep a fast shot from skipping through a tank."""

    def __init__(self, speed: int, ticks: int, bounces: int, pace: int = 1) -> None:
        self.speed = speed
        self.ticks = ticks
        self.bounces = bounces
        self.pace = pace


SHELL = const(0)
ROCKET = const(1)
LASER = const(2)
FRAG = const(3)
BULLET = const(4)
# These three need no aim.
HOMING = const(5)
STEERED = const(6)
RAY = const(7)
FRAGMENT = const(8)
SHOTS = (
    Shot(320, 360, UNLIMITED),  # shell
    Shot(540, 240, UNLIMITED),  # rocket
    Shot(640, 36, UNLIMITED, pace=3),  # laser
    Shot(280, 300, UNLIMITED),  # frag
    Shot(420, 72, UNLIMITED),  # bullet
    Shot(250, 480, UNLIMITED),  # homing
    Shot(260, 300, UNLIMITED),  # steered
    Shot(640, 30, 0, pace=3),  # ray
    Shot(440, 28, 0),  # fragment
)

# What a crate can hold. A weapon is the number of its shot; the others take spare numbers.
SHIELD = const(1)
MINES = const(8)
ITEMS = (SHIELD, LASER, FRAG, BULLET, HOMING, STEERED, RAY, MINES)


class Kind:
    """A tank's build. `reload` is ticks between shots, and `skill` names its driver."""

    def __init__(
        self,
        name: str,
        skill: str = "",
        speed: int = 204,
        shells: int = 5,
        shot: int = SHELL,
        bounces: int = UNLIMITED,
        reload: int = 9,
        mines: int = 0,
        armour: int = 0,
        hidden: bool = False,
    ) -> None:
        self.name = name
        self.skill = skill
        self.speed = speed
        self.shells = shells
        self.shot = shot
        self.bounces = bounces
        self.reload = reload
        self.mines = mines
        self.armour = armour
        self.hidden = hidden
