"""Plays single fights against a boss, on three lives and with a run's upgrades."""

from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.run import Run
from game.modes.campaign import CampaignMission
from game.modes.catalogue import MISSIONS
from game.physics.headings import HEADINGS
from game.rules.bosses import ARCADE_BOSSES, OVERLORD
from game.rules.rng import Rng
from sim.packing.levels import load_mission
from sim.proofs.arcade import make_choices, play_arena
from sim.proofs.human import Player
from sim.proofs.lazy import TAP_PERIODS, park

_ARENAS = {plan.spec.name: ARENAS_PER_BOSS * place for place, plan in enumerate(ARCADE_BOSSES, 1)}
BOSSES = (*_ARENAS, OVERLORD.spec.name)


def run_at(seed: int, arena: int) -> Run:
    """Returns a run that has reached an arena, with an upgrade at random from each one before."""
    run = Run(seed)
    while run.arena < arena:
        run.arena += 1
        run.owed_upgrade = True
        make_choices(run)
    return run


def beats(boss: str, player: Player, seed: int) -> bool:
    if boss in _ARENAS:
        run = run_at(seed, _ARENAS[boss])
        play_arena(run, player)
        return run.arena > _ARENAS[boss]
    mission = CampaignMission(seed, MISSIONS, load_mission(MISSIONS))
    rng = Rng(seed)
    while not mission.finished:
        player(mission, rng.new_seed())
    return mission.won


def parked_tank_beats(boss: str, seed: int) -> bool:
    """Neighbouring seeds park at each heading in turn, and tap at each rate in turn."""
    period = TAP_PERIODS[seed % len(TAP_PERIODS)]
    return beats(boss, lambda match, luck: park(seed % HEADINGS, period, match, luck), seed)
