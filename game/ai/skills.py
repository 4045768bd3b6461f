"""How good a driver is."""

from game.rules.builds import EASY, HARD, NORMAL


class Skill:
    """Times are in ticks."""

    def __init__(
        self,
        opening: int,
        reaction: int,
        foresight: int,
        banks: int,
        wobble: int,
        patience: int,
        berth: int,
        slyness: int,
    ) -> None:
        # How long it leaves everyone alone when a round starts.
        self.opening = opening
        # How long it takes to notice a shell, or to fire once it has aimed.
        self.reaction = reaction
        # How far ahead it follows a shell, its own included.
        self.foresight = foresight
        # The most bounces it plans.
        self.banks = banks
        # The most headings by which its aim is off.
        self.wobble = wobble
        # Its rest between shots.
        self.patience = patience
        # How far it likes to stay from its prey, in pixels.
        self.berth = berth
        # It takes one in so many of the direct shots it finds, and looks on for a bank.
        self.slyness = slyness


SKILLS = {
    EASY: Skill(
        270, reaction=38, foresight=24, banks=1, wobble=4, patience=150, berth=40, slyness=1
    ),
    NORMAL: Skill(
        210, reaction=21, foresight=42, banks=2, wobble=1, patience=65, berth=50, slyness=1
    ),
    HARD: Skill(180, reaction=0, foresight=56, banks=3, wobble=0, patience=16, berth=64, slyness=7),
}
