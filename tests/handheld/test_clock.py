import pytest

MAZE = {"RICOCHET_START": "maze", "RICOCHET_TANKS": "human,human"}


@pytest.fixture
def machine(handheld):
    machine = handheld(settings=MAZE, drawing=False)
    machine.run(3)
    return machine


def ticks_after_stall(machine, milliseconds):
    world = machine.app.screen.match.world
    before = world.tick
    machine.stall(milliseconds)
    machine.run(12)
    return world.tick - before


def test_sixty_ticks_a_second_across_the_wrap(machine):
    before = machine.clock.elapsed_ms
    machine.run(70 * 60)
    assert machine.clock.elapsed_ms - before == 70_000


def test_a_short_stall_is_caught_up(machine):
    assert ticks_after_stall(machine, 35) == 12 + 2


def test_a_long_stall_is_written_off(machine):
    assert ticks_after_stall(machine, 60_000) <= 12 + 3
