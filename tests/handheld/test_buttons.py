import pytest

from handheld import keys

IDLE = """
import time
from handheld.handheld import open_handheld
import handheld
handheld.opened = open_handheld()
while True:
    time.sleep(1)
"""


@pytest.fixture
def opened(handheld):
    def open_board(board="pybadge"):
        machine = handheld(board, files={"code.py": IDLE})
        machine.run(1)
        return machine, machine.modules["handheld"].opened.buttons

    return open_board


def polls(buttons, count, field="held"):
    seen = []
    for _ in range(count):
        buttons.poll()
        seen.append(getattr(buttons, field))
    return seen


@pytest.mark.parametrize("board", ["pybadge", "pybadge-lc", "edgebadge", "pygamer"])
def test_each_button_gives_its_own_bit(opened, board):
    machine, buttons = opened(board)
    for name in ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT"):
        machine.hold(name)
        assert polls(buttons, 1) == [getattr(keys, name)]


def test_taps_between_two_ticks_each_get_a_tick(opened):
    machine, buttons = opened()
    for state in ("A", "-", "A", "-"):
        machine.hold(state)
    assert polls(buttons, 5) == [keys.A, 0, keys.A, 0, 0]


def test_an_overflowed_queue_leaves_no_button_stuck(opened):
    machine, buttons = opened()
    machine.hold("UP")
    buttons.poll()
    for _ in range(100):
        machine.hold("UP+A")
        machine.hold("UP")
    machine.hold("B")
    assert polls(buttons, 2) == [keys.B, keys.B]


def test_only_directions_repeat(opened):
    machine, buttons = opened()
    machine.hold("DOWN+A")
    typed = [bits for bits in polls(buttons, 31, "typed") if bits]
    assert typed == [keys.DOWN | keys.A, keys.DOWN, keys.DOWN, keys.DOWN]
