"""The upgrades as the player sees them, and the three that are on offer."""

from game.modes.arcade.run import Run, rng_for
from game.modes.mission import MAX_LIVES
from game.rules import upgrades

ON_OFFER = 3
# A level must fit in a byte of the save.
_MAX_LEVEL = 255
_OFFER_STREAM = 1
_PILOT_STREAM = 2
_EXTRA_OFFER_STREAM = 6


class Upgrade:
    """`number` is also a cell of upgrades.txt. An upgrade can be taken `maximum` times.

    `line` says what it gives, and `price` what it takes away, if anything.
    """

    def __init__(
        self, number: int, name: str, line: str, maximum: int = 1, price: str = ""
    ) -> None:
        self.number = number
        self.name = name
        self.line = line
        self.price = price
        self.maximum = maximum


UPGRADES = (
    Upgrade(upgrades.FORK, "Fork", "Shot splits at wall", maximum=2),
    Upgrade(upgrades.SLINGSHOT, "Slingshot", "Faster each bounce"),
    Upgrade(upgrades.SKEWER, "Skewer", "Shots pierce tanks", maximum=2),
    Upgrade(upgrades.CATCHER, "Catcher", "Own shots are safe"),
    Upgrade(upgrades.DASH, "Dash", "UP+B leaps forward"),
    Upgrade(upgrades.BUMPER, "Bumper", "Mines become walls"),
    Upgrade(upgrades.TAIL_GUN, "Tail gun", "Fires backwards too"),
    Upgrade(upgrades.TRIDENT, "Trident", "Fires three ways"),
    Upgrade(upgrades.SHRAPNEL, "Shrapnel", "Kills spray shots"),
    Upgrade(upgrades.WRECKER, "Wrecker", "Shots smash through"),
    Upgrade(upgrades.SHOCKWAVE, "Shockwave", "Bounces stun foes", maximum=2),
    Upgrade(upgrades.TURNCOAT, "Turncoat", "Shoot shots back"),
    Upgrade(upgrades.SIGHTS, "Sights", "Aim line, +2 shells"),
    Upgrade(upgrades.PLATING, "Plating", "A shield each arena"),
    Upgrade(upgrades.BOUNTY, "Bounty", "Weapon crates drop"),
    # A spare tank can always be offered, however long a run goes on.
    Upgrade(upgrades.SPARE_TANK, "Spare tank", "One more life", maximum=_MAX_LEVEL + 1),
    Upgrade(upgrades.MAGNUM, "Magnum", "Much faster shots", price="2 fewer shells"),
    Upgrade(upgrades.ARMOUR, "Armour", "Survive one hit", price="Slower driving"),
    Upgrade(upgrades.TURBO, "Turbo", "Faster driving", price="Slower reloading"),
    Upgrade(upgrades.PURIST, "Purist", "Hits score double", price="Only banks hurt"),
)


def on_offer(run: Run) -> list[Upgrade]:
    """Returns three upgrades that the run can still take, or as many as are left."""
    rng = rng_for(run, _EXTRA_OFFER_STREAM if run.owed_extra_upgrade else _OFFER_STREAM)
    deck = list(UPGRADES)
    offer: list[Upgrade] = []
    # The deal is from the whole deck, so that two runs of one seed are offered much the same.
    while deck and len(offer) < ON_OFFER:
        upgrade = deck.pop(rng.below(len(deck)))
        if run.levels[upgrade.number] < upgrade.maximum:
            offer.append(upgrade)
    return offer


def take(run: Run, upgrade: Upgrade) -> None:
    run.owed_upgrade, run.owed_extra_upgrade = run.owed_extra_upgrade, False
    run.levels[upgrade.number] = min(run.levels[upgrade.number] + 1, _MAX_LEVEL)
    if upgrade.number == upgrades.SPARE_TANK:
        run.lives = min(run.lives + 1, MAX_LIVES)


def pilots_choice(run: Run) -> int:
    """Returns the index of the offer that a computer driver takes, at random."""
    return rng_for(run, _PILOT_STREAM).below(len(on_offer(run)))
