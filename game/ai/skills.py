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
        # How long it leaves everyone alone when a round starts.
        self.start_delay = start_delay
        # How long it takes to notice a shell, or to fire once it has aimed.
        self.reaction = reaction
        # How far ahead it follows a shell, its own included.
        self.lookahead = lookahead
        # The most bounces it plans.
        self.banks = banks
        # The most headings by which its aim is off.
        self.aim_error = aim_error
        # Its rest between shots.
        self.shot_interval = shot_interval
        # How far it likes to stay from its prey, in pixels.
        self.preferred_range = preferred_range
        # It takes one in so many of the direct shots it finds, and looks on for a bank.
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
