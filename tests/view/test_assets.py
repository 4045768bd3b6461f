import pytest

from game.rules import events
from game.rules.kinds import SHOTS
from sim.machine import Crash
from sim.paths import board_files

ART = [path for path in board_files() if path.startswith("game/assets/art/")]
DAMAGE = {
    "missing": lambda data: None,
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "junk": lambda data: bytes(range(256)),
}
MAZE = {"RICOCHET_START": "maze", "RICOCHET_SEED": 1}


@pytest.fixture
def machine(handheld):
    machine = handheld()
    machine.run(1)
    return machine


def test_every_picture_loads_with_the_size_it_states(machine):
    art = machine.load("game.view.art")
    for path in ART:
        bitmap, _ = art.load(path.removeprefix("game/assets/art/").removesuffix(".txt"))
        assert f"size {bitmap.width} {bitmap.height}\n" in board_files()[path].read_text()


def test_every_event_and_shot_has_a_sound_that_exists(machine):
    effects = machine.load("game.view.effects")
    _, starts = machine.load("game.view.scores").read_library()
    assert len(effects._LOOKS) == events.FIZZLE + 1
    assert effects._STRIDE == events.SIZE
    assert {*range(events.FIZZLE), *(~kind for kind in range(len(SHOTS)))} <= set(starts)


def test_a_picture_saved_on_windows_reads_the_same(handheld, machine):
    path = "game/assets/art/title.txt"
    saved = b"\xef\xbb\xbf" + board_files()[path].read_bytes().replace(b"\n", b" \r\n")
    other = handheld(files={path: saved})
    other.run(1)
    assert other.picture().tobytes() == machine.picture().tobytes()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["art/title", "art/tanks/red", "sounds/effects", "sounds/win"])
def test_a_damaged_asset_is_named(handheld, name, damage):
    path = f"game/assets/{name}.txt"
    machine = handheld(
        settings=MAZE, files={path: DAMAGE[damage](board_files()[path].read_bytes())}
    )
    with pytest.raises(Crash, match=f"{name}.txt is missing or damaged"):
        machine.run(2)
    machine.run(2)
    assert not machine.halted
