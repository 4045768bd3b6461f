"""The numbers that a mode keeps on show."""

# These are the kinds of counter. A kind only chooses the look, and the mode does the counting.
LIVES = 0
TARGETS = 1
ENEMIES = 2
SHELLS = 3
SECONDS = 4
SCORE = 5
# A boss's health runs from 0 to FULL_HEALTH.
BOSS_HEALTH = 6
# The kind for a duellist's points is POINTS plus the duellist's number.
POINTS = 7

FULL_HEALTH = 8


class Counter:
    """The HUD makes room for `digits` digits. A larger value shows as all nines."""

    def __init__(self, kind: int, value: int, digits: int = 1) -> None:
        self.kind = kind
        self.value = value
        self.digits = digits


class ScorePopup:
    """Points that were earned at a position."""

    def __init__(self) -> None:
        self.points = self.x = self.y = 0
        # The score went up by `points` times `multiplier`.
        self.multiplier = 1
        # The pop-up is not shown after this tick.
        self.until = 0
