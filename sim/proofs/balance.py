"""Samples the game, and sets each figure beside its target."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import cached_property, partial
from math import ceil, inf
from statistics import mean, median
from typing import TypeVar

from game.modes.arcade.offers import UPGRADES
from game.modes.catalogue import MISSIONS
from game.physics.headings import HEADINGS
from game.physics.units import SECOND
from game.rules import upgrades
from handheld import keys
from sim.machine.script import spell_buttons
from sim.proofs import first_minutes, lazy
from sim.proofs.arcade import Outcome, play_run
from sim.proofs.boss_fights import BOSSES, beats, parked_tank_beats
from sim.proofs.human import Player, hold_down, play_as_human, stand_and_tap
from sim.proofs.targets import Figure
from sim.proofs.tournament import MAX_STALL_TICKS, longest_stall_in_rubble

_Result = TypeVar("_Result")

_MINUTE = 60 * SECOND
_TAP_PERIODS = (8, 15, 30, 60, 120)
_HELD_BUTTONS = (0, keys.UP, keys.DOWN, keys.LEFT, keys.A, keys.B)
# The human model should win this many of the first missions, and have a chance at as many of the
# last.
_END_MISSIONS = 5
# These upgrades help a player with slow reactions and imperfect aim.
_FOR_HUMANS = (upgrades.SIGHTS, upgrades.DASH)
_USUAL_SAMPLES = 100
# No lazy way to play may reach a quarter of the pilot's median score.
_MAX_LAZY_PERCENT = 24.9
_SEARCH_SHARE = 0.05
_FINALISTS = 3
# A run that stalls takes long to play.
_STALLING_SHARE = 0.5


class Survey:
    """Each public method gives one part's figures."""

    def __init__(self, pool: Executor, first_seed: int, samples: int) -> None:
        self._pool = pool
        self._first_seed = first_seed
        self._samples = samples

    def stalls(self) -> Iterator[Figure]:
        ticks = self._sample(longest_stall_in_rubble, share=7)
        yield f"longest in {len(ticks)} rubble levels, ticks", max(ticks), 0, MAX_STALL_TICKS

    def starts(self) -> Iterator[Figure]:
        for mode in first_minutes.STARTS:
            deaths = self._percent(partial(first_minutes.first_shot_kills, mode), share=3)
            yield f"{mode}: the first shot is fatal, %", deaths, 0, 2

    def beginners(self) -> Iterator[Figure]:
        alive = self._percent(first_minutes.spinner_lasts)
        yield "turning while firing: in the run after 10 s, %", alive, 95, 100
        deaths = self._percent(first_minutes.chance_shot_kills, share=3.2)
        yield "one shot at a chance heading is fatal, %", deaths, 0, 2

    def duels(self) -> Iterator[Figure]:
        for period in _TAP_PERIODS:
            wins = self._percent(
                partial(first_minutes.wins_default_duel, partial(stand_and_tap, period))
            )
            yield f"standing, A every {period} ticks: wins, %", wins, 0, 10
        wins = self._percent(partial(first_minutes.wins_default_duel, play_as_human))
        yield "the person wins, %", wins, 60, 100

    def missions(self) -> Iterator[Figure]:
        for number in range(1, MISSIONS + 1):
            wins = self._percent(partial(first_minutes.human_wins_mission, number), share=0.3)
            minimum = 60 if number <= _END_MISSIONS else 10
            if _END_MISSIONS < number <= MISSIONS - _END_MISSIONS:
                yield f"the person wins mission {number}, %", wins, -inf, inf
            else:
                yield f"the person wins mission {number}, %", wins, minimum, 100

    def comebacks(self) -> Iterator[Figure]:
        for mode in first_minutes.COMEBACKS:
            seconds = self._sample(partial(first_minutes.seconds_to_drive_again, mode), share=0.15)
            yield f"{mode}: median wait, ms", 1000 * median(seconds), 0, 1500
            yield f"{mode}: longest wait, ms", 1000 * max(seconds), 0, 3000

    def arcade(self) -> Iterator[Figure]:
        runs = self._pilot_runs
        score = median(run.score for run in runs)
        won = [run.ticks / _MINUTE for run in runs if run.won]
        yield "the pilot's median arena", median(run.arena for run in runs), 6, 15
        yield "the pilot's median score", score, -inf, inf
        yield "the pilot wins, %", 100 * len(won) / len(runs), 1, 50
        if won:
            yield "play in a run that it wins, median minutes", median(won), -inf, inf
        yield "its longest life, s", max(run.longest_life_ticks for run in runs) / SECOND, 0, 125
        runs = self._runs(play_as_human)
        yield "the person's median arena", median(run.arena for run in runs), -inf, inf
        yield "the person's median score", median(run.score for run in runs), -inf, inf
        idlers = {
            f"holding {spell_buttons(held) if held else 'nothing'}": partial(hold_down, held)
            for held in _HELD_BUTTONS
        }
        idlers["tapping A"] = partial(stand_and_tap, SECOND // 2)
        for name, player in idlers.items():
            runs = self._runs(player, share=0.3)
            share = 100 * median(run.score for run in runs) / score
            yield f"{name}: median arena", median(run.arena for run in runs), 1, 3
            yield f"{name}: median score, % of the pilot's", share, 0, 10

    def bosses(self) -> Iterator[Figure]:
        for boss in BOSSES:
            # With the usual 100 samples, each heading is tried at each rate of tapping.
            share = HEADINGS * len(lazy.TAP_PERIODS) / _USUAL_SAMPLES
            wins = self._percent(partial(parked_tank_beats, boss), share)
            yield f"{boss}: a parked tank wins, %", wins, 0, 2
            wins = self._percent(partial(beats, boss, lazy.aim_without_driving))
            yield f"{boss}: aiming but not driving wins, %", wins, 0, 2
            wins = self._percent(partial(beats, boss, play_as_human))
            yield f"{boss}: the person wins, %", wins, 25, 100

    def lazy(self) -> Iterator[Figure]:
        """Yields the best of each kind's median scores, as a percentage of the pilot's."""
        pilot = median(run.score for run in self._pilot_runs)
        for family, variants in lazy.families().items():
            # A few runs find the most promising variants, and a full sample measures those.
            variants.sort(key=lambda variant: -self._median_score(variant[1], _SEARCH_SHARE))
            score, name = max(
                (self._median_score(player), name) for name, player in variants[:_FINALISTS]
            )
            yield f"{family} {name}".strip() + ", %", 100 * score / pilot, 0, _MAX_LAZY_PERCENT
        score = self._median_score(lazy.stall_for_crates, _STALLING_SHARE, (upgrades.BOUNTY,))
        yield "stalling for crates, %", 100 * score / pilot, 0, _MAX_LAZY_PERCENT

    def upgrades(self) -> Iterator[Figure]:
        """Yields the scores with one upgrade throughout, as a percentage of those with none."""
        for player in (None, play_as_human):
            # Every other figure is divided by this one, so it gets more runs.
            plain = [run.score for run in self._runs(player, 3, chooses=False)]
            for upgrade in UPGRADES:
                if (upgrade.number in _FOR_HUMANS) == (player is not None):
                    runs = self._runs(player, 1, (upgrade.number,), chooses=False)
                    scores = [run.score for run in runs]
                    name = upgrade.name + (" (the person)" if player else "")
                    yield f"{name}: mean score, %", 100 * mean(scores) / mean(plain), 100, inf
                    yield f"{name}: median score, %", 100 * median(scores) / median(plain), 0, 199

    @cached_property
    def _pilot_runs(self) -> list[Outcome]:
        return self._runs(None)

    def _median_score(self, player: Player, share: float = 1, given: tuple[int, ...] = ()) -> float:
        return median(run.score for run in self._runs(player, share, given))

    def _runs(
        self,
        player: Player | None,
        share: float = 1,
        given: tuple[int, ...] = (),
        chooses: bool = True,
    ) -> list[Outcome]:
        return self._sample(partial(play_run, player=player, given=given, chooses=chooses), share)

    def _percent(self, trial: Callable[[int], bool], share: float = 1) -> float:
        return 100 * mean(self._sample(trial, share))

    def _sample(self, trial: Callable[[int], _Result], share: float = 1) -> list[_Result]:
        """`share` is how many seeds it tries for each sample that was asked for."""
        seeds = range(self._first_seed, self._first_seed + ceil(self._samples * share))
        return list(self._pool.map(trial, seeds))
