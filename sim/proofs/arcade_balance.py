"""The arcade's figures: how it treats newcomers, lazy players and those who try."""

from collections.abc import Iterator
from functools import cached_property, partial
from math import inf
from statistics import mean, median

from game.modes.arcade.garage import TANKS
from game.modes.arcade.offers import UPGRADES
from game.modes.arcade.ranks import TOP_RANK
from game.physics.units import SECOND
from game.rules import upgrades
from handheld import keys
from sim.machine.script import spell_buttons
from sim.proofs import first_minutes, lazy
from sim.proofs.arcade import Chooser, Outcome, choose_at_random, keep_only, play_run
from sim.proofs.boss_fights import ARCADE_BOSS_ARENAS, BOSSES, beats, parked_tank_beats
from sim.proofs.human import Player, hold_down, play_as_human, stand_and_tap
from sim.proofs.loops import LOOPS, choose_greedily
from sim.proofs.newcomers import NEWCOMERS
from sim.proofs.sampler import Sampler
from sim.proofs.targets import Figure

_MINUTE = 60 * SECOND
_HELD_BUTTONS = (0, keys.UP, keys.DOWN, keys.LEFT, keys.A, keys.B)
# These upgrades help a player with slow reactions and imperfect aim.
_FOR_HUMANS = (upgrades.SIGHTS, upgrades.DASH)
# No lazy way to play may reach a quarter of the median score of someone who tries.
_MAX_LAZY_PERCENT = 24.9
# A whole run costs as much as several fights, so most figures rest on a share of the samples.
_RUNS_SHARE = 0.3
# Each lazy variant plays this share, to find the best of its kind.
_SEARCH_SHARE = 0.03


