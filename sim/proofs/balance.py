"""Samples the game, and sets each figure beside its target."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import inf
from statistics import median

from game.modes.catalogue import MISSIONS
from sim.proofs import first_minutes, party
from sim.proofs.arcade_balance import ArcadeSurvey
from sim.proofs.human import play_as_human, stand_and_tap
from sim.proofs.targets import Figure
from sim.proofs.tournament import MAX_STALL_TICKS, longest_stall_in_rubble

_TAP_PERIODS = (8, 15, 30, 60, 120)
# The human model should win this many of the first missions, and have a chance at as many of the
# last.
_END_MISSIONS = 5


class Survey(ArcadeSurvey):
    """Each public method gives one part's figures."""

    def stalls(self) -> Iterator[Figure]:
        ticks = self._sample(longest_stall_in_rubble, share=7)
        yield f"longest in {len(ticks)} rubble levels, ticks", max(ticks), 0, MAX_STALL_TICKS

    def starts(self) -> Iterator[Figure]:
        for mode in first_minutes.STARTS:
            deaths = self._percent(partial(first_minutes.first_shot_kills, mode), share=3)
            yield f"{mode}: the first shot is fatal, %", deaths, 0, 2

    def duels(self) -> Iterator[Figure]:
        for period in _TAP_PERIODS:
            wins = self._percent(
                partial(first_minutes.wins_default_duel, partial(stand_and_tap, period))
            )
            yield f"standing, A every {period} ticks: wins, %", wins, 0, 10
        wins = self._percent(partial(first_minutes.wins_default_duel, play_as_human))
        yield "the person wins, %", wins, 60, 100

    def parties(self) -> Iterator[Figure]:
        for kind in party.BEGINNERS:
            matches = self._sample(partial(party.beginners_match, kind, 2), share=0.2)
            tally: Counter[str] = sum(matches, Counter())
            own_goals = 100 * tally["own goals"] / max(1, tally["kills"])
            yield f"{kind}: own goals for 100 kills", own_goals, 0, 99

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
