"""The upgrades as the player sees them, and the three that are on offer."""

from game.modes.arcade.run import Run, rng_for
from game.modes.mission import MAX_LIVES
from game.rules import upgrades

ON_OFFER = 3
# What a byte of the save holds.
_HIGHEST_LEVEL = 255
_OFFER_DICE = 1
_PILOT_DICE = 2


class Upgrade:
    """`number` is also its cell of upgrades.txt. It can be taken `maximum` times."""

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
    # There is always this to offer, however long a run goes on.
    Upgrade(upgrades.SPARE_TANK, "Spare tank", "One more life", maximum=_HIGHEST_LEVEL + 1),
)


def on_offer(run: Run) -> list[Upgrade]:
    """Three that the run can still take, or as many as are left."""
    rng = rng_for(run, _OFFER_DICE)
    deck = list(UPGRADES)
    offer: list[Upgrade] = []
    # Dealt from the whole deck, so that two runs of one seed are offered much the same.
    while deck and len(offer) < ON_OFFER:
        upgrade = deck.pop(rng.below(len(deck)))
        if run.levels[upgrade.number] < upgrade.maximum:
            offer.append(upgrade)
    return offer


def take(run: Run, upgrade: Upgrade) -> None:
    run.owed_upgrade = False
    run.levels[upgrade.number] = min(run.levels[upgrade.number] + 1, _HIGHEST_LEVEL)
    if upgrade.number == upgrades.SPARE_TANK:
        run.lives = min(run.lives + 1, MAX_LIVES)


def pilots_choice(run: Run) -> int:
    """Which of those on offer a computer driver takes. It has no favourites."""
    return rng_for(run, _PILOT_DICE).below(len(on_offer(run)))
