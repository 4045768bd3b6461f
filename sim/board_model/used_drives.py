"""Handhelds as their owners have them, just after the game has been installed."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.save import sections
from game.save.record import MAX_RECORD_BYTES, WHOLE, Record
from sim.bench.saves import FULLEST_LEVEL
from sim.board_model.drive_image import CLUSTER_BYTES, write_image
from sim.board_model.image_disk import ImageDisk
from sim.flashing import save_file
from sim.flashing.installer import install
from sim.packing.layout import Files

_OWNERS_FILES = 45
_MAX_OWNERS_FILE_BYTES = 12 * 1024
_POSITIONS_OF_2_2_0 = 21
_RESULTS_BYTES = 1500


@dataclass(frozen=True)
class Handheld:
    name: str
    # This puts the owner's files, and then the given files of the game, on the drive.
    fill: Callable[[ImageDisk, Files], None]
    nvm: bytes = b""
    # An install from the zip leaves the save's file to the first power-up, which is not cut.
    makes_file: bool = False

    def image(self, boot_out: bytes, game: Files) -> bytes:
        with TemporaryDirectory() as scratch:
            disk = ImageDisk(Path(scratch, "files"), Path(scratch, "image"), CLUSTER_BYTES)
            disk.root.mkdir()
            write_image({}, disk.image)
            disk.write("boot_out.txt", boot_out)
            self.fill(disk, game)
            return disk.image.read_bytes()


def _record(sequence: int) -> bytes:
    record = Record(WHOLE, sequence)
    record.sections = {sections.LEVEL_RESULTS: Random(sequence).randbytes(_RESULTS_BYTES)}
    return b"".join(record.pack())


def _use(disk: ImageDisk) -> list[str]:
    """Adds the owner's files, and a save of 2.2.0 that lies in pieces between them.

    Returns some of those files, for the owner to delete.
    """
    chance = Random(0)
    disk.write("code.py", b"print('The owner wrote this.')\n")
    paths = [f"lib/module-{number}.mpy" for number in range(_OWNERS_FILES)]
    for number, path in enumerate(paths):
        disk.write(path, chance.randbytes(chance.randrange(_MAX_OWNERS_FILE_BYTES)))
        if number % (_OWNERS_FILES // 3) == 0:
            disk.write(f"levels/mine-{number}.txt", FULLEST_LEVEL)
    for path in paths[::3]:
        disk.delete(path)
    records = [_record(sequence) for sequence in range(_POSITIONS_OF_2_2_0)]
    disk.write(save_file.PATH, b"".join(one.ljust(MAX_RECORD_BYTES, b"\xff") for one in records))
    return paths[1::3]


def _flash_fresh(disk: ImageDisk, game: Files) -> None:
    install(disk, game)


def _flash_used(disk: ImageDisk, game: Files) -> None:
    for path in _use(disk):
        disk.delete(path)
    install(disk, game)


def _unzip_on_used(disk: ImageDisk, game: Files) -> None:
    unwanted = _use(disk)
    for path, data in game.items():
        disk.write(path, data)
    for path in unwanted:
        disk.delete(path)


# The upgraded ones were last played on a PC, so nvm is ahead of the file.
HANDHELDS = (
    Handheld("fresh", _flash_fresh),
    Handheld("upgraded by flash", _flash_used, _record(_POSITIONS_OF_2_2_0)),
    Handheld("upgraded from the zip", _unzip_on_used, _record(_POSITIONS_OF_2_2_0), True),
)
