"""What the scenes' players are made of. Each function yields a step for every tick."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, repeat
from typing import Any

from game.modes.match import OVER, PLAYING
from game.physics.units import SECOND
from game.rules.crate import AWAY
from game.screens.controls import Controls
from game.screens.pacing import BANNER, FIGHT, PAUSED
from handheld import keys
from sim.bench.guest import orders
from sim.bench.recorder import Player, Seat, Step, Steps
from sim.errors import UserError
from sim.machine.script import parse_buttons, parse_script
from sim.proofs.controller import Controller
from sim.proofs.pilot import Pilot

_MAX_TICKS_PER_WAIT = 30 * SECOND
_FRAMES_PER_WOUND = 120
_FRAMES_PER_CRATE = 15
_EARLY_FIRE_SECONDS = 4
# A person rests this long on a page between two rounds.
_READING_TICKS = 20
EVERYONES_FIRE = parse_buttons("A+P2.A+P3.A+P4.A")

# Gives the order, and its number, for the next tick of play.
Meddler = Callable[[Seat], tuple[int, int]]
_NO_ORDER = (orders.NO_ORDER, 0)


def wait(ticks: int) -> Steps:
    return repeat(Step(), ticks)


def tap(*presses: int) -> Steps:
    for buttons in presses:
        yield from (Step(buttons), Step())


def until(seat: Seat, is_done: Callable[[], object], steps: Iterable[Step], goal: str) -> Steps:
    """Takes the steps until the goal is reached, and raises UserError if it never is."""
    remaining = iter(steps)
    for _ in range(_MAX_TICKS_PER_WAIT):
        if is_done():
            return
        yield next(remaining, Step())
    raise UserError(f"the player is stuck on the screen {seat.screen.name}, and cannot {goal}")


def until_next_screen(seat: Seat, steps: Iterable[Step], goal: str = "leave") -> Steps:
    screen = seat.screen
    yield from until(seat, lambda: seat.screen is not screen, steps, goal)
    yield Step()


def calm_down(seat: Seat) -> Steps:
    """The page after a shared match ignores a player who has not yet rested."""
    players = seat.screen.app.players
    return until(seat, lambda: not players or players.is_calm(0), (), "be heeded")


def press_on(seat: Seat, *presses: int) -> Steps:
    """Taps these in turn, again and again, until the screen changes."""
    yield from calm_down(seat)
    yield from until_next_screen(seat, cycle(tap(*presses)))


def point_at(seat: Seat, label: str) -> Steps:
    def is_there() -> bool:
        return label in seat.menu.rows[seat.menu.index].label

    yield from calm_down(seat)
    yield from until(seat, is_there, cycle(tap(keys.DOWN)), f"find {label}")
    yield Step()


def choose(seat: Seat, *labels: str) -> Steps:
    """Takes a row of the menu on each screen in turn. In play, that is the pause menu."""
    for label in labels:
        if seat.match:
            yield from pause(seat)
        yield from point_at(seat, label)
        yield from press_on(seat, keys.A)


def open_mode(seat: Seat, *labels: str) -> Steps:
    """From the title, through the main menu. Of several saved runs, it takes the latest."""
    yield from press_on(seat, keys.A)
    yield from choose(seat, *labels)
    if seat.screen.name == "arcaderuns":
        yield from press_on(seat, keys.A)


def pause(seat: Seat) -> Steps:
    """In a round that has yet to begin, it skips the banner and waits for the fight."""
    if seat.state == PAUSED:
        return
    yield from until(seat, lambda: seat.state != BANNER, cycle(tap(keys.A)), "skip the banner")
    yield from until(seat, lambda: seat.state == FIGHT, (), "begin")
    yield from until(seat, lambda: seat.state == PAUSED, tap(keys.START), "pause")
    yield Step()


def settle_round(seat: Seat, wins: bool) -> Steps:
    """Decides the round at once, and goes on to the next round or screen."""

    def steps() -> Steps:
        while True:
            if seat.state != FIGHT or seat.match.phase != PLAYING:
                yield from tap(keys.A)
            elif wins and hasattr(seat.match, "win"):
                yield Step(order=orders.WIN_MATCH)
            else:
                tanks = world.tanks[1:] if wins else seat.match.humans
                living = [tank.number for tank in tanks if tank.alive]
                yield Step(0, orders.DESTROY_TANK, living[0]) if living else Step()

    world = seat.world
    yield from until(seat, lambda: seat.world is not world, steps(), "end the round")
    yield Step()


def settle_match(seat: Seat, wins: bool) -> Steps:
    screen = seat.screen
    while seat.screen is screen:
        yield from settle_round(seat, wins)


def scripted(script: str, *labels: str, meddle: Meddler = lambda seat: _NO_ORDER) -> Player:
    """Goes through the menus, pauses once, and repeats a button script until the match is over."""
    buttons = list(parse_script(script))

    def player(seat: Seat) -> Steps:
        if labels:
            yield from _enter_play(seat, labels)
        yield from _pause_once(seat)
        while not (seat.has_played_enough or (seat.match.finished and seat.match.phase == OVER)):
            # A press of A could skip to the next screen.
            held = 0 if seat.match.finished else buttons[seat.frames_played % len(buttons)]
            yield Step(held, *meddle(seat))

    return player


def protect(seat: Seat) -> tuple[int, int]:
    """The players cannot die, and a boss goes through its phases before it can."""
    boss = seat.match.boss
    for tank in seat.world.tanks[: 2 if seat.match.pair else 1]:
        if not tank.immortal:
            return orders.PROTECT_TANK, tank.number
    if boss and boss.alive:
        wounds = seat.frames_played // _FRAMES_PER_WOUND
        return orders.SET_BOSS_HEALTH, max(1, boss.plan.health - wounds)
    return _NO_ORDER


def arsenal(seat: Seat) -> tuple[int, int]:
    """Hands the tanks crate after crate, and brings the fire early."""
    world = seat.world
    if world.fire and world.fire.starts_at > world.tick + _EARLY_FIRE_SECONDS * SECOND:
        return orders.START_FIRE_IN_SECONDS, _EARLY_FIRE_SECONDS
    # A tank is left to use the weapon that it has.
    if unarmed := [tank.number for tank in world.tanks if tank.alive and not tank.weapon]:
        turn, frame = divmod(seat.frames_played, _FRAMES_PER_CRATE)
        if world.crates[0].state != AWAY:
            return orders.GIVE_CRATE_TO_TANK, unarmed[turn % len(unarmed)]
        if not frame:
            return orders.DROP_CRATE, 0
    return protect(seat)


class _ControllerInPlay(Controller):
    """The controller of a pilot whose match is run by the play screen."""

    def __init__(self, match: Any) -> None:
        self.match = match
        self.tank = match.world.tanks[0]
        self._controls = Controls()

    def hold(self, buttons: int, ticks: int = 1) -> None:
        """Only follows how quickly the tank turns."""
        self._controls.command(buttons, self.tank.heading)


def pilot_buttons(seat: Seat, seed: int) -> Iterator[int]:
    """The pilot's buttons for the rest of the round."""
    world = seat.world
    controller = _ControllerInPlay(seat.match)
    pilot = Pilot(controller, seed)
    while seat.world is world:
        can_drive = seat.state == FIGHT and seat.match.phase == PLAYING and controller.tank.alive
        buttons = pilot.buttons() if can_drive else 0
        controller.hold(buttons)
        yield buttons


def piloted(seed: int, *labels: str, translate: Callable[[int], int] = int) -> Player:
    """Plays round after round as a person would, and pauses once in each."""

    def player(seat: Seat) -> Steps:
        if labels:
            yield from _enter_play(seat, labels)
        while True:
            yield from _pause_once(seat)
            for buttons in pilot_buttons(seat, seed):
                if seat.has_played_enough:
                    return
                yield Step(translate(buttons))
            while not seat.match:
                yield from wait(_READING_TICKS)
                yield from press_on(seat, keys.A)

    return player


def _enter_play(seat: Seat, labels: Iterable[str]) -> Steps:
    """After the last label, everyone presses A until play begins."""
    yield from open_mode(seat, *labels)
    while not seat.match:
        yield from press_on(seat, EVERYONES_FIRE)


def _pause_once(seat: Seat) -> Steps:
    yield from pause(seat)
    yield Step(keys.B)
