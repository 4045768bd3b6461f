"""A machine with no thread, as in a browser, does just what one with a thread does."""

import random
import threading
from textwrap import dedent

import pytest

from sim.machine import Crash
from sim.machine.sleepers import sleeping_names
from sim.machine.threadless import Codes
from sim.paths import source_files

COUNTER = """
    import time

    class Base:
        def nap(self, times=1, *, word="z"):
            for _ in range(times):
                print(word)
                time.sleep(0)
            return times

    class Sleeper(Base):
        def nap(self, *more):
            return super().nap(*more) + 1

    class Namesake:
        def nap(self):
            yield "awake"

    print(*Namesake().nap(), Sleeper().nap(2), Sleeper().nap())
"""


@pytest.fixture(scope="module")
def codes():
    return Codes(sleeping_names({path: file.read_bytes() for path, file in source_files().items()}))


def test_the_work_of_a_tick_is_never_slowed_by_being_async(codes):
    assert "run" in codes.sleepers and not {"tick", "draw", "step"} & set(codes.sleepers)


def test_it_pauses_at_each_sleep_through_methods_defaults_and_namesakes(program):
    machine = program(
        COUNTER, threadless=Codes(sleeping_names({"code.py": dedent(COUNTER).encode()}))
    )
    threads = threading.active_count()
    for naps in (1, 2, 3):
        machine.run()
        assert machine.console.split() == ["z"] * naps
        assert threading.active_count() <= threads
    machine.run()
    assert machine.console.split()[3:] == ["awake", "3", "2"] and machine.halted


def test_random_buttons_give_the_same_pictures_and_save(handheld, codes):
    machines = [handheld(settings={"RICOCHET_SEED": 3}, threadless=one) for one in (None, codes)]
    rng = random.Random(1)
    screens = set()
    choices = ["A", "UP", "LEFT+A", "DOWN", "-"]
    into_arcade = [(2, "-"), (1, "A")] * 4
    for ticks, buttons in into_arcade + [
        (rng.randint(1, 9), rng.choice(choices)) for _ in range(99)
    ]:
        for machine in machines:
            machine.run(ticks, buttons)
        one, other = ((it.tick, bytes(it.display.pixels), it.nvm, it.lights) for it in machines)
        assert one == other
        screens.add(machines[1].app.screen.name)
    assert "arcade" in screens


def test_a_fault_shows_the_same_screen_and_a_restarts_the_game(handheld, codes):
    pictures = []
    for threadless in (None, codes):
        machine = handheld(threadless=threadless)
        machine.run(5)
        machine.app.screen.tick = lambda: 1 // 0
        with pytest.raises(Crash, match="ZeroDivisionError"):
            machine.run(5)
        machine.run(70)
        pictures.append(bytes(machine.display.pixels))
        machine.tap("A")
        machine.run(5)
        assert machine.app.screen.name == "title"
    assert pictures[0] == pictures[1]
