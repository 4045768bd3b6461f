"""Ways to get a simulated handheld to where a test begins."""

import math

import pytest

from game.modes.arcade.run import Run
from game.modes.arcade.run_record import pack_run
from game.physics.flight import Flight, launch, step
from game.physics.headings import HEADINGS
from game.physics.units import NEVER, PIXEL
from game.rules.weapons import SHELL
from game.save.record import WHOLE, Record
from sim.machine.trace import match_of

MINUTE = 3600
MODES = ("Arcade", "Duel", "Campaign", "Trick shot", "Party", "Levels", "Options", "Help")


def into(mode):
    """The presses that lead from the title to an entry of the main menu."""
    return ["A", *["DOWN"] * MODES.index(mode), "A"]


def save_with(sections):
    """As nvm would hold it."""
    record = Record(WHOLE, 1)
    record.sections = sections
    return b"".join(record.pack())


def run_at(arena, score=0, seed=7, levels=()):
    """The section that holds an arcade run."""
    run = Run(seed)
    run.arena, run.score = arena, score
    run.levels[: len(levels)] = bytes(levels)
    return pack_run(run)


def state_of(machine):
    """Such as FIGHT or PAUSED."""
    play = machine.load("game.screens.pacing")
    names = ("BANNER", "READY", "FIGHT", "FREEZE", "PAUSED")
    return next(name for name in names if getattr(play, name) == machine.app.screen.state)


def wait_until(machine, done, buttons="-", limit=1200):
    """Returns the ticks that it took."""
    for ticks in range(limit):
        if done():
            return ticks
        machine.run(1, buttons)
    return pytest.fail(f"still at {machine.app.screen.name} after {limit} ticks")


def wait_for(machine, name, buttons="-", limit=1200):
    """Until a screen has come, and will take a press."""
    wait_until(machine, lambda: machine.app.screen.name == name, buttons, limit)
    machine.run(31)


def fight(machine):
    """Waits for play to start, and returns the match."""
    if state_of(machine) == "BANNER":
        machine.run(21)
        machine.tap("A")
    wait_until(machine, lambda: state_of(machine) == "FIGHT")
    return match_of(machine.app)


def shoot(machine, *things, by=0, bounces=0, shot=SHELL):
    """Puts a shell on each thing, as if it had flown there, and runs the tick of the strike."""
    world = match_of(machine.app).world
    for thing in things:
        shell = world.shells.fire(world, world.tanks[by], shot, thing.x, thing.y, 0)
        # A shell can hit its owner only once it has bounced.
        shell.bounces = max(bounces, thing is world.tanks[by])
    machine.run(1)


def bank_shot(machine, walls):
    """Stands tank 1 where a real shot reaches it off so many walls, and fires. Ends at the kill."""
    world = fight(machine).world
    player, victim = world.tanks[:2]
    player.immortal, victim.stunned_until = True, NEVER
    player.heading, victim.x, victim.y = next(_banks(world, walls))
    world.index.place(victim)
    machine.tap("A")
    wait_until(machine, lambda: not victim.alive)
    assert victim.death.bounces == walls


def _banks(world, walls):
    """Headings, each with a place that its shot reaches after the bounces, and not before."""
    player = world.tanks[0]
    for heading in range(HEADINGS):
        flight = Flight()
        launch(flight, player.x, player.y, heading, SHELL.speed)
        before = []
        while flight.bounces <= walls:
            place = flight.x, flight.y
            if flight.bounces < walls:
                before.append(place)
            elif min(math.dist(place, one) for one in before) > 20 * PIXEL:
                yield heading, *place
            step(flight, world.tiles)
            if flight.bounces and math.dist(place, (player.x, player.y)) < 9 * PIXEL:
                break


def win(machine, bounces=2):
    """Shoots all that stands until the round is decided."""
    match = fight(machine)
    world = match.world
    world.tanks[0].immortal = True
    for _ in range(2 * MINUTE):
        if match.verdict:
            return match
        standing = [thing for thing in world.tanks[1:] + world.targets if thing.in_play]
        shoot(machine, *standing[: state_of(machine) == "FIGHT"], bounces=bounces)
    return pytest.fail("the round cannot be won")


def lose(machine):
    """Shoots the player, and waits for the round to be decided."""
    match = fight(machine)
    player = match.world.tanks[0]
    while player.alive:
        shoot(machine, player, by=-1, bounces=1)
    wait_until(machine, lambda: match.verdict)
    return match


def lose_all_lives(machine):
    while not (match := lose(machine)).finished:
        wait_until(machine, lambda: not match.verdict)
    return match