class ArcadeSurvey(Sampler):
    """Each public method gives one part's figures."""

    def beginners(self) -> Iterator[Figure]:
        for name, player in NEWCOMERS.items():
            runs = self._runs(player)
            yield f"{name}: median run, s", median(run.ticks for run in runs) / SECOND, 60, inf
            yield f"{name}: clears arena 1, %", 100 * mean(run.arena > 1 for run in runs), 50, 100
        deaths = self._percent(first_minutes.chance_shot_kills)
        yield "one shot at a chance heading is fatal, %", deaths, 0, 2

    def arcade(self) -> Iterator[Figure]:
        runs = self._pilot_runs
        score = _median_score(runs)
        won = [run.ticks / _MINUTE for run in runs if run.won]
        yield "the pilot's median arena", median(run.arena for run in runs), 6, 15
        yield "the pilot's median score", score, -inf, inf
        yield "the pilot wins, %", 100 * len(won) / len(runs), 1, 50
        if won:
            yield "play in a run that it wins, median minutes", median(won), -inf, inf
        yield "its longest life, s", max(run.longest_life_ticks for run in runs) / SECOND, 0, 125
        runs = self._person_runs
        yield "the person's median arena", median(run.arena for run in runs), -inf, inf
        yield "the person's median score", _median_score(runs), -inf, inf
        idlers = {
            f"holding {spell_buttons(held) if held else 'nothing'}": partial(hold_down, held)
            for held in _HELD_BUTTONS
        }
        idlers["tapping A"] = partial(stand_and_tap, SECOND // 2)
        for name, player in idlers.items():
            runs = self._runs(player, _RUNS_SHARE / 2)
            share = 100 * _median_score(runs) / score
            yield f"{name}: median arena", median(run.arena for run in runs), 1, 3
            yield f"{name}: median score, % of the pilot's", share, 0, 10

    def bosses(self) -> Iterator[Figure]:
        for boss in BOSSES:
            wins = self._percent(partial(parked_tank_beats, boss), share=2)
            yield f"{boss}: a parked tank wins, %", wins, 0, 2
            wins = self._percent(partial(beats, boss, lazy.aim_without_driving))
            yield f"{boss}: aiming but not driving wins, %", wins, 0, 2
            wins = self._percent(partial(beats, boss, play_as_human))
            yield f"{boss}: the person wins, %", wins, 25, 100

    def loops(self) -> Iterator[Figure]:
        for boss in ARCADE_BOSS_ARENAS:
            wins = [
                self._percent(partial(beats, boss, loop, choose=choose_greedily))
                for loop in LOOPS.values()
            ]
            yield f"{boss}: all the shapes win, %", mean(wins), 0, 5
            yield f"{boss}: the best shape wins, %", max(wins), 0, 15
        _, score = self._best_variant(list(LOOPS.items()), choose_greedily, share=1)
        share = 100 * score / _median_score(self._person_runs)
        yield "the best shape's median score, % of the person's", share, 0, _MAX_LAZY_PERCENT

    def lazy(self) -> Iterator[Figure]:
        """Yields the best of each kind's median scores, as a percentage of the pilot's."""
        pilot = _median_score(self._pilot_runs)
        for family, variants in lazy.families().items():
            name, score = self._best_variant(variants)
            yield f"{family} {name}".strip() + ", %", 100 * score / pilot, 0, _MAX_LAZY_PERCENT
        # A run that stalls takes long to play.
        choose = partial(keep_only, (upgrades.BOUNTY,))
        score = _median_score(self._runs(lazy.stall_for_crates, _RUNS_SHARE / 3, choose))
        yield "stalling for crates, %", 100 * score / pilot, 0, _MAX_LAZY_PERCENT

    def upgrades(self) -> Iterator[Figure]:
        """Yields the scores with one upgrade throughout, as a percentage of those with none."""
        for player in (None, play_as_human):
            # Every other figure is divided by this one, so it gets more runs.
            plain = [run.score for run in self._runs(player, 3, partial(keep_only, ()))]
            for upgrade in UPGRADES:
                if (upgrade.number in _FOR_HUMANS) == (player is not None):
                    runs = self._runs(player, 1, partial(keep_only, (upgrade.number,)))
                    scores = [run.score for run in runs]
                    name = upgrade.name + (" (the person)" if player else "")
                    yield f"{name}: mean score, %", 100 * mean(scores) / mean(plain), 100, inf
                    yield f"{name}: median score, %", 100 * median(scores) / median(plain), 0, 199

    def garage(self) -> Iterator[Figure]:
        """No tank should be a trap or the only choice, and the top rank should be harder."""
        usual = mean(run.arena for run in self._person_runs)
        for tank in range(1, len(TANKS)):
            arena = mean(run.arena for run in self._runs(play_as_human, tank=tank))
            yield f"{TANKS[tank].name}: mean arena, % of the first's", 100 * arena / usual, 67, 150
        for rank in range(1, TOP_RANK + 1):
            arena = mean(run.arena for run in self._runs(play_as_human, rank=rank))
            maximum = 75 if rank == TOP_RANK else inf
            yield f"rank {rank}: mean arena, % of rank 0's", 100 * arena / usual, 0, maximum

    @cached_property
    def _pilot_runs(self) -> list[Outcome]:
        return self._runs(None, share=0.6)

    @cached_property
    def _person_runs(self) -> list[Outcome]:
        return self._runs(play_as_human, share=1)

    def _best_variant(
        self,
        variants: list[tuple[str, Player]],
        choose: Chooser = choose_at_random,
        share: float = _RUNS_SHARE,
    ) -> tuple[str, float]:
        """A few runs find the most promising variant. Returns its name and its median score."""
        name, player = max(
            variants,
            key=lambda one: mean(run.score for run in self._runs(one[1], _SEARCH_SHARE, choose)),
        )
        return name, _median_score(self._runs(player, share, choose))

    def _runs(
        self,
        player: Player | None,
        share: float = _RUNS_SHARE,
        choose: Chooser = choose_at_random,
        tank: int = 0,
        rank: int = 0,
    ) -> list[Outcome]:
        trial = partial(play_run, player=player, choose=choose, tank=tank, rank=rank)
        return self._sample(trial, share)


def _median_score(runs: list[Outcome]) -> float:
    return median(run.score for run in runs)
