"""Boards and firmware other than the default."""

import pytest

from sim.firmware.boards import Board
from sim.machine import Crash

KEYS = """
import board, keypad, time
keys = keypad.Keys((board.BUTTON_A, board.BUTTON_UP), value_when_pressed=False)
while True:
    while event := keys.events.get():
        print(event.key_number, event.pressed)
    time.sleep(0)
"""
SCAN = """
import board
bus = board.I2C()
print(bus is board.I2C(), bus.try_lock(), bus.try_lock(), bus.scan())
bus.unlock()
bus.deinit()
print(board.I2C().try_lock())
"""


def test_buttons_on_plain_pins(program):
    machine = program(KEYS, board=Board("Plain", has_plain_buttons=True))
    machine.tap("UP", "B", "A")
    assert machine.console.splitlines() == ["1 True", "1 False", "0 True", "0 False"]


@pytest.mark.parametrize(
    "code", ["import audioio", "import synthio", "from board import SPEAKER_ENABLE"]
)
def test_a_board_with_no_speaker(program, code):
    program(code).run()
    with pytest.raises(Crash, match="ImportError"):
        program(code, board=Board("Mute", has_speaker=False)).run()


def test_any_module_can_be_left_out(program):
    program("import _stage").run()
    with pytest.raises(Crash, match="no module named '_stage'"):
        program("import _stage", without=["_stage"]).run()


def test_the_accelerometer_answers_except_on_the_lc(printed):
    assert printed(SCAN) == ["True", "True", "False", "[25]", "True"]
    with pytest.raises(Crash, match="RuntimeError: No pull up"):
        printed(SCAN, board="pybadge-lc")


def test_sound_can_go_to_both_sides_and_be_stopped(program):
    machine = program("""
    import audioio, board, synthio, time
    out = audioio.AudioOut(board.SPEAKER, right_channel=board.A1)
    out.play(synthio.Synthesizer(channel_count=2))
    time.sleep(0)
    out.stop()
    time.sleep(0)
    """)
    speaker = machine.hardware.speaker
    machine.run()
    assert (speaker.source is not None, speaker.channels) == (True, 2)
    machine.run()
    assert speaker.source is None


def test_the_firmware_names_its_version(printed):
    code = "from sys import implementation as it; print(*it.version, it._mpy)"
    assert printed(code, version=(9, 2, 9)) == ["9", "2", "9", "774"]


def test_a_traceback_is_formatted_as_on_the_board(program):
    files = {"lib/part.py": "def fail():\n    {}['a']"}
    code = "import part, traceback\ntry: part.fail()\nexcept KeyError as error:\n"
    machine = program(code + " print(*traceback.format_exception(error), end='')", files)
    machine.run()
    assert machine.console == (
        "Traceback (most recent call last):\r\n"
        '  File "code.py", line 2, in <module>\r\n'
        '  File "lib/part.py", line 2, in fail\r\n'
        "KeyError: a\n"
    )


def test_a_line_is_clipped_and_is_the_same_from_either_end(printed):
    code = """
    import bitmaptools, displayio
    for ends in ((0, 0, 4, 2), (4, 2, 0, 0), (1, -3, 1, 9)):
        bitmap = displayio.Bitmap(4, 2, 2)
        bitmaptools.draw_line(bitmap, *ends, 1)
        print("".join(str(bitmap[index]) for index in range(8)))
    """
    assert printed(code) == ["11000011", "11000011", "01000100"]
