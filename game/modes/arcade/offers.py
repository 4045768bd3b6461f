"""The upgrades as the player sees them, and the three that are on offer."""

from game.modes.arcade.run import Run, rng_for
from game.modes.mission import MAX_LIVES
from game.rules import upgrades

ON_OFFER = 3
# A level must fit in a byte of the save.
_MAX_LEVEL = 255
_OFFER_STREAM = 1
_PILOT_STREAM = 2


class Upgrade:
    """`number` is also a cell of upgrades.txt. An upgrade can be taken `maximum` times."""

    def __init__(self, number: int, name: str, line: str, maximum: int = 1) -> None:
        self.number = number
        self.name = name
        self.line = line
        self.maximum = maximum


UPGRADES = (
    Upgrade(upgrades.FORK, "Fork", "Splits at a wall", maximum=2),
    Upgrade(upgrades.SLINGSHOT, "Slingshot", "Bounces add speed"),
    Upgrade(upgrades.SKEWER, "Skewer", "Flies through kills", maximum=2),
    Upgrade(upgrades.CATCHER, "Catcher", "Catch your shells"),
    Upgrade(upgrades.DASH, "Dash", "UP+B: dodge shells"),
    Upgrade(upgrades.BUMPER, "Bumper", "Safe mines deflect"),
    Upgrade(upgrades.TAIL_GUN, "Tail gun", "Fires backwards too"),
    Upgrade(upgrades.TRIDENT, "Trident", "Fires three ways"),
    Upgrade(upgrades.SHRAPNEL, "Shrapnel", "Kills burst apart"),
    Upgrade(upgrades.WRECKER, "Wrecker", "Beats brick, shells"),
    Upgrade(upgrades.SHOCKWAVE, "Shockwave", "Bounces stun foes", maximum=2),
    Upgrade(upgrades.TURNCOAT, "Turncoat", "Shot shells turn"),
    Upgrade(upgrades.SIGHTS, "Sights", "Aim line, +2 shells"),
    Upgrade(upgrades.PLATING, "Plating", "A shield each arena"),
    Upgrade(upgrades.BOUNTY, "Bounty", "Crates, and points"),
    # A spare tank can always be offered, however long a run goes on.
    Upgrade(upgrades.SPARE_TANK, "Spare tank", "One more life", maximum=_MAX_LEVEL + 1),
)


def on_offer(run: Run) -> list[Upgrade]:
    """Returns three upgrades that the run can still take, or as many as are left."""
    rng = rng_for(run, _OFFER_STREAM)
    deck = list(UPGRADES)
    offer: list[Upgrade] = []
    # The deal is from the whole deck, so that two runs of one seed are offered much the same.
    while deck and len(offer) < ON_OFFER:
        upgrade = deck.pop(rng.below(len(deck)))
        if run.levels[upgrade.number] < upgrade.maximum:
            offer.append(upgrade)
    return offer


def take(run: Run, upgrade: Upgrade) -> None:
    run.owed_upgrade = False
    run.levels[upgrade.number] = min(run.levels[upgrade.number] + 1, _MAX_LEVEL)
    if upgrade.number == upgrades.SPARE_TANK:
        run.lives = min(run.lives + 1, MAX_LIVES)


def pilots_choice(run: Run) -> int:
    """Returns the index of the offer that a computer driver takes, at random."""
    return rng_for(run, _PILOT_STREAM).below(len(on_offer(run)))
