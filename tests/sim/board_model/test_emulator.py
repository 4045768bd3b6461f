"""Runs the compiled model on a toy firmware."""

import json
import subprocess
import tomllib

import pytest
from PIL import Image

from sim.board_model.drive_image import with_scenario, write_image
from sim.board_model.emulator import emulate
from sim.board_model.firmware import read_firmware
from sim.board_model.summary import summarise
from sim.cli.main import main
from sim.errors import UserError
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script
from tests.sim.board_model.toy_firmware import FREE_BYTES, MARK, NAMES, SPIN, elf

pytestmark = pytest.mark.needs("gcc", "mcopy", "mkfs.fat")

DRIVE = {"code.py": b""}
RED = (255, 0, 0)


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def toy(tmp_path):
    path = tmp_path / "toy.elf"
    path.write_bytes(elf())
    return path


@pytest.fixture
def command(toy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "drive").mkdir()
    (tmp_path / "drive/code.py").touch()
    return lambda words: main(f"emulate --firmware toy.elf --drive drive {words}".split())


def test_a_run_has_frames_heap_console_and_pictures(toy):
    run = emulate(toy, Scenario(save=b"mine"), seconds=0.1, shots=[0.05], drive=DRIVE)
    assert (run.ended, run.seconds, run.failed, run.console) == ("time up", 0.1, False, "hello?\n")
    assert [sample.free_bytes for sample in run.heap] == [run.free_bytes_at_end] == [FREE_BYTES]
    assert {(frame.pixels, frame.windows) for frame in run.frames} == {(1, 1)}
    assert run.pictures[0.05].getpixel((0, 0)) == run.last_picture.getpixel((0, 0)) == RED
    assert run.nvm.rstrip(b"\xff") == b"mine"
    summary = summarise(run)
    assert summary["fps"] == pytest.approx(400, rel=0.01)
    assert 0 < summary["busy_ms"]["max"] < 0.01
    assert summarise(run, 0.05)["frames"] == pytest.approx(summary["frames"] / 2, abs=1)


def test_the_script_presses_buttons_and_sets_the_length_and_runs_repeat(toy):
    script = parse_script("3 A\n3 B\n6 -")
    run, again = (emulate(toy, Scenario(), script, drive=DRIVE) for _ in range(2))
    allocating = [frame.end_s for frame in run.frames if frame.bytes_allocated == 16]
    assert (allocating[0], allocating[-1]) == pytest.approx((0.05, 0.1), abs=0.003)
    assert run.seconds == pytest.approx(run.loaded_s + 0.2, abs=1e-6)
    assert run.frames[0].end_s <= run.loaded_s < run.frames[1].end_s
    assert run == again


def test_marks_bound_the_time_and_the_heap_taken_between_them(toy):
    first, *_, last = emulate(toy, Scenario(), parse_script("6 B"), drive=DRIVE).marks[2:13]
    assert first.value == last.value == MARK
    assert last.bytes_allocated - first.bytes_allocated == 10 * 16
    assert last.time_s - first.time_s == pytest.approx(10 / 400, rel=0.01)
    assert 0 < last.draw_ms - first.draw_ms < 0.1 and 0 < last.logic_ms - first.logic_ms < 0.1


@pytest.mark.parametrize(
    ("ending", "ended", "status"),
    [
        ("gc_alloc", "code ended", 0),
        ("mp_obj_print_exception", "code ended", 1),
        ("reset_into_safe_mode", "safe mode", 1),
    ],
)
def test_the_status_says_whether_the_program_failed(command, toy, capsys, ending, ended, status):
    toy.write_bytes(elf(ending))
    assert command("--json") == status
    assert json.loads(capsys.readouterr().out)["ended"] == ended


def test_a_firmware_that_spins_is_stopped_and_the_cause_is_given(command, toy, capsys):
    toy.write_bytes(elf(SPIN))
    assert command("--seconds 0.1") == 1
    assert "stuck in a loop of its own, in parse_compile_execute()" in capsys.readouterr().err


