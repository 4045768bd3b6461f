"""How good a driver is, as data. Times are in ticks."""


class Skill:
    def __init__(
        self,
        opening: int,
        reaction: int,
        foresight: int,
        banks: int,
        wobble: int,
        patience: int,
        berth: int,
        sly: int,
    ) -> None:
        # How long it leaves everyone alone when a round starts.
        self.opening = opening
        # How long it takes to notice a shell, or to fire once it has aimed.
        self.reaction = reaction
        # How far ahead it follows a shell, its own included.
        self.foresight = foresight
        # The most bounces it plans.
        self.banks = banks
        # The most steps by which its aim is off, and its rest between shots.
        self.wobble = wobble
        self.patience = patience
        # How far it likes to stay from its prey, in pixels.
        self.berth = berth
        # It takes one in so many of the direct shots it finds, and looks on for a bank.
        self.sly = sly


SKILLS = {
    "easy": Skill(270, 38, 24, 1, 4, 150, 40, 1),
    "normal": Skill(210, 21, 42, 2, 1, 65, 50, 1),
    "hard": Skill(180, 0, 56, 3, 0, 16, 64, 7),
}
SKILL_NAMES = ("easy", "normal", "hard")
