import pytest

from sim.machine import Crash

KEYS = """
import board, keypad, time
keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True, max_events=4)
while True:
    time.sleep(0.016)
    if keys.events.overflowed:
        print("overflow")
        keys.events.clear()
        keys.reset()
    while event := keys.events.get():
        print(("-", "+")[event.pressed] + str(event.key_number))
"""


@pytest.mark.parametrize(("board", "events"), [("pybadge", "+1 +7 -1 -7"), ("pygamer", "+1 -1")])
def test_buttons_arrive_as_key_events(program, board, events):
    machine = program(KEYS, board=board)
    machine.run()
    machine.tap("A+LEFT")
    assert machine.console.split() == events.split()


def test_a_full_queue_overflows_and_a_reset_reports_held_keys(program):
    machine = program(KEYS)
    machine.run()
    for buttons in ("A", "-") * 3:
        machine.hold(buttons)
    machine.run(1, "START")
    assert machine.console.split() == ["overflow", "+2"]


def test_the_pygamers_stick_follows_the_directions(program):
    code = """
    import analogio, board, time
    x, y = analogio.AnalogIn(board.JOYSTICK_X), analogio.AnalogIn(board.JOYSTICK_Y)
    while True:
        print(x.value, y.value)
        time.sleep(0)
    """
    machine = program(code, board="pygamer")
    machine.tap("LEFT+DOWN")
    assert machine.console.splitlines() == ["0 65535", "32768 32768"]


@pytest.mark.parametrize(("board", "count"), [("pybadge", 5), ("pybadge-lc", 1), ("edgebadge", 5)])
def test_the_lights_take_green_first(program, board, count):
    code = """
    import board, digitalio, neopixel_write
    pin = digitalio.DigitalInOut(board.NEOPIXEL)
    pin.switch_to_output()
    neopixel_write.neopixel_write(pin, bytes([1, 2, 3] * 5))
    """
    machine = program(code, board=board)
    machine.run()
    assert machine.lights == [(2, 1, 3)] * count


def test_a_pin_has_one_user(program):
    machine = program("import board, digitalio\n" + "digitalio.DigitalInOut(board.D5)\n" * 2)
    with pytest.raises(Crash, match="D5 in use"):
        machine.run()


def test_the_clock_wraps_after_65_seconds(program):
    machine = program(
        """
        import supervisor, time
        while True:
            print(supervisor.ticks_ms())
            time.sleep(0.001)
        """
    )
    machine.stall(65_535)
    machine.run(2)
    assert machine.console.split() == [str(2**29 - 1), "0"]


def test_some_firmware_has_no_font(program):
    with pytest.raises(Crash, match="no module named 'terminalio'"):
        program("import terminalio", terminalio=False).run()
