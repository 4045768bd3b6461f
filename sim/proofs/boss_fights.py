"""Plays single fights against a boss, on three lives and with a run's upgrades."""

from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.rewards import move_on
from game.modes.arcade.run import Run
from game.modes.campaign import CampaignMission
from game.modes.catalogue import MISSIONS
from game.physics.headings import HEADINGS
from game.rules.bosses import ARCADE_BOSSES, OVERLORD
from game.rules.rng import Rng
from sim.packing.levels import load_mission
from sim.proofs.arcade import Chooser, choose_at_random, play_arena
from sim.proofs.human import Player
from sim.proofs.lazy import TAP_PERIODS, park

ARCADE_BOSS_ARENAS = {
    plan.spec.name: ARENAS_PER_BOSS * place for place, plan in enumerate(ARCADE_BOSSES, 1)
}
BOSSES = (*ARCADE_BOSS_ARENAS, OVERLORD.spec.name)


def run_at(seed: int, arena: int, choose: Chooser = choose_at_random) -> Run:
    """Returns a run that has reached an arena, with what the offers and prizes before it gave."""
    run = Run(seed)
    while run.arena < arena:
        move_on(run)
        choose(run)
    return run


def beats(boss: str, player: Player, seed: int, choose: Chooser = choose_at_random) -> bool:
    if boss in ARCADE_BOSS_ARENAS:
        run = run_at(seed, ARCADE_BOSS_ARENAS[boss], choose)
        play_arena(run, player)
        return run.arena > ARCADE_BOSS_ARENAS[boss]
    mission = CampaignMission(seed, MISSIONS, load_mission(MISSIONS))
    rng = Rng(seed)
    while not mission.finished:
        player(mission, rng.new_seed())
    return mission.won


def parked_tank_beats(boss: str, seed: int) -> bool:
    """Neighbouring seeds park at each heading in turn, and tap at each rate in turn."""
    period = TAP_PERIODS[seed % len(TAP_PERIODS)]
    return beats(boss, lambda match, luck: park(seed % HEADINGS, period, match, luck), seed)
