from types import SimpleNamespace

import psutil
import pytest

from sim.cli.main import main
from sim.errors import UserError
from sim.flashing.drives import find_drive
from sim.flashing.firmware import check_firmware, read_firmware, untried_note
from tests.sim.flashing.kit import boot_out, fill

BOARD = {"boot_out.txt": boot_out()}


@pytest.fixture
def mount(tmp_path, monkeypatch):
    mounts = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)

    def add(name, files, fstype="vfat"):
        mounts.append(SimpleNamespace(mountpoint=str(tmp_path / name), fstype=fstype))
        return fill(tmp_path / name, files)

    add("CAMERA", {"photo.jpg": b""})
    return add


@pytest.mark.parametrize(
    ("name", "fstype"),
    [("CIRCUITPY", "vfat"), ("CIRCUITPY 1", "lifs"), ("RENAMED", "msdos"), ("E", "FAT")],
)
def test_finds_the_one_board(mount, name, fstype):
    drive = mount(name, BOARD, fstype)
    assert find_drive(None) == drive


def test_no_drive(mount):
    with pytest.raises(UserError, match="no CIRCUITPY drive.*cable"):
        find_drive(None)


def test_several_drives_are_listed_and_one_can_be_named(mount):
    first, second = mount("CIRCUITPY", BOARD), mount("CIRCUITPY1", BOARD)
    with pytest.raises(UserError, match="several") as error:
        find_drive(None)
    assert str(error.value).endswith(f"{first}\n  {second}")
    assert find_drive(second) == second


@pytest.mark.parametrize(("version", "outdated"), [("3.6.0", True), ("3.16.0", False)])
def test_bootloader(mount, version, outdated):
    info = f"UF2 Bootloader v{version} SFHWRO\r\nBoard-ID: SAMD51J19A-PyBadge-M4\r\n"
    drive = mount("PYBADGEBOOT", {"INFO_UF2.TXT": info.encode()})
    for named in (None, drive):
        with pytest.raises(UserError, match="bootloader.*Press reset once") as error:
            find_drive(named)
        assert ("Update the bootloader" in str(error.value)) == outdated


def test_found_drive_must_say_which_board_it_is(mount):
    mount("CIRCUITPY", {})
    with pytest.raises(UserError, match="no boot_out.txt.*reset"):
        find_drive(None)


def test_named_folder_must_exist_and_be_empty_or_a_board(tmp_path):
    with pytest.raises(UserError, match="not a folder"):
        find_drive(tmp_path / "typo")
    assert find_drive(fill(tmp_path, {".DS_Store": b""})) == tmp_path
    with pytest.raises(UserError, match="not a CIRCUITPY drive"):
        find_drive(fill(tmp_path, {"code.py": b""}))


@pytest.mark.parametrize(
    "text",
    [
        boot_out("9.2.0"),
        boot_out("10.0.0-beta.2", "Adafruit PyGamer", "pygamer"),
        boot_out("11.0.0") + b"boot.py output:\r\nBoard ID:other\r\n\xff",
    ],
)
def test_supported_firmware(tmp_path, text):
    check_firmware(read_firmware(fill(tmp_path, {"boot_out.txt": text})))


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (boot_out("9.1.4"), r"9\.1\.4.*needs 9\.2.*board/pybadge/"),
        (boot_out("5.3.1", "Adafruit PyGamer", None), "board/pygamer/"),
        (boot_out(name="Raspberry Pi Pico", board_id="raspberry_pi_pico"), "Pi Pico.*PyBadge"),
        (b"", "reset"),
        (b"\xff\x00junk", "reset"),
    ],
)
def test_refused_firmware(tmp_path, text, advice):
    with pytest.raises(UserError, match=advice):
        check_firmware(read_firmware(fill(tmp_path, {"boot_out.txt": text})))


@pytest.mark.parametrize("version", ["9.2.0", "9.2.9", "10.0.3", "10.2.1"])
def test_tried_firmware_gets_no_note(tmp_path, version):
    assert not untried_note(read_firmware(fill(tmp_path, {"boot_out.txt": boot_out(version)})))


@pytest.mark.parametrize("version", ["10.0.0-beta.2", "10.3.0", "11.0.0-alpha.2", "12.1.0"])
def test_untried_firmware_is_flashed_with_a_note(tmp_path, capsys, small_game, version):
    assert main(["flash", str(fill(tmp_path, {"boot_out.txt": boot_out(version)}))]) == 0
    assert f"{version} is untried" in capsys.readouterr().out
