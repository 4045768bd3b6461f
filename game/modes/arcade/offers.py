"""The upgrades as the player sees them, and the three that are on offer."""

from game.modes.arcade.run import Run, rng_for
from game.modes.mission import MAX_LIVES
from game.rules import upgrades

ON_OFFER = 3
# A level must fit in a byte of the save.
_MAX_LEVEL = 255
_PILOT_STREAM = 2
# Each upgrade that is owed has a stream of its own, from this one on.
_OFFER_STREAM = 8


class Upgrade:
    """`number` is also a cell of upgrades.txt. An upgrade can be taken `maximum` times.

    `line` says what it gives, in two lines of 26 letters. If it has a `price`, which says what it
    takes away, that has the second line.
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
    Upgrade(upgrades.FORK, "Fork", "Your shell splits at the\nfirst wall that it hits", maximum=2),
    Upgrade(upgrades.SLINGSHOT, "Slingshot", "Your shells speed up\nas they bounce"),
    Upgrade(
        upgrades.SKEWER, "Skewer", "Your shells fly on through\nthe tanks they destroy", maximum=2
    ),
    Upgrade(upgrades.DASH, "Dash", "Drive and press B to leap\nsafely through shots"),
    Upgrade(upgrades.TAIL_GUN, "Tail gun", "Every shot also sends\ntwo more behind you"),
    Upgrade(upgrades.TRIDENT, "Trident", "Every shot goes three\nways at once"),
    Upgrade(upgrades.SHRAPNEL, "Shrapnel", "A tank that you destroy\nbursts into four shots"),
    Upgrade(
        upgrades.SHOCKWAVE,
        "Shockwave",
        "Where your shell bounces,\nnearby enemies freeze",
        maximum=2,
    ),
    Upgrade(upgrades.TURNCOAT, "Turncoat", "Hit an enemy's shot, and\nthree fly back as yours"),
    Upgrade(upgrades.SIGHTS, "Sights", "A line shows your aim,\nand you get 2 more shells"),
    Upgrade(upgrades.PLATING, "Plating", "You start each arena with\na shield that takes a hit"),
    Upgrade(upgrades.BOUNTY, "Bounty", "Crates drop, only for you.\nAn early one pays 500"),
    # A spare tank can always be offered, however long a run goes on.
    Upgrade(upgrades.SPARE_TANK, "Spare tank", "You get one more life", maximum=_MAX_LEVEL + 1),
    Upgrade(upgrades.MAGNUM, "Magnum", "Your shells fly far faster", price="2 fewer shells"),
    Upgrade(upgrades.ARMOUR, "Armour", "Each tank survives one hit", price="you drive slower"),
    Upgrade(upgrades.TURBO, "Turbo", "You drive much faster", price="you reload slower"),
    Upgrade(upgrades.PURIST, "Purist", "Every hit scores double", price="only bank shots hurt"),
)


def on_offer(run: Run) -> list[Upgrade]:
    """Returns three upgrades that the run can still take, or as many as are left."""
    rng = rng_for(run, _OFFER_STREAM + run.owed_upgrades)
    deck = list(UPGRADES)
    offer: list[Upgrade] = []
    # The deal is from the whole deck, so that two runs of one seed are offered much the same.
    while deck and len(offer) < ON_OFFER:
        upgrade = deck.pop(rng.below(len(deck)))
        if run.levels[upgrade.number] < upgrade.maximum:
            offer.append(upgrade)
    return offer


def take(run: Run, upgrade: Upgrade) -> None:
    run.owed_upgrades = max(run.owed_upgrades - 1, 0)
    run.levels[upgrade.number] = min(run.levels[upgrade.number] + 1, _MAX_LEVEL)
    if upgrade.number == upgrades.SPARE_TANK:
        run.lives = min(run.lives + 1, MAX_LIVES)


def upgrades_named(text: str) -> list[Upgrade]:
    """Reads a list such as "Fork, Fork, Tail gun". Raises ValueError if no run could have it."""
    by_name = {_plain(upgrade.name): upgrade for upgrade in UPGRADES}
    named = []
    for name in text.split(","):
        upgrade = by_name.get(_plain(name))
        if upgrade is None:
            names = ", ".join([one.name for one in UPGRADES])
            raise ValueError(f"'{name.strip()[:24]}' is not an upgrade; use {names}")
        named.append(upgrade)
        if named.count(upgrade) > upgrade.maximum:
            raise ValueError(f"a run has at most {upgrade.maximum} of {upgrade.name}")
    return named


def _plain(name: str) -> str:
    return name.lower().replace(" ", "").replace("-", "").replace("_", "")


def pilots_choice(run: Run) -> int:
    """Returns the index of the offer that a computer driver takes, at random."""
    return rng_for(run, _PILOT_STREAM).below(len(on_offer(run)))
