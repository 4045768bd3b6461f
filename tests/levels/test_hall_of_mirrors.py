"""The built-in pack of missions."""

import pytest

from game.modes.catalogue import HALL_MISSIONS
from game.modes.mission import Mission
from game.physics.tiles import SPECIAL
from game.rules.marks import MAX_LETTERS
from sim.paths import BOARD_ROOT
from sim.proofs.level_files import check_level
from sim.proofs.pilot import rate

FILES = sorted((BOARD_ROOT / "game/levels/mirrors").iterdir())


def test_the_catalogue_counts_every_file():
    assert len(FILES) == HALL_MISSIONS


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_mission_passes_the_check_and_the_pilot_can_win_it(path):
    checked = check_level(path)
    assert not checked.remarks and max(checked.level.terrain) >= SPECIAL
    assert all(len(text) <= MAX_LETTERS for text in checked.file.keys.values())
    wins = (rate(lambda seed: Mission(seed, checked.level), range(at, at + 1)) for at in range(40))
    assert any(rating.win_ticks for rating in wins)
