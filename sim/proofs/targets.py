"""Prints measured figures beside their targets."""

from collections.abc import Iterable
from math import inf

# A figure is a name, a value, and the minimum and the maximum of its target.
Figure = tuple[str, float, float, float]


def report(figures: Iterable[Figure]) -> int:
    """Prints the figures, and returns how many missed. A figure from -inf to inf has no target."""
    missed = 0
    for name, value, minimum, maximum in figures:
        met = minimum <= value <= maximum
        missed += not met
        target = f"{minimum:g} to {maximum:g}" if maximum < inf else f"{minimum:g} or more"
        verdict = "" if minimum == -inf else f"   target {target}{'' if met else '  MISSED'}"
        print(f"  {name:<48}{value:8.1f}{verdict}", flush=True)
    return missed
