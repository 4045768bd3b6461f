import pytest

from handheld import keys
from sim.firmware.boards import BUTTONS

IDLE = """
import time
import handheld
from handheld.pads import Pads
handheld.opened = Pads()
while True:
    time.sleep(1)
"""


@pytest.fixture
def opened(handheld):
    def open_pads(count, held="-", board="pybadge"):
        machine = handheld(board, files={"code.py": IDLE}, pads=count)
        machine.run(1, held)
        return machine, machine.modules["handheld"].opened

    return open_pads


def plugged_in(pads):
    return [pad.is_plugged_in for pad in pads.each]


@pytest.mark.parametrize("number", range(3))
def test_each_button_reaches_its_own_pad_in_the_same_tick(opened, number):
    machine, pads = opened(3)
    for name in BUTTONS:
        machine.hold(f"P{2 + number}.{name}")
        bit = getattr(keys, name)
        assert pads.poll() == bit
        assert [pad.held for pad in pads.each] == [bit * (other == number) for other in range(3)]
        assert pads.poll() == 0
    assert machine.hardware.wiring.held == 0


def test_a_button_that_is_down_at_the_start_is_not_a_press(opened):
    _, pads = opened(1, "P2.A")
    assert (pads.poll(), pads.each[0].held) == (0, keys.A)


def test_looking_for_pads_loses_no_press(opened):
    machine, pads = opened(1)
    machine.hold("P2.A")
    pads.look()
    assert pads.poll() == keys.A


def test_a_pad_is_lost_alone_and_comes_back_with_no_false_press(opened):
    machine, pads = opened(2, "P2.UP")
    machine.hold("P2.UNPLUG+P3.A")
    assert [pads.poll(), pads.poll()] == [0, keys.A]
    assert (plugged_in(pads), pads.each[0].held) == ([False, True, False], 0)
    machine.hold("P2.PLUG+P4.PLUG")
    pads.look()
    assert (pads.poll(), [pad.held for pad in pads.each]) == (0, [0, 0, 0])
    assert plugged_in(pads) == [True, True, True]


@pytest.mark.parametrize("board", ["pybadge", "pybadge-lc", "pygamer"])
def test_a_board_with_no_pad_finds_none(opened, board):
    _, pads = opened(0, board=board)
    assert (pads.poll(), plugged_in(pads)) == (0, [False] * 3)


def test_another_device_at_a_pads_address_is_not_set_up(opened):
    machine, pads = opened(1)
    written = []
    device = machine.hardware.wiring.socket[0]
    device.write, device.read = written.append, bytes
    pads.look()
    assert (plugged_in(pads), written) == ([False] * 3, [b"\0\2"])


def test_a_stuck_bus_blocks_only_once_and_can_recover(opened):
    machine, pads = opened(3)
    wiring, before = machine.hardware.wiring, machine.clock.elapsed_ms
    wiring.bus_is_stuck = True
    for _ in range(5):
        pads.poll()
        pads.look()
    assert (plugged_in(pads), machine.clock.elapsed_ms - before) == ([False] * 3, 1500)
    wiring.bus_is_stuck = False
    pads.look()
    assert plugged_in(pads) == [True] * 3


def test_the_game_starts_on_a_stuck_bus(handheld):
    machine = handheld(pads=1)
    machine.hardware.wiring.bus_is_stuck = True
    machine.run(2)
    assert machine.app.screen.name == "title"
