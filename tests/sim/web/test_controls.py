import pytest

from sim.machine.script import spell_buttons
from sim.web.runtime.controls import Controls

HAT_AT_REST = 9 / 7


@pytest.fixture
def controls():
    return Controls(lambda: None)


def plain_pad(controls, pressed=0, **axes):
    """Returns what is held once a pad with no standard mapping has reported this."""
    controls.gamepad(0, False, pressed, *(axes.get(f"axis{number}", 0) for number in range(10)))
    return spell_buttons(controls.take())


def test_a_pad_with_no_standard_mapping_has_its_d_pad_and_start(controls):
    assert plain_pad(controls) == "-"
    assert plain_pad(controls, axis6=1, axis7=-1) == "UP+RIGHT"
    assert plain_pad(controls, 1 << 7) == plain_pad(controls, 1 << 9) == "START"


def test_a_hat_steers_once_it_has_been_seen_at_rest(controls):
    amounts = (-1, HAT_AT_REST, -1, 3 / 7, 1, 23 / 7)
    held = [plain_pad(controls, axis9=amount) for amount in amounts]
    assert held == ["-", "-", "UP", "DOWN+LEFT", "UP+LEFT", "-"]


def test_an_idle_device_whose_axes_rest_at_one_end_holds_nothing(controls):
    assert plain_pad(controls, **{f"axis{number}": -1 for number in range(10)}) == "-"


def test_a_key_let_go_under_cmd_comes_up_with_it(controls):
    controls.key_down("ArrowUp", "")
    assert spell_buttons(controls.take()) == "UP"
    controls.key_up("MetaLeft")
    assert spell_buttons(controls.take()) == "-"


def test_changed_keys_are_there_at_the_next_visit(new_tab):
    assert new_tab().ask("change_key", 1, "A", "Period")
    tab = new_tab()
    tab.game.controls.key_down("Period", ".")
    tab.run(8)
    assert tab.state["screen"] == "mainmenu"
