"""Prints measured figures beside their targets."""

from collections.abc import Iterable
from math import inf

# What it is, its value, and the least and the most that it may be.
Drawable = tuple[str, float, float, float]


def report(figures: Iterable[Drawable]) -> int:
    """Returns how many were missed. A figure from -inf to inf has no target."""
    missed = 0
    for name, value, least, most in figures:
        met = least <= value <= most
        missed += not met
        target = f"{least:g} to {most:g}" if most < inf else f"{least:g} or more"
        verdict = "" if least == -inf else f"   target {target}{'' if met else '  MISSED'}"
        print(f"  {name:<48}{value:8.1f}{verdict}", flush=True)
    return missed
