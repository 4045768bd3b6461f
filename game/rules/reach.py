"""Finds a target or an enemy that is sealed in. In doubt, it counts as within reach.

An *area* is a list with a number for each row, which has a bit for each column. A whole row then
takes one operation, which makes this quick enough for the editor to ask after each stroke.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.tiles import FALLING, MIRROR, PIT, TURNING, base_of
from game.physics.units import COLUMNS, ROWS
from game.rules.marks import (
    BREAKS,
    CRATE_SPOT,
    ENEMY,
    LEADS_AWAY,
    MARKS,
    OPEN,
    PLAYER,
    SENTRY,
    TARGET,
)
from game.rules.tank_specs import LEVEL_SPECS

if TYPE_CHECKING:
    from game.rules.marks import Mark

_WHOLE_ROW = (1 << COLUMNS) - 1


class _Areas:
    """A level's marks, as areas."""

    def __init__(self, marks: bytes | bytearray) -> None:
        self.walls = [0] * ROWS
        self.bricks = [0] * ROWS
        self.pits = [0] * ROWS
        self.rising = [0] * ROWS
        self.falling = [0] * ROWS
        self.turning = [0] * ROWS
        self.ways_out = [0] * ROWS
        self.player = [0] * ROWS
        self.enemies = [0] * ROWS
        self.mine_layers = [0] * ROWS
        self.sentries = [0] * ROWS
        self.crate_spots = [0] * ROWS
        self.targets = [0] * ROWS
        by_role = {
            PLAYER: self.player,
            ENEMY: self.enemies,
            SENTRY: self.sentries,
            CRATE_SPOT: self.crate_spots,
            TARGET: self.targets,
        }
        areas = [by_role.get(mark.role) or self._terrain_of(mark) for mark in MARKS]
        place = 0
        for number in marks:
            if area := areas[number]:
                area[place // COLUMNS] |= 1 << place % COLUMNS
                if area is self.enemies and LEVEL_SPECS[MARKS[number].variant].mines:
                    self.mine_layers[place // COLUMNS] |= 1 << place % COLUMNS
            place += 1

    def _terrain_of(self, mark: Mark) -> list[int] | None:
        """A mark's passage says what it is to a tank, and its base tile what it is to a shot."""
        if mark.passage == OPEN:
            return None
        if mark.passage == LEADS_AWAY:
            return self.ways_out
        if mark.passage == BREAKS:
            return self.bricks
        base = base_of(mark.tile)
        if base >= MIRROR + TURNING:
            return self.turning
        if base & MIRROR:
            return self.falling if base & FALLING else self.rising
        return self.walls if base > PIT else self.pits

    def in_range_of(self, starts: list[int]) -> list[int]:
        """Returns the area that a shell, a blast or a sentry can reach from these tiles."""
        clear = [_WHOLE_ROW & ~row for row in _union(self.walls, self.bricks)]
        return _flood_past_mirrors(starts, clear, self.rising, self.falling)

    def driven_from(self, marks: list[int]) -> list[int]:
        """Returns the area that tanks can drive to from these marks, mining any bricks."""
        # A tank may start a tile away from its mark.
        starts = _grown(marks, diagonally=True)
        # A square is two tiles by two, which is the room that a tank needs. Its bit is that of its
        # top left tile. A tank can squeeze from one to another that shares only a tile with it.
        squares = [0] * ROWS
        drivable = [0] * ROWS
        mirrors = _union(_union(self.rising, self.falling), self.turning)
        blocked = _union(_union(self.walls, self.pits), mirrors)
        for row in range(ROWS - 1):
            free = _WHOLE_ROW & ~(blocked[row] | blocked[row + 1])
            drivable[row] = free & free >> 1
            near = starts[row] | starts[row + 1]
            squares[row] = (near | near >> 1) & drivable[row]
        _flood(squares, drivable)
        # The last row has no squares, so it can stand for the one above the first.
        covered = [squares[row] | squares[row - 1] for row in range(ROWS)]
        return [bits | bits << 1 for bits in covered]


def sealed_in(marks: bytes | bytearray, is_puzzle: bool) -> int | None:
    """Returns the place of the first target or enemy that surely nothing can reach."""
    level = _Areas(marks)
    goals = _union(level.targets, level.enemies)
    if any(level.ways_out) or not any(level.player):
        return None
    if not any(_without(goals, level.in_range_of(level.player))):
        return None
    has_crates = not is_puzzle and any(level.crate_spots)
    # A crate may give any enemy mines.
    miners = level.enemies if has_crates else level.mine_layers
    driven = level.driven_from(miners if is_puzzle else _union(miners, level.player))
    beside_driven = _grown(driven, diagonally=True)
    # A crater is five tiles by five but for the corners, whatever lies between.
    level.bricks = _without(level.bricks, _grown(beside_driven, diagonally=False))
    # A crate may hold a death ray, which goes through walls.
    ray_is_found = has_crates and _meet(beside_driven, level.crate_spots)
    if ray_is_found:
        beside_player = _grown(level.driven_from(level.player), diagonally=True)
        if _meet(beside_player, level.crate_spots):
            return None
    sealed = _without(level.targets, level.in_range_of(level.player))
    if not ray_is_found:
        # Only the player breaks a target, but anything may destroy an enemy.
        threats = _union(_union(level.player, level.sentries), level.mine_layers)
        sealed = _union(sealed, _without(level.enemies, level.in_range_of(threats)))
    return _first_place(sealed)


def _flood_past_mirrors(
    starts: list[int], room: list[int], rising: list[int], falling: list[int]
) -> list[int]:
    """Where a shot can get to. A mirror cuts its tile into an upper and a lower half."""
    upper, lower = list(starts), list(starts)
    waiting = [row for row in range(ROWS) if starts[row]]
    while waiting:
        row = waiting.pop()
        clear, not_rising, not_falling = room[row], ~rising[row], ~falling[row]
        whole = not_rising & not_falling
        top, bottom = upper[row], lower[row]
        while True:
            # The right edge belongs to the upper half of a falling mirror's tile, and so on.
            from_left = (top & not_rising | bottom & not_falling) << 1 & clear
            from_right = (top & not_falling | bottom & not_rising) >> 1 & clear
            new_top = top | bottom & whole | from_left & not_falling | from_right & not_rising
            new_bottom = bottom | top & whole | from_left & not_rising | from_right & not_falling
            if new_top == top and new_bottom == bottom:
                break
            top, bottom = new_top, new_bottom
        upper[row], lower[row] = top, bottom
        if row and top & room[row - 1] & ~lower[row - 1]:
            lower[row - 1] |= top & room[row - 1]
            waiting.append(row - 1)
        if row < ROWS - 1 and bottom & room[row + 1] & ~upper[row + 1]:
            upper[row + 1] |= bottom & room[row + 1]
            waiting.append(row + 1)
    return _union(upper, lower)


def _flood(area: list[int], room: list[int]) -> None:
    """Spreads an area through the room that it touches, if only at a corner."""
    waiting = [row for row in range(ROWS) if area[row]]
    while waiting:
        row = waiting.pop()
        bits = area[row]
        clear = room[row]
        wider = (bits << 1 | bits >> 1) & clear
        while wider & ~bits:
            bits |= wider
            wider = (bits << 1 | bits >> 1) & clear
        area[row] = bits
        bits |= bits << 1 | bits >> 1
        if row and bits & room[row - 1] & ~area[row - 1]:
            area[row - 1] |= bits & room[row - 1]
            waiting.append(row - 1)
        if row < ROWS - 1 and bits & room[row + 1] & ~area[row + 1]:
            area[row + 1] |= bits & room[row + 1]
            waiting.append(row + 1)


def _grown(area: list[int], diagonally: bool) -> list[int]:
    """Returns the area grown by one tile."""
    wide = [(bits | bits << 1 | bits >> 1) & _WHOLE_ROW for bits in area]
    beside = [0] + (wide if diagonally else area) + [0]
    return [wide[row] | beside[row] | beside[row + 2] for row in range(ROWS)]


def _union(one: list[int], other: list[int]) -> list[int]:
    return [one[row] | other[row] for row in range(ROWS)]


def _without(one: list[int], other: list[int]) -> list[int]:
    return [one[row] & ~other[row] for row in range(ROWS)]


def _meet(one: list[int], other: list[int]) -> bool:
    return _without(one, other) != one


def _first_place(area: list[int]) -> int | None:
    for row in range(ROWS):
        for column in range(COLUMNS if area[row] else 0):
            if area[row] >> column & 1:
                return row * COLUMNS + column
    return None
