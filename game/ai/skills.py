"""How good a driver is."""

from game.rules.tank_specs import EASY, HARD, NORMAL


class Skill:
    """Times are in ticks."""

    def __init__(
        self,
        start_delay: int,
        reaction: int,
        lookahead: int,
        banks: int,
        aim_error: int,
        shot_interval: int,
        preferred_range: int,
        bank_preference: int,
    ) -> None:
        # The driver leaves everyone alone for this long when a round starts.
        self.start_delay = start_delay
        # The driver takes this long to notice a shell, or to fire once it has aimed.
        self.reaction = reaction
        # Shells are followed this far ahead, the driver's own included.
        self.lookahead = lookahead
        # A planned shot has at most this many bounces.
        self.banks = banks
        # The aim is off by at most this many headings.
        self.aim_error = aim_error
        # The driver rests this long between shots.
        self.shot_interval = shot_interval
        # The driver likes to stay this many pixels from its prey.
        self.preferred_range = preferred_range
        # The driver takes one direct shot in this many, and otherwise looks on for a bank shot.
        self.bank_preference = bank_preference


SKILLS = {
    EASY: Skill(
        270,
        reaction=38,
        lookahead=24,
        banks=1,
        aim_error=4,
        shot_interval=150,
        preferred_range=40,
        bank_preference=1,
    ),
    NORMAL: Skill(
        210,
        reaction=21,
        lookahead=42,
        banks=2,
        aim_error=1,
        shot_interval=65,
        preferred_range=50,
        bank_preference=1,
    ),
    HARD: Skill(
        180,
        reaction=0,
        lookahead=56,
        banks=3,
        aim_error=0,
        shot_interval=16,
        preferred_range=64,
        bank_preference=7,
    ),
}
