"""Ways through the screens of a handheld whose save and drive hold the worst that they may."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from game.physics.units import SECOND
from game.screens.pacing import PAUSED
from handheld import keys
from sim.bench.players import (
    EVERYONES_FIRE,
    calm_down,
    choose,
    open_mode,
    pilot_buttons,
    point_at,
    press_on,
    settle_match,
    settle_round,
    tap,
    until,
    until_next_screen,
    wait,
)
from sim.bench.recorder import Kind, Scene, Seat, Step, Steps
from sim.bench.saves import MIRRORS_LEVEL, with_full_save
from sim.bench.tour import TOUR, lines_of
from sim.bench.worst_files import BAD_KINDS, GOOD_KINDS, worst_files
from sim.errors import UserError
from sim.firmware.boards import MAX_PADS
from sim.machine.scenario import Scenario

EVERY_SCREEN = {screen for screen, *_ in lines_of(TOUR)}
# The list reads a row a tick, and says what is wrong with a file once the cursor has rested.
_PAGE_TICKS = 8
_RESTING_TICKS = 20
_BUTTONS = (keys.A, keys.B, keys.START, keys.SELECT, keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)
# A walk goes on until it has seen every screen, and has changed screens this often.
_MIN_VISITS = 120
_MAX_VISITS = 1000
# On a screen with more rows, a walk chooses only among the first.
_MAX_ROWS = 12
_MAX_RANDOM_PRESSES = 24
_MAX_PLAY_TICKS = SECOND
_MAX_ROUNDS = 6
# These are taken so many times as often as other actions, so that no mode keeps the walk for long.
_FAVOURED = ("back", "quit", "edit")
_FAVOURED_PER_ACTION = 4

_Action = Callable[[], Steps]


def files_scene(seed: int) -> Scene:
    return Scene("files", _worst_handheld(seed), _browse, Kind.WORST_INPUTS)


def files_for_two_scene(seed: int) -> Scene:
    handheld = _worst_handheld(seed)
    files = {**handheld.files, "/levels/mirrors.txt": MIRRORS_LEVEL}
    scenario = replace(handheld, files=files, pads=1)
    return Scene("files-for-two", scenario, _play_for_two, Kind.WORST_INPUTS)


def walk_scene(seed: int) -> Scene:
    def player(seat: Seat) -> Steps:
        return _Walk(seat, seed).steps()

    return Scene("walk", replace(_worst_handheld(seed), pads=MAX_PADS), player, Kind.WORST_INPUTS)


def _worst_handheld(seed: int) -> Scenario:
    return with_full_save(Scenario(seed=seed, files=worst_files()))


def _browse(seat: Seat) -> Steps:
    """Pages through the list and the largest pack, and plays and edits each kind of file."""
    yield from open_mode(seat, "Levels")
    yield from _read_every_page(seat)
    yield from tap(keys.DOWN)
    yield from choose(seat, "Pack 1")
    for kind in GOOD_KINDS:
        yield from choose(seat, kind, "Quit")
        yield from point_at(seat, kind)
        yield from press_on(seat, keys.SELECT)
        # On battery no drawing gets a file, so one must go to make room for the copy.
        while seat.screen.name == "notice":
            yield from choose(seat, "Erase a drawing")
            yield from press_on(seat, keys.A)
            yield from choose(seat, "Erase it")
        yield from tap(keys.A, keys.SELECT, keys.B)
        yield from _save_and_quit(seat)
        # The list has come back to the drawing's slot.
        yield from choose(seat, "Pack 1")
    for kind in BAD_KINDS:
        yield from point_at(seat, kind)
        yield from wait(_RESTING_TICKS)
    yield from _read_every_page(seat)


def _play_for_two(seat: Seat) -> Steps:
    """Pauses and quits each of the fullest levels, and then loses it and wins it."""
    yield from open_mode(seat, "Party", "Levels for two")
    yield from press_on(seat, EVERYONES_FIRE)
    for label in (*GOOD_KINDS, "Full of mirrors"):
        yield from choose(seat, label, "Quit", label)
        yield from settle_round(seat, wins=False)
        yield from settle_match(seat, wins=True)
        yield from choose(seat, "Back to the list")


def _read_every_page(seat: Seat) -> Steps:
    while seat.menu.index < len(seat.menu.rows) - 1:
        yield from wait(_PAGE_TICKS)
        yield from tap(keys.RIGHT)
    yield from wait(_RESTING_TICKS)


def _save_and_quit(seat: Seat) -> Steps:
    """The first presses close whatever is open in the editor."""
    closing = (keys.START, keys.B, keys.B)
    return press_on(seat, *closing, keys.START, keys.DOWN, keys.DOWN, keys.DOWN, keys.A)


class _Walk:
    """On each screen it takes one of the actions that it has taken least often there."""

    def __init__(self, seat: Seat, seed: int) -> None:
        self._seat = seat
        self._chance = Random(seed)
        self._taken: Counter[Hashable] = Counter()

    def steps(self) -> Steps:
        seat = self._seat
        # Chance seldom comes to the two-button party, a choice of arena or a high score, so the
        # walk begins with them.
        yield from open_mode(seat, "Party", "Start")
        yield from press_on(seat, keys.SELECT)
        while seat.screen.name != "mainmenu":
            yield from press_on(seat, keys.B)
        yield from press_on(seat, keys.B)
        yield from open_mode(seat, "Arcade", "Continue")
        while seat.screen.name != "arenachoice":
            yield from settle_match(seat, wins=True) if seat.match else press_on(seat, keys.A)
        yield from press_on(seat, keys.RIGHT, keys.A)
        yield from settle_match(seat, wins=False)
        yield from press_on(seat, keys.B)
        while (unseen := EVERY_SCREEN - {visit.screen for visit in seat.visits}) or (
            len(seat.visits) < _MIN_VISITS
        ):
            if len(seat.visits) > _MAX_VISITS:
                raise UserError(f"the walk never came to {', '.join(sorted(unseen))}")
            actions = {(seat.screen.name, key): one for key, one in self._actions().items()}
            key = min(actions, key=lambda key: (self._taken[key], self._chance.random()))
            self._taken[key] += 1 if key[1] in _FAVOURED else _FAVOURED_PER_ACTION
            yield from calm_down(seat)
            yield from actions[key]()

    def _actions(self) -> dict[Hashable, _Action]:
        seat = self._seat
        name = seat.screen.name
        if name == "title":
            return {"start": partial(press_on, seat, keys.A), "wait": self._wait_for_demo}
        if name == "demo":
            return {"leave": partial(press_on, seat, keys.A)}
        if name == "editor":
            return {"draw": self._press_at_random, "quit": partial(_save_and_quit, seat)}
        if seat.match:
            return {end: partial(self._play, end) for end in ("win", "lose", "quit")}
        actions: dict[Hashable, _Action] = {
            "back": partial(self._tap_and_rest, keys.B),
            "random": self._press_at_random,
        }
        rows = len(seat.menu.rows) if seat.menu else 0
        for row in range(min(rows, _MAX_ROWS)):
            actions[row, min(rows, _MAX_ROWS)] = partial(self._take_row, row)
        if name == "partylobby":
            actions["join"] = partial(press_on, seat, EVERYONES_FIRE)
            actions["share"] = partial(self._tap_and_rest, keys.SELECT)
        if name == "levellist":
            actions["edit"] = partial(self._tap_and_rest, keys.SELECT)
        if not rows:
            actions |= {key: partial(self._tap_and_rest, key) for key in (keys.A, keys.START)}
        return actions

    def _wait_for_demo(self) -> Steps:
        return until_next_screen(self._seat, ())

    def _tap_and_rest(self, button: int) -> Steps:
        yield from tap(button)
        yield from wait(_RESTING_TICKS)

    def _take_row(self, row: int) -> Steps:
        """In a long list, the rows are counted from where the cursor is."""
        menu = self._seat.menu
        moves = row if len(menu.rows) > _MAX_ROWS else (row - menu.index) % len(menu.rows)
        yield from tap(*[keys.DOWN] * moves)
        yield from self._tap_and_rest(keys.A)

    def _press_at_random(self) -> Steps:
        screen = self._seat.screen
        for _ in range(self._chance.randrange(_MAX_RANDOM_PRESSES)):
            if self._seat.screen is screen:
                yield from tap(self._chance.choice(_BUTTONS))

    def _play(self, end: str) -> Steps:
        seat = self._seat
        screen = seat.screen

        def is_paused_or_gone() -> bool:
            return seat.state == PAUSED or seat.screen is not screen

        ticks = self._chance.randrange(_MAX_PLAY_TICKS)
        yield from map(Step, islice(pilot_buttons(seat, ticks), ticks))
        if seat.screen is not screen:
            return
        # In a try of a drawing, START leaves at once.
        yield from until(seat, is_paused_or_gone, tap(0, keys.START), "pause")
        if seat.screen is screen and end == "quit":
            yield from choose(seat, "Quit")
        elif seat.screen is screen:
            yield from tap(0, keys.B)
        # A level may give any number of lives, and in that case the walk chooses again.
        for _ in range(_MAX_ROUNDS):
            if seat.screen is screen:
                yield from settle_round(seat, wins=end == "win")
