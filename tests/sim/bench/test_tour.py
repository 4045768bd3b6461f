import pytest

from sim.bench import drives
from sim.bench.tour import ROUNDS, TOUR, TOUR_ENTRY, TOUR_FILES, screens_in, steps_of, touring
from sim.machine import Crash, Machine


def take(text, **settings):
    files = touring(drives.source_with(TOUR_ENTRY), text) | TOUR_FILES
    with Machine(settings={"RICOCHET_SEED": 1, **settings}, files=files, drawing=False) as machine:
        machine.run(100_000)
        assert machine.halted
        return screens_in(machine.console), machine.app


def test_the_tour_gets_to_its_end_through_menus_and_play():
    screens, _ = take(TOUR)
    assert {name for name, _ in screens} == {step.split()[0] for step in steps_of(TOUR)}
    assert {("mainmenu", False), ("arcade", True), ("demo", True)} <= set(screens)


def test_the_match_without_end_is_played_for_its_rounds():
    screens, app = take(ROUNDS, RICOCHET_START="maze")
    assert (screens, app.screen.match.round) == ([("duel", True)], 41)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title press A\noptions stop", "expected options, and came to mainmenu"),
        ("title press A\nmainmenu choose Picnic", "stuck at: mainmenu choose Picnic"),
    ],
)
def test_a_tour_that_goes_astray_says_where(text, cause):
    with pytest.raises(Crash, match=cause):
        take(text)
