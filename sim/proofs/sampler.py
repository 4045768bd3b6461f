"""Runs a trial on a range of seeds, in several processes."""

from collections.abc import Callable
from concurrent.futures import Executor
from math import ceil
from statistics import mean
from typing import TypeVar

_Result = TypeVar("_Result")


class Sampler:
    def __init__(self, pool: Executor, first_seed: int, samples: int) -> None:
        self._pool = pool
        self._first_seed = first_seed
        self._samples = samples

    def _percent(self, trial: Callable[[int], bool], share: float = 1) -> float:
        return 100 * mean(self._sample(trial, share))

    def _sample(self, trial: Callable[[int], _Result], share: float = 1) -> list[_Result]:
        """`share` is how many seeds it tries for each sample that was asked for."""
        seeds = range(self._first_seed, self._first_seed + ceil(self._samples * share))
        return list(self._pool.map(trial, seeds))
