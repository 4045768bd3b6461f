"""The numbers that a mode keeps on show."""

# What a counter counts.
LIVES = 0
TARGETS = 1
ENEMIES = 2
SHELLS = 3
SECONDS = 4
SCORE = 5
# Out of FULL_HEALTH.
BOSS_HEALTH = 6
# The first of four: a duellist's points, by its number.
POINTS = 7

FULL_HEALTH = 8


class Counter:
    """`digits` is how many the HUD makes room for. A larger value shows as all nines."""

    def __init__(self, kind: int, value: int, digits: int = 1) -> None:
        self.kind = kind
        self.value = value
        self.digits = digits


class ScorePopup:
    """Points that were earned at a position."""

    def __init__(self) -> None:
        self.points = self.x = self.y = 0
        # The tick after which they are old news.
        self.until = 0