def test_less_heap_moves_the_stack_down_and_changes_nothing_else(command, toy):
    firmware = read_firmware(toy)
    smaller = firmware.image_with_more_ram(-8192)
    assert smaller == firmware.image.replace(b"\0\0\1\x20", b"\0\xe0\0\x20") != firmware.image
    assert command("--ticks 1 --less-heap 8") == 0


def test_the_command_writes_what_is_asked_for(command, tmp_path, capsys):
    files = "--screenshot last.png --shot 0.05 --out shots --frames frames.jsonl --nvm save"
    assert command(f"--ticks 6 --scale 2 --profile {files}") == 0
    assert "busdisplay_busdisplay_obj_refresh" in capsys.readouterr().out
    for name in ("last.png", "shots/0.05.png"):
        with Image.open(name) as picture:
            assert (picture.size, picture.getbbox()) == ((320, 256), (0, 0, 2, 2))
    assert json.loads((tmp_path / "frames.jsonl").read_text().splitlines()[1])["pixels"] == 1
    assert (tmp_path / "save").read_bytes() == b"\xff" * 8192


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--shot 1", "go together"),
        ("--seconds 1 --from 2", "within --seconds"),
        ("--nvm toy.elf", "not a save of 8192 bytes"),
        ("--table", "leave out --drive"),
        ("--scene stress", "needs --table"),
        ("--board pygamer", "no PyGamer"),
        ("--drive .", "not a folder with a code.py"),
    ],
)
def test_a_bad_option_gets_its_cause(command, capsys, words, cause):
    assert command(words) == 1
    assert cause in capsys.readouterr().err


def test_a_scene_in_which_the_game_fails_is_named_and_gives_status_1(toy, capsys):
    toy.write_bytes(elf("reset_into_safe_mode"))
    assert main(["emulate", "--firmware", str(toy), "--table", "--scene", "trick"]) == 1
    assert "- trick: the game failed after 0.0 s (safe mode)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"UF2\n" * 99, "not an ELF file"),
        (elf()[:100], "not an ELF file"),
        (elf(names=NAMES[:-1]), f"lacks {NAMES[-1]}"),
        (elf(start=0x7F000), "does not fit"),
    ],
    ids=["uf2", "cut", "symbol", "address"],
)
def test_the_wrong_file_gets_its_cause(toy, content, cause):
    toy.write_bytes(content)
    with pytest.raises(UserError, match=cause):
        emulate(toy, Scenario(), seconds=1, drive=DRIVE)


def test_a_scenario_reaches_the_drive_beside_its_own_settings(tmp_path):
    level = "/levels/pack/a b.txt"
    scenario = Scenario(start=level, files={level: b"rows"})
    image = tmp_path / "drive.bin"
    write_image(
        with_scenario({"settings.toml": b'RICOCHET_SEED = 9\nRICOCHET_START = "maze"'}, scenario),
        image,
    )

    def read(path):
        return subprocess.check_output(["mcopy", "-i", image, f"::{path}", "-"], text=True)

    assert tomllib.loads(read("/settings.toml")) == {"RICOCHET_START": level, "RICOCHET_SEED": 9}
    assert read(level) == "rows"


def test_the_longest_names_reach_the_drive(tmp_path):
    names = [f"{'p' * 255}/{number}{'n' * 254}" for number in range(5)]
    write_image(dict.fromkeys(names, b"rows"), tmp_path / "drive.bin")
    listing = subprocess.check_output(["mdir", "-b", "-/", "-i", tmp_path / "drive.bin"], text=True)
    assert {f"::/{name}" for name in names} <= set(listing.split())


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.txt": b"", "A.TXT": b""}, "differ only in case"),
        ({"../a": b""}, "cannot be the name"),
        ({"big": bytes(1 << 21)}, "do not fit"),
    ],
)
def test_files_that_the_drive_cannot_hold_are_refused(tmp_path, files, cause):
    with pytest.raises(UserError, match=cause):
        write_image(files, tmp_path / "drive.bin")
