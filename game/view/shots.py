"""The shells on the screen, and the dotted line of where one would go."""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const
from vectorio import Rectangle

from game.physics.flight import Path, launch
from game.rules.kinds import LASER, RAY, SHOTS
from game.rules.shells import POOL_SIZE
from game.view import block, palette_of, sprite

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.shells import Shells
    from game.rules.tank import Tank
    from game.rules.world import World
    from game.view.sprites import TankSprite

# By kind of shot.
_SIZES = b"\3\3\2\4\2\3\3\4\2"
# With more than this in flight, plain shells are drawn smaller, which is quicker.
_SHELLS = const(10)
# The most tanks that a round can have.
_MOST = const(6)
_DOTS = const(10)
_LASER_GAP = const(16 * 256)
_SHELL_GAP = const(9 * 256)
_PARKED = const(-40)


class ShellDots:
    """A vectorio rectangle is the cheapest thing to move."""

    def __init__(self, layers: Group) -> None:
        # By kind of shot. A plain shell is instead a pale tint of its tank.
        colours = [0, 0xFFB040, 0xFF6060, 0xFF9420, 0xFFE860]
        colours += [0x68FF70, 0xD090FF, 0xFF68FF, 0xFFC080]
        self.palette = palette_of(colours + [0] * _MOST)
        # Up and to the left, to centre each on its shell.
        group = Group(x=-1, y=-1)
        layers.append(group)
        for _ in range(POOL_SIZE):
            group.append(Rectangle(pixel_shader=self.palette, width=2, height=2, x=0, y=0))
        self.dots: tuple[Rectangle, ...] = tuple(group)  # type: ignore[arg-type]
        # A laser or a ray in flight, which leaves a trail.
        self.beam: Shell | None = None

    def reset(self, sprites: list[TankSprite]) -> None:
        for one in sprites:
            self.palette[len(SHOTS) + one.tank.number] = (one.colour >> 1 & 0x7F7F7F) + 0x808080
        self.serial = 0

    def draw(self, shells: Shells) -> int:
        """Returns how many shells are new."""
        serial = self.serial
        dots = self.dots
        index = 0
        for shell in shells.pool:
            dot = dots[index]
            index += 1
            if shell.flying:
                if shell.serial > serial:
                    self.dress(dot, shell, shells.count)
                dot.x = shell.x >> 8
                dot.y = shell.y >> 8
            elif not dot.hidden:
                dot.hidden = True
        return self.serial - serial

    def dress(self, dot: Rectangle, shell: Shell, count: int) -> None:
        kind = shell.kind
        self.serial = max(self.serial, shell.serial)
        dot.width = dot.height = _SIZES[kind] if kind or count <= _SHELLS else 2
        dot.color_index = kind or len(SHOTS) + shell.owner.number
        dot.hidden = False
        # The first leg of a move is redrawn end to end, so the shorter one goes first.
        if abs((shell.y >> 8) - dot.y) < abs((shell.x >> 8) - dot.x):
            dot.y = shell.y >> 8
        if kind == LASER or kind == RAY:
            self.beam = shell


class AimLine:
    """It follows the shells' own physics. It also serves as the trail of a beam."""

    def __init__(self, layers: Group) -> None:
        picture = block(2, 2, 0xA8B4C0)
        self.normal = picture[1]
        self.red = palette_of((0xFF4848,))
        # A hidden group costs the display almost nothing, unlike hidden sprites.
        self.group = Group()
        for _ in range(_DOTS):
            self.group.append(sprite(picture, 2, 2))
            self.group[-1].y = _PARKED
        self.group.hidden = True
        layers.append(self.group)
        self.path = Path()
        self.next = self.interval = 0
        self.ink = self.normal
        self.shown = 0

    def draw(self, world: World, owner: Tank | None, beam: Shell | None, count: int) -> int:
        """Moves about so many dots, and says how many. A beam comes first, then any laser."""
        if beam is not None and beam.flying and SHOTS[beam.kind].pace > 1:
            self.interval = 0
            self.ink = self.red
            self.place(beam.x - beam.vx, beam.y - beam.vy)
            return 1
        for tank in world.tanks:
            if tank.weapon == LASER and tank.alive:
                owner = tank
                break
        if owner is None or not owner.alive:
            if self.shown:
                self.wipe()
            return 0
        count = max(1, min(count, _DOTS))
        for _ in range(count):
            self.aim(owner, world.tiles)
        return count

    def aim(self, tank: Tank, tiles: bytearray) -> None:
        """Moves one dot into place. The line is laid afresh from the barrel each time round."""
        path = self.path
        if not self.next or not self.interval:
            red = tank.weapon == LASER
            speed = SHOTS[LASER if red else tank.kind.shot].speed
            self.interval = (_LASER_GAP if red else _SHELL_GAP) // speed
            self.ink = self.red if red else self.normal
            launch(path, tank.x, tank.y, tank.heading, speed)
            path.begin(tiles)
        steps = (self.next + 1) * self.interval
        while steps > path.start + path.length:
            path.next_leg(tiles)
        steps -= path.start
        if path.bounces > tank.kind.bounces and tank.weapon != LASER:
            self.place(0, _PARKED << 8)
        else:
            self.place(path.x + path.vx * steps, path.y + path.vy * steps)

    def wipe(self) -> None:
        """Takes away the oldest dot."""
        self.interval = 0
        self.group[self.next].y = _PARKED
        self.next = (self.next + 1) % _DOTS
        self.shown -= 1
        if not self.shown:
            self.group.hidden = True

    def place(self, x: int, y: int) -> None:
        if not self.shown:
            self.group.hidden = False
        self.shown = _DOTS
        dot: TileGrid = self.group[self.next]  # type: ignore[assignment]
        dot.x = x >> 8
        dot.y = y >> 8
        if dot.pixel_shader is not self.ink:
            dot.pixel_shader = self.ink
        self.next = (self.next + 1) % _DOTS
