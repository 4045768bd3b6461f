"""What a save that 2.2.0 wrote is worth today. Never regenerate the fixture."""

from pathlib import Path

import pytest

from game.modes.catalogue import NO_LIFE_LOST, TRICKS
from game.save.progress import load_progress, pack_progress
from game.view.font import LOCK, STAR
from sim.machine.saves import record_in
from sim.packing.levels import load_mission, load_trick
from tests.screens.kit import into
from tests.screens.level_kit import choose, go_to, open_list

SAVE = (Path(__file__).parent / "files/campaign-2.2.0.sav").read_bytes()
# This is what 2.2.0 shows of that save.
TRICK_STARS = {
    "First Bank": 3, "Round the Bend": 2, "Skewer": 1, "Left and Right": 2, "The Moat": 3,
    "Corner Pocket": 1, "Letterbox": 1, "Night Watch": 3, "Zigzag": 2, "Pillars": 3, "Back Door": 2,
    "Four Rooms": 1, "Rooftop": 2, "Looking Glass": 1, "Periscope": 3, "Signal Box": 2,
}  # fmt: skip
OPEN_TRICKS = {"Diamond", "Turnstile", "Chimneys"}
MEDALS = [7, 3, 5, 6, 1, 2, 4, 0, 7, 3, 6, 5, 2] + [0] * 17
HALL_STARS = {
    "Peekaboo": 3, "The Rink": 2, "Baggage Claim": 3, "Fool's Gold": 1, "Glasshouse": 0,
    "Kaleidoscope": 3,
}  # fmt: skip
NAMES = [load_trick(number).name for number in range(1, TRICKS + 1)]


def test_each_star_stays_with_its_puzzle_and_outlasts_the_next_save():
    saved = record_in(SAVE).sections
    progress = load_progress(saved)
    wanted = [TRICK_STARS.get(name, 0) for name in NAMES]
    assert list(progress.stars) == wanted
    progress.stars[-1] = wanted[-1] = progress.stars[2] = wanted[2] = 3
    assert list(load_progress(saved | pack_progress(progress)).stars) == wanted


def test_no_puzzle_that_was_open_is_locked(switched_on):
    rows = switched_on(*into("Trick shot"), nvm=SAVE).app.screen.menu.rows
    still_open = {name for index, name in enumerate(NAMES) if LOCK not in rows[index].value}
    assert still_open == {*TRICK_STARS, *OPEN_TRICKS, "Cat's Eye", "Snowplough"}


def test_each_stop_keeps_its_medals_and_the_hall_adds_those_it_has_proved():
    progress = load_progress(record_in(SAVE).sections)
    assert progress.furthest_mission == 14
    for number, medals in enumerate(MEDALS, 1):
        was_flawless = HALL_STARS.get(load_mission(number).name) == 3
        assert progress.medals[number - 1] == medals | (NO_LIFE_LOST if was_flawless else 0)


@pytest.mark.parametrize(("name", "stars"), HALL_STARS.items())
def test_the_hall_keeps_its_stars_and_stays_open(handheld, name, stars):
    machine = open_list(handheld(nvm=SAVE))
    choose(machine, "Hall of Mirrors")
    assert go_to(machine, name).value.count(STAR) == stars
    machine.tap("A")
    assert machine.app.screen.match.level.name == name
