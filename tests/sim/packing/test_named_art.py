import pytest

from sim.errors import UserError
from sim.packing.drive import drive_files, read_sources
from sim.packing.named_art import named_files

_ART = "game/assets/art/"
_NAMED = (_ART, "game/assets/sounds/music/", "game/assets/arenas/")


def test_the_game_is_not_built_with_a_picture_missing():
    sources = read_sources()
    del sources[f"{_ART}logo.txt"]
    with pytest.raises(UserError, match=rf"main_menu.py:\d+: this names {_ART}logo.txt, which is"):
        drive_files(sources)


def test_every_picture_and_tune_of_the_game_would_be_missed():
    """So a new way to name art must be added to the check."""
    sources = read_sources()
    wanted = [path for path in sources if path.startswith(_NAMED)]
    assert (
        sorted({path for path in wanted if path.endswith(".txt")} - {*named_files(sources)}) == []
    )
