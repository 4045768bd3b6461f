"""Presses random buttons from power-on, and checks what must always hold."""

import random
from collections import Counter
from collections.abc import Iterator

from sim.firmware.boards import BITS, MAX_PADS, PLAYER_SHIFT, PLUG, UNPLUG
from sim.machine import Machine
from sim.machine.trace import match_of
from sim.paths import BOARD_ROOT
from sim.proofs.invariants import Fault, check_match

_MENU_PRESSES = ["A"] * 5 + ["DOWN"] * 5 + ["B"] * 2 + ["UP", "LEFT", "RIGHT", "START", "SELECT"]
_HOME_SCREENS = ("title", "mainmenu")
# These presses leave each kind of screen. B closes whatever box is open, or else goes back.
_QUIT_PLAY = ("B", "START", "UP", "A")
_QUIT_EDITOR = ("START", "B", "B", "START", "DOWN", "DOWN", "DOWN", "A")
_QUIT_PAGE = ("B",) * 8 + ("START",)
# No screen is more than this many screens from the main menu.
_MAX_SCREEN_DEPTH = 8
# A page may ignore the buttons at first.
_SETTLING_TICKS = 60
_RUNS_PER_DRAWN_RUN = 4
_RUNS_PER_PILOTED_RUN = 5
_CHANCE_OF_PAD_PRESS = 0.3
_CHANCE_OF_UNPLUGGING = 0.005
_CHANCE_OF_PLUGGING = 0.1
_CHANCE_OF_LEAVING = 0.1
_CHANCE_OF_QUITTING = 0.3
_LEVELS = {
    "levels/mission.txt": "campaign/01.txt",
    "levels/pack/1.txt": "tricks/01.txt",
    "levels/pack/2.txt": "campaign/08.txt",
}


def playing_presses(rng: random.Random, count: int) -> Iterator[tuple[int, int]]:
    """Yields random pairs of ticks and buttons, never with START."""
    for _ in range(count):
        yield rng.randrange(1, 40), rng.randrange(1 << len(BITS)) & ~BITS["START"]


def random_presses(rng: random.Random) -> Iterator[tuple[int, int]]:
    """Yields presses that get through menus and presses that play, by turns."""
    while True:
        for _ in range(rng.randrange(4, 16)):
            yield rng.randrange(1, 5), BITS[rng.choice(_MENU_PRESSES)]
            yield rng.randrange(1, 12), 0
        yield from playing_presses(rng, rng.choice((0, 0, 10, 60)))
        for name in _QUIT_PLAY if rng.random() < _CHANCE_OF_QUITTING else ():
            yield 2, BITS[name]
            yield 2, 0


def pad_presses(rng: random.Random, pads: int, buttons: int) -> int:
    """Returns what is done to the pads while the handheld has these buttons held."""
    bits = 0
    for pad in range(pads):
        if buttons and rng.random() < _CHANCE_OF_PAD_PRESS:
            # A pad's player joins in with the same press, or has other ideas.
            own = rng.choice((buttons, buttons, BITS["A"], rng.randrange(1 << len(BITS))))
            bits |= own << PLAYER_SHIFT * (1 + pad)
        bits |= UNPLUG[pad] * (rng.random() < _CHANCE_OF_UNPLUGGING)
        bits |= PLUG[pad] * (rng.random() < _CHANCE_OF_PLUGGING)
    return bits


def abuse(seed: int, board: str, ticks: int) -> Counter[str]:
    """Returns the ticks spent on each screen. Raises Fault, or the machine's Crash."""
    seen: Counter[str] = Counter()
    left = set(_HOME_SCREENS)
    rng = random.Random(seed)
    # Every other run has pads.
    pads = rng.randint(1, MAX_PADS) if seed % 2 else 0
    with _machine(seed, board, pads) as machine:

        def check_tick() -> None:
            seen[machine.app.screen.name] += 1
            if match := match_of(machine.app):
                check_match(match)

        machine.after_tick = check_tick
        # Random buttons seldom clear an arena, so some runs begin with the pilot doing that.
        while (
            machine.tick < ticks // 2 and seed % _RUNS_PER_PILOTED_RUN == 1 and not seen["upgrade"]
        ):
            machine.run(1)
        for length, buttons in random_presses(rng):
            machine.run(length, buttons | pad_presses(rng, pads, buttons))
            name = machine.app.screen.name
            if machine.tick >= ticks:
                break
            if name not in left and rng.random() < _CHANCE_OF_LEAVING:
                left |= leave(machine)
        leave(machine)
    return seen


def leave(machine: Machine) -> set[str]:
    """Goes to the main menu with the buttons, and names the screens on the way. Raises Fault."""
    names: set[str] = set()
    for _ in range(_MAX_SCREEN_DEPTH):
        screen = machine.app.screen
        if screen.name in _HOME_SCREENS:
            return names
        names.add(screen.name)
        machine.run(_SETTLING_TICKS)
        way = _QUIT_EDITOR if screen.name == "editor" else _QUIT_PAGE
        for button in _QUIT_PLAY if match_of(machine.app) else way:
            if machine.app.screen is screen:
                machine.run(2, button)
                machine.run(8)
    raise Fault(f"no way out of {machine.app.screen.name}")


def _machine(seed: int, board: str, pads: int) -> Machine:
    settings: dict[str, object] = {"RICOCHET_SEED": seed}
    if seed % _RUNS_PER_PILOTED_RUN == 1:
        settings |= {"RICOCHET_START": "arcade", "RICOCHET_TANKS": "hard"}
    folder = BOARD_ROOT / "game" / "levels"
    files = {path: (folder / own).read_bytes() for path, own in _LEVELS.items()}
    files["levels/broken.txt"] = b"no level"
    drawing = seed // 2 % _RUNS_PER_DRAWN_RUN == 0
    return Machine(board, settings=settings, files=files, pads=pads, drawing=drawing)
