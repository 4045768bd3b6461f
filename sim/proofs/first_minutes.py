"""Trials of a newcomer's first minutes: the first shot, the first duels and the first death."""

from collections.abc import Callable

from game.modes.arcade.arena import Arena
from game.modes.arcade.run import WINNING_ARENA
from game.modes.campaign import CampaignMission
from game.modes.catalogue import MISSIONS, TRICKS
from game.modes.duel import Duel
from game.modes.frontier import make_mission
from game.modes.match import Match
from game.modes.practice import Practice
from game.modes.trick import Trick
from game.physics.headings import HEADINGS
from game.physics.units import SECOND
from game.rules import commands
from game.rules.maze import make_maze
from game.rules.rng import Rng
from game.rules.tank_specs import EASY, HUMAN
from game.rules.weapons import SHELL
from game.save.options import load_options
from handheld import keys
from sim.machine import Machine
from sim.packing.levels import load_mission, load_trick
from sim.packing.own_pack import load_arena
from sim.proofs.boss_fights import run_at
from sim.proofs.controller import Controller
from sim.proofs.human import Player, play_as_human

# The board takes about this long to load a round, and the simulator no time at all.
LOADING_SECONDS = 0.5
# An impatient player presses A four times a second.
_TICKS_BETWEEN_PRESSES = 15
_MAX_WAIT_TICKS = 30 * SECOND
_GOAL = load_options(b"").goal


def _arena(seed: int, number: int) -> Arena:
    """Returns an arena of a run, with the upgrades that would have been taken by then."""
    run = run_at(seed, number)
    return Arena(run, *load_arena(run))


def _mission(seed: int, number: int) -> CampaignMission:
    level = load_mission(number) if number <= MISSIONS else make_mission(number)
    return CampaignMission(seed, number, level)


# Each function starts a match of one mode, and a different one for each seed.
STARTS: dict[str, Callable[[int], Match]] = {
    "duel": lambda seed: Duel(seed, [HUMAN] + [EASY] * (1 + seed % 3), _GOAL),
    "party": lambda seed: Duel(seed, [HUMAN, HUMAN], _GOAL),
    "campaign": lambda seed: _mission(seed, 1 + seed % MISSIONS),
    "generated missions": lambda seed: _mission(seed, MISSIONS + 1 + seed % 1000),
    "trick shots": lambda seed: Trick(seed, load_trick(1 + seed % TRICKS)),
    "arcade": lambda seed: _arena(seed, 1 + seed % WINNING_ARENA),
    "practice": lambda seed: Practice(seed, make_maze(Rng(seed), 1, seed % 3)),
}


def first_shot_kills(mode: str, seed: int) -> bool:
    """Returns whether a player who fires at once, and does nothing else, dies of that shot."""
    match = STARTS[mode](seed)
    match.begin_round()
    for tick in range(SHELL.ticks + 1):
        for tank in match.humans:
            match.commands[tank.number] = 0 if tick else commands.FIRE
        match.step()
        if any(not tank.alive and tank.death.by is tank for tank in match.humans):
            return True
    return False


def chance_shot_kills(seed: int) -> bool:
    """Returns whether one shot at a chance heading, from the start of a run, costs a life."""
    arena = _arena(seed, 1)
    controller = Controller(arena)
    tank = controller.tank
    tank.heading = Rng(seed).below(HEADINGS)
    controller.tap(keys.A)
    controller.hold(0, SHELL.ticks)
    return not tank.alive and tank.death.by is tank


def wins_default_duel(player: Player, seed: int) -> bool:
    duel = Duel(seed, [HUMAN, EASY], _GOAL)
    rng = Rng(seed)
    while not duel.finished:
        player(duel, rng.new_seed())
    return duel.winner == 0


def human_wins_mission(number: int, seed: int) -> bool:
    """Returns whether the human model wins a mission on the lives that a campaign starts with."""
    mission = _mission(seed, number)
    rng = Rng(seed)
    while not mission.finished:
        play_as_human(mission, rng.new_seed())
    return mission.won


# Each mode has its settings, and the buttons that lead from power-on into play.
COMEBACKS: dict[str, tuple[dict[str, str], tuple[str, ...]]] = {
    "duel, one rival": ({"RICOCHET_START": "maze", "RICOCHET_TANKS": "human,hard"}, ()),
    "duel, three rivals": (
        {"RICOCHET_START": "maze", "RICOCHET_TANKS": "human,hard,hard,hard"},
        (),
    ),
    "campaign": ({}, ("A", "DOWN", "DOWN", "A", "A")),
    "arcade": ({"RICOCHET_START": "arcade"}, ()),
}


def seconds_to_drive_again(mode: str, seed: int) -> float:
    """Times the wait from a death to driving again.

    The whole simulated handheld runs, with UP held and A pressed over and over.
    """
    settings, presses = COMEBACKS[mode]
    with Machine(settings={**settings, "RICOCHET_SEED": seed}, drawing=False) as machine:
        machine.run(SECOND)
        for press in presses:
            machine.tap(press)
            machine.run(SECOND // 2)
        match = machine.app.screen.match
        player, rival = match.world.tanks[:2]
        while match.world.tick < 2 * SECOND:
            machine.run(1)
        match.world.shells.fire(match.world, rival, rival.spec.shot, player.x, player.y, 0)
        machine.run(1)
        for tick in range(_MAX_WAIT_TICKS):
            machine.run(1, "UP" if (tick + seed) % _TICKS_BETWEEN_PRESSES else "UP+A")
            tank = match.humans[0]
            if tank is not player and tank.held & commands.FORWARD:
                return tick / SECOND + LOADING_SECONDS
    raise RuntimeError(f"{mode}: no new round after a death, with seed {seed}")
