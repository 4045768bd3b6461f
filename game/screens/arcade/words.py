"""Puts a run into words."""

from __future__ import annotations

from game.modes.arcade.run import SEED_DIGITS, Run


def seed_text(seed: int) -> str:
    """A seed from the command line may be too long to leave room for the word."""
    return f"seed {seed:06}" if seed < 10**SEED_DIGITS else f"#{seed}"


def progress_text(run: Run) -> str:
    return f"Arena {run.arena}, {run.score} pts"
