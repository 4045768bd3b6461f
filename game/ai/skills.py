"""How good a driver is, as data. Times are in ticks."""


class Skill:
    def __init__(
        self,
        reaction: int,
        foresight: int,
        banks: int,
        reach: int,
        wobble: int,
        patience: int,
        caution: int,
        leads: bool,
        parries: bool,
    ) -> None:
        # Between looks at what is coming, and how far ahead each look sees.
        self.reaction = reaction
        self.foresight = foresight
        # The most bounces it plans, and the longest flight.
        self.banks = banks
        self.reach = reach
        # The most steps by which its aim is off, and its rest between shots.
        self.wobble = wobble
        self.patience = patience
        # How long it follows its own shot to see whether it comes back.
        self.caution = caution
        # Whether it aims ahead of a moving tank, and whether it shoots shells down.
        self.leads = leads
        self.parries = parries


SKILLS = {
    "easy": Skill(50, 22, 1, 90, 3, 90, 40, leads=False, parries=False),
    "normal": Skill(22, 34, 2, 110, 1, 45, 55, leads=True, parries=False),
    "hard": Skill(2, 56, 3, 130, 0, 14, 80, leads=True, parries=True),
}
SKILL_NAMES = ("easy", "normal", "hard")
