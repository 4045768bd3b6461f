"""A match's best shot and its statistics."""

# compiler: set-up none

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.trail import copy_trail, new_trail, points_in

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

# In choosing the best shot, each kill is worth this many bounces.
_BOUNCES_PER_KILL = 3


class Highlights:
    """The highlights count only what the tanks on the player's side did."""

    def __init__(self) -> None:
        self.shots = self.kills = self.bank_kills = self.own_goals = 0
        # These describe the best shot. `best_kills` is 0 until there is such a shot.
        self.best_kills = self.best_bounces = 0
        self.best_trail = new_trail()
        self.best_tiles = bytearray()
        self.best_theme = ""

    def note_kill(self, world: World, victim: Tank, theme: str) -> None:
        death = victim.death
        if death.by is victim:
            self.own_goals += 1
            return
        self.kills += 1
        self.bank_kills += death.bounces > 0
        merit = _merit(death.kills, death.bounces)
        if points_in(death.trail) > 1 and merit >= _merit(self.best_kills, self.best_bounces):
            self.best_kills = death.kills
            self.best_bounces = death.bounces
            copy_trail(death.trail, self.best_trail)
            self.best_tiles = world.tiles
            self.best_theme = theme


def _merit(kills: int, bounces: int) -> int:
    return _BOUNCES_PER_KILL * kills + bounces
