"""Lazy ways to play, which the arcade and its bosses must not reward.

Each is a `Player` once its first arguments are given, and uses only the buttons.
"""

from collections.abc import Iterator
from functools import partial

from game.modes.match import Match
from game.physics.headings import EIGHTH_TURN, HEADINGS, QUARTER_TURN, heading_of
from game.physics.units import SECOND
from game.rules.rng import Rng
from handheld import keys
from sim.proofs.controller import Controller
from sim.proofs.human import HumanModel, Player

# A lazy thumb taps A this often. The quickest keeps all five shells in the air.
TAP_PERIODS = (12, 30, 60)
_DRIVE_BUTTONS = keys.UP | keys.DOWN
_MAX_PARKING_TICKS = 3 * SECOND
_PARKING_STRIDE = 11


def park(heading: int, period: int, match: Match, _seed: int) -> None:
    """Turns to a heading and taps A."""
    controller = Controller(match)
    controller.turn_to(heading)
    _tap_to_the_end(controller, 0, period)


def park_elsewhere(period: int, match: Match, seed: int) -> None:
    """Drives off in a chance direction, and parks there at a chance heading."""
    rng = Rng(seed)
    controller = Controller(match)
    controller.turn_to(rng.below(HEADINGS))
    controller.hold(keys.UP, rng.below(_MAX_PARKING_TICKS))
    controller.turn_to(rng.below(HEADINGS))
    _tap_to_the_end(controller, 0, period)


def hold_and_tap(buttons: int, period: int, match: Match, _seed: int) -> None:
    """Spins or circles, as the buttons say, and taps A."""
    _tap_to_the_end(Controller(match), buttons, period)


def hug_wall(turn: int, period: int, match: Match, _seed: int) -> None:
    """Drives straight on, turns by `turn` whenever it is stopped, and taps A."""
    controller = Controller(match)
    tank = controller.tank
    controller.turn_to(0)
    while controller.playing:
        controller.fire_while(keys.UP, period)
        if abs(tank.dx) + abs(tank.dy) < tank.spec.speed // 4:
            controller.turn_to((tank.heading + turn) % HEADINGS)


def shuttle(period: int, match: Match, _seed: int) -> None:
    """Drives to and fro on a slant, which dodges whatever is aimed at it, and taps A."""
    controller = Controller(match)
    controller.turn_to(EIGHTH_TURN)
    while controller.playing:
        for button in (keys.UP, keys.DOWN):
            for _ in range(SECOND // period):
                controller.fire_while(button, period)


def aim_without_driving(match: Match, seed: int) -> None:
    """Aims and fires as the person does, but never drives."""
    controller = Controller(match)
    human = HumanModel(controller, seed)
    while controller.playing:
        # A driver that knows it has stood for long would stop aiming and try to drive.
        human.driver.moved_at = human.driver.checkpoint_at = match.world.tick
        controller.hold(human.buttons() & ~_DRIVE_BUTTONS)


def stall_for_crates(match: Match, seed: int) -> None:
    """Dodges and fetches crates as the person does, but attacks only once the fire has come."""
    controller = Controller(match)
    human = HumanModel(controller, seed)
    world = match.world
    while controller.playing:
        buttons = human.buttons()
        # A weapon is fired all the same, since a driver with a weapon fetches no crate.
        if world.fire and world.tick < world.fire.starts_at and not controller.tank.weapon:
            human.driver.rested_at = world.tick + SECOND
        controller.hold(buttons)


def stall_for_reserves(period: int, match: Match, seed: int) -> None:
    """Plays as the person until a kill, then parks and shoots at where that enemy will land."""
    controller = Controller(match)
    human = HumanModel(controller, seed)
    tank, *enemies = match.world.tanks
    starts = [(enemy.x, enemy.y) for enemy in enemies]
    while controller.playing and all(enemy.alive for enemy in enemies):
        controller.hold(human.buttons())
    for enemy, (x, y) in zip(enemies, starts, strict=True):
        if not enemy.alive:
            controller.turn_to(heading_of(x - tank.x, y - tank.y))
    _tap_to_the_end(controller, 0, period)


def parked_players() -> Iterator[tuple[str, Player]]:
    """Yields a name and a player for headings all round. The rates of tapping come in turn."""
    for heading in range(0, HEADINGS, _PARKING_STRIDE):
        period = TAP_PERIODS[heading % len(TAP_PERIODS)]
        yield f"heading {heading}", partial(park, heading, period)


def families() -> dict[str, list[tuple[str, Player]]]:
    """Returns each kind of laziness but for stalling for crates, with its variants by name."""
    turns = {"LEFT": keys.LEFT, "RIGHT": keys.RIGHT}
    circles = {"UP+LEFT": keys.UP | keys.LEFT, "DOWN+RIGHT": keys.DOWN | keys.RIGHT}
    corners = {"left": -QUARTER_TURN, "right": QUARTER_TURN, "slanting": 3 * EIGHTH_TURN}

    def at_each_rate(players: dict[str, partial[None]]) -> list[tuple[str, Player]]:
        return [
            (f"{name} A/{period}".strip(), partial(player, period))
            for name, player in players.items()
            for period in TAP_PERIODS
        ]

    return {
        "parked": list(parked_players()),
        "parked elsewhere": at_each_rate({"": partial(park_elsewhere)}),
        "spinning": at_each_rate({name: partial(hold_and_tap, turns[name]) for name in turns}),
        "circling": at_each_rate({name: partial(hold_and_tap, circles[name]) for name in circles}),
        "hugging a wall": at_each_rate({way: partial(hug_wall, corners[way]) for way in corners}),
        "shuttling": at_each_rate({"": partial(shuttle)}),
        "aiming, not driving": [("", aim_without_driving)],
        "stalling for reserves": at_each_rate({"": partial(stall_for_reserves)}),
    }


def _tap_to_the_end(controller: Controller, buttons: int, period: int) -> None:
    while controller.playing:
        controller.fire_while(buttons, period)
