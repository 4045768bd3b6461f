"""Plays whole arcade runs, and says how each went."""

from collections.abc import Callable
from dataclasses import dataclass

from game.modes.arcade.arena import Arena
from game.modes.arcade.garage import new_run
from game.modes.arcade.offers import UPGRADES, on_offer, pilots_choice, take
from game.modes.arcade.rewards import choose_arena, pay_rewards, pilot_goes_hard
from game.modes.arcade.run import WINNING_ARENA, Run, rng_for
from game.modes.match import PLAYING
from game.physics.units import SECOND
from game.rules.tank_specs import HARD, HUMAN
from sim.packing.own_pack import load_arena
from sim.proofs.human import Player

# Fire has covered any arena long before this.
_GIVE_UP_TICKS = 300 * SECOND

# A chooser makes all the choices that a run is owed before its next arena.
Chooser = Callable[[Run], None]


@dataclass
class Outcome:
    score: int = 0
    # This is the last arena that was played.
    arena: int = 0
    won: bool = False
    ticks: int = 0
    longest_life_ticks: int = 0


def choose_at_random(run: Run) -> None:
    while run.owed_upgrades:
        take(run, on_offer(run)[pilots_choice(run)])
    if run.owed_choice:
        choose_arena(run, pilot_goes_hard(run))


def keep_only(given: tuple[int, ...], run: Run) -> None:
    """Starts the run with these upgrades, and takes no other and no harder arena."""
    for number in given if run.arena == 1 else ():
        take(run, UPGRADES[number])
    run.owed_upgrades = 0
    run.owed_choice = False


def play_run(
    seed: int,
    player: Player | None = None,
    choose: Chooser = choose_at_random,
    tank: int = 0,
    rank: int = 0,
) -> Outcome:
    """Plays a run to its end. With no `player`, the hard driver plays, as in `ricochet run`."""
    run = new_run(seed, tank, rank)
    outcome = Outcome()
    while run.lives and run.arena <= WINNING_ARENA:
        choose(run)
        outcome.arena = run.arena
        for ticks in play_arena(run, player):
            outcome.ticks += ticks
            outcome.longest_life_ticks = max(outcome.longest_life_ticks, ticks)
    outcome.score = run.score
    outcome.won = run.arena > WINNING_ARENA
    return outcome


def play_arena(run: Run, player: Player | None = None) -> list[int]:
    """Plays the run's next arena to its end, and returns how many ticks each life lasted."""
    run.driver = HUMAN if player else HARD
    arena = Arena(run, *load_arena(run))
    lives: list[int] = []
    while not arena.finished:
        if player:
            player(arena, rng_for(run, arena.round).new_seed())
        else:
            if arena.round:
                arena.end_round()
            arena.begin_round()
        while arena.phase == PLAYING:
            if arena.world.tick >= _GIVE_UP_TICKS:
                raise RuntimeError(f"arena {arena.number} of seed {run.seed} never ends")
            arena.step()
        lives.append(arena.world.tick)
    if arena.won:
        pay_rewards(arena)
    return lives
