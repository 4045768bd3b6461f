"""Points for style."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.counters import SCORE, Counter, ScorePopup
from game.physics.units import SECOND
from game.rules import events

if TYPE_CHECKING:
    from game.rules.world import World

MAX_SCORE = 999_999
_SCORE_DIGITS = 6

_KILL_POINTS = 100
_TARGET_POINTS = 50
_WOUND_POINTS = 100
_BOSS_POINTS = 500
_CRATE_POINTS = 100
# A crate pays well only at the start, so that it is a race and not a reason to wait.
_EARLY_CRATE_POINTS = 500
_EARLY_TICKS = 10 * SECOND
# More bounces than this are luck.
_MAX_BOUNCES = 4
_STREAK_TICKS = 3 * SECOND
_MAX_STREAK = 3
_POPUPS = 2
_POPUP_TICKS = 50


class Scoring:
    def __init__(self, score: int, factor: int) -> None:
        """All points are multiplied by `factor`."""
        self._factor = factor
        self.was_stunned = False
        self.kills = self.bank_kills = 0
        # These are the most bounces before a kill, and the most kills, of any one shell.
        self.most_bounces = self.most_kills = 0
        self.total = Counter(SCORE, score, _SCORE_DIGITS)
        self.popups = [ScorePopup() for _ in range(_POPUPS)]
        self._awarded = self._streak = self._streak_ends = 0

    def begin_round(self) -> None:
        self._streak_ends = 0
        for popup in self.popups:
            popup.until = 0

    def note(self, world: World, event: events.Event, is_boss: bool) -> None:
        tank = event.tank
        player = world.tanks[0]
        style = 1 + min(event.bounces, _MAX_BOUNCES)
        if event.kind == events.TARGET:
            points = _TARGET_POINTS
        elif event.kind == events.WOUND:
            points = _WOUND_POINTS
        elif event.kind == events.PICKUP:
            points = _EARLY_CRATE_POINTS if world.tick < _EARLY_TICKS else _CRATE_POINTS
        elif event.kind == events.KILL and tank and tank is not player and tank.death.by is player:
            self.kills += 1
            self.bank_kills += event.bounces > 0
            self.most_bounces = max(self.most_bounces, event.bounces)
            self.most_kills = max(self.most_kills, tank.death.kills)
            in_streak = world.tick <= self._streak_ends
            self._streak = min(self._streak + 1, _MAX_STREAK) if in_streak else 1
            self._streak_ends = world.tick + _STREAK_TICKS
            points = _BOSS_POINTS if is_boss else _KILL_POINTS
            style *= tank.death.kills * self._streak
        else:
            return
        # An own hit ends the pay for style, or spraying shots would pay as well as aiming them.
        multiplier = self._factor * (1 if self.was_stunned else style)
        self.total.value = min(self.total.value + points * multiplier, MAX_SCORE)
        popup = self.popups[self._awarded % _POPUPS]
        self._awarded += 1
        popup.points = points
        popup.multiplier = multiplier
        popup.x = event.x
        popup.y = event.y
        popup.until = world.tick + _POPUP_TICKS
