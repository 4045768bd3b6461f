"""A run's seed, as it is shown for someone to share."""

from game.modes.arcade.run import SEED_DIGITS


def seed_text(seed: int) -> str:
    """One from the command line may be too long to leave room for the word."""
    return f"seed {seed:06}" if seed < 10**SEED_DIGITS else f"#{seed}"
