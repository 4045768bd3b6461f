import pytest

from sim.machine import Crash

COUNTER = """
import time
for n in range(1000):
    print(n)
    time.sleep(0.016)
"""
GAME = {
    "game/__init__.py": "",
    "game/app.py": "class App:\n def tick(self): print('tick')\n def draw(self): print('draw')",
}
GAME_LOOP = """
import time
from game.app import App
app = App()
while True:
    app.tick()
    app.draw()
    time.sleep(0.016)
"""


def test_a_tick_ends_at_each_sleep(program):
    machine = program(COUNTER)
    machine.run(2)
    machine.play("1 A\n")
    assert (machine.console.split(), machine.tick) == (["0", "1", "2"], 3)


def test_boot_runs_first_in_an_interpreter_of_its_own(printed):
    files = {"boot.py": "import noisy, time; time.sleep(1)", "lib/noisy.py": "print('imported')"}
    assert printed("import noisy; print('code')", files=files) == ["imported", "imported", "code"]


def test_settings_come_by_getenv(printed):
    code = "import os; print(os.getenv('A'), os.getenv('HOME'))"
    assert printed(code, settings={"A": 3}) == ["3", "None"]


def test_a_module_can_be_unloaded_and_imported_afresh(printed):
    code = """
    import sys, pack
    for _ in range(2):
        print(__import__("pack.part", None, None, ("x",)).x)
        del sys.modules["pack.part"]
        delattr(pack, "part")
    """
    files = {"pack/__init__.py": "y = 5", "pack/part.py": "from . import y as x; print('run')"}
    assert printed(code, files=files) == ["run", "5", "run", "5"]


def test_a_reload_runs_code_again_with_its_pins_free(program):
    code = "import board, digitalio, supervisor\n"
    machine = program(code + "digitalio.DigitalInOut(board.D5); print('up'); supervisor.reload()")
    machine.run(3)
    assert machine.console.split() == ["up"] * 3


def test_a_traceback_names_the_file_to_edit_and_none_of_the_simulator(program, tmp_path):
    source = tmp_path / "broken.py"
    source.write_text("import displayio\ndisplayio.Palette(0)\n")
    machine = program("import broken", {"broken.py": source})
    with pytest.raises(Crash) as crash:
        machine.run(5)
    assert f'File "{source}", line 2' in str(crash.value)
    assert str(crash.value).count("File ") == 2
    assert machine.halted


def test_a_fault_that_the_game_reports_itself_raises_once(program):
    machine = program("import traceback\ntraceback.print_exception(KeyError('oops'))" + COUNTER)
    with pytest.raises(Crash, match="oops"):
        machine.run(9)
    machine.run(2)
    assert machine.tick == 3


def test_a_loop_that_never_sleeps_is_stopped(program):
    machine = program("while True:\n try: pass\n except Exception: pass")
    machine.timeout = 0.05
    with pytest.raises(Crash, match="without sleeping"):
        machine.run()


def test_the_game_cannot_catch_an_error_of_the_callers_hook(program):
    machine = program("import time\nwhile True:\n try: time.sleep(0)\n except Exception: pass")
    machine.after_tick = lambda: 1 / 0
    with pytest.raises(ZeroDivisionError):
        machine.run(5)
    assert machine.tick == 1


@pytest.mark.parametrize(("drawing", "calls"), [(True, ["tick", "draw"]), (False, ["tick"])])
def test_the_app_is_found_and_draws_only_if_asked(program, drawing, calls):
    machine = program(GAME_LOOP, GAME, drawing=drawing)
    machine.run()
    assert machine.console.split() == calls
    assert isinstance(machine.app, machine.load("game.app").App)
