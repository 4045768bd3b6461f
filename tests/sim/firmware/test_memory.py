import pytest

OLD = bytes(range(256)) * 32
WRITE = """
import microcontroller
try:
    microcontroller.nvm[0] = 7
except Exception:
    print("caught")
"""


def test_a_write_keeps_the_other_bytes(program):
    machine = program(WRITE, nvm=OLD)
    machine.run()
    assert machine.nvm == b"\7" + OLD[1:]
    assert (machine.power.steps, machine.hardware.nvm_writes) == (17, 1)


def test_a_cut_before_the_erase_changes_nothing(program):
    machine = program(WRITE, nvm=OLD)
    machine.power.cut_after(0)
    machine.run()
    assert (machine.nvm, machine.halted, machine.console) == (OLD, True, "")


@pytest.mark.parametrize("pages", [0, 1, 15])
def test_a_cut_after_the_erase_loses_every_page_not_yet_rewritten(program, pages):
    machine = program(WRITE, nvm=OLD)
    machine.power.cut_after(1 + pages)
    machine.run()
    assert machine.nvm == (b"\7" + OLD[1:])[: 512 * pages].ljust(8192, b"\xff")
