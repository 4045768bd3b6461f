"""The real boot.py and store on the simulator's flash. A save is told by a number in it."""

import struct
from binascii import crc32
from pathlib import Path
from typing import NamedTuple

from game.save import sections
from game.save.record import WHOLE, Record
from game.save.ring import new_ring
from game.save.store import SAVE_FILE
from sim.machine import Machine
from sim.paths import source_files

FORMAT_1 = Path(__file__).with_name("format1.sav").read_bytes()
FORMAT_2 = Path(__file__).with_name("format2.sav").read_bytes()
RING_OF_2_2_0 = Path(__file__).with_name("ring-2.2.0.sav").read_bytes()
NEEDED = (
    "boot.py",
    "game/power_up",
    "game/preflight",
    "game/save/",
    "game/modes/",
    "game/physics/",
    "game/rules/",
    "lib/",
)
FILES = {path: at.read_bytes() for path, at in source_files().items() if path.startswith(NEEDED)}
FILES["ricochet/checksums.txt"] = b"end"
FILES["ricochet/edition.txt"] = b"0123456789abcdef\n"
# Its number is in a section that comes last, and that no version of the game knows.
TAG = 200
CODE = f"""
import os
from game.save.store import Store
from handheld.memory import Memory
store = Store(Memory())
for value in map(int, os.getenv("SAVES").split()):
    Store(Memory()).write({{{TAG}: bytes([value]) * 600}}, os.getenv("ERASE") == "True")
    print("saved")
import sys
sys.modules["game.save.store"].loaded = store
"""


class Flash(NamedTuple):
    nvm: bytes = b""
    file: bytes | None = None


def packed(found, sequence=1):
    saved = Record(WHOLE, sequence)
    saved.sections = found
    return b"".join(saved.pack())


def record(value, sequence=None):
    found = {sections.SLOT: b"\4" * 280, TAG: bytes([value]) * 600}
    return packed(found, value if sequence is None else sequence)


def ring(data=b""):
    """A file of full size, as `flash` makes it."""
    return b"".join(new_ring([data]))


def sealed(version, body, sequence=3):
    data = struct.pack("<4sHHI", b"RICO", version, len(body), sequence) + body
    return data + struct.pack("<I", crc32(data))


def newer(length=3000):
    return sealed(3, bytes(length))


def flipped(data, place=40):
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


def prepare(flash, saves=(), held=False, erase=False, files=(), **keywords):
    return Machine(
        files={**FILES, "code.py": CODE, SAVE_FILE: flash.file, **dict(files)},
        with_game=False,
        nvm=flash.nvm,
        settings={"SAVES": " ".join(map(str, saves)), "ERASE": erase},
        pc_holds_drive=held,
        **keywords,
    )


def flash_of(machine):
    drive = machine.drive
    return Flash(machine.nvm, drive.read(SAVE_FILE) if drive.is_file(SAVE_FILE) else None)


def power_on(flash, saves=(), cut=None, **keywords):
    with prepare(flash, saves, **keywords) as machine:
        if cut is not None:
            machine.power.cut_after(cut)
        machine.run()
    return machine


def store_of(flash):
    """As the game finds it at power-on."""
    return power_on(flash).load("game.save.store").loaded


def loaded(flash):
    """The save's number, which is 0 for a fresh game."""
    store = store_of(flash)
    return "newer" if store.from_newer_game else store.sections.get(TAG, b"\0")[0]


def cuts(flash, saves=(), **keywords):
    """Each state that a cut during the writes can leave, with the saves that had been finished."""
    states = {}
    with prepare(flash, saves, **keywords) as machine:

        def note():
            states[flash_of(machine), machine.console.count("saved")] = None

        machine.power.step = note
        machine.run()
    return list(states)
