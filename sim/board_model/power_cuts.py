"""Cuts the power after every erase of two sessions on battery, and compares every file."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from game.save.record import WHOLE
from sim.bench.recorder import Kind, Scene
from sim.bench.tour import touring
from sim.board_model.drive_image import files_in, with_scenario
from sim.board_model.emulator import emulate
from sim.board_model.faults import GameFailed
from sim.board_model.run import Flash, Run
from sim.board_model.used_drives import HANDHELDS, Handheld
from sim.flashing import save_file
from sim.machine.saves import newest_of, record_in
from sim.machine.scenario import Scenario
from sim.packing.layout import ENTRY_POINTS, Files

NAME = "power-cuts"
# The options are changed so often that the saves go all the way round the file.
SESSION = """
title press A
mainmenu choose Trick
trickmenu press A
trick win
result choose Next puzzle
trick choose Quit
trickmenu press B
mainmenu choose Levels
levellist choose New level
editor press A START DOWN DOWN DOWN A
levellist press B
repeat 10
mainmenu choose Options
options press LEFT B
mainmenu choose Options
options press RIGHT B
end
mainmenu stop
"""
_MIN_SAVES = 21
_MAX_SESSION_SECONDS = 300
# The next power-up is followed until this long after code.py has started.
_POWER_UP_SECONDS = 0.1
_SHOWN_NAMES = 3
_SHOWN_HARMS = 8


@dataclass
class Cuts:
    name: str
    count: int = 0
    # There is a sentence for each cut that did harm.
    harms: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield f"- {self.name}: {self.count} cuts, of which {len(self.harms)} did harm"
        yield from (f"  - {harm}" for harm in self.harms[:_SHOWN_HARMS])


def cut_power(firmware: Path) -> list[Cuts]:
    """Raises `GameFailed`."""
    # The firmware itself writes boot_out.txt at a power-up that finds it missing or different.
    first_start = emulate(firmware, Scenario(), seconds=0, drive=dict.fromkeys(ENTRY_POINTS, b""))
    boot_out = files_in(first_start.flash.drive)["boot_out.txt"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        futures = []
        for handheld in HANDHELDS:
            # The simulator and the build run in this thread alone.
            scene = session_of(handheld)
            game = with_scenario(scene.built_drive("id"), scene.scenario)
            futures.append(pool.submit(_cut, firmware, handheld, boot_out, game))
        return [future.result() for future in futures]


def session_of(handheld: Handheld) -> Scene:
    return Scene(NAME, Scenario(save=handheld.nvm), touring(SESSION), Kind.TOUR)


def _cut(firmware: Path, handheld: Handheld, boot_out: bytes, game: Files) -> Cuts:
    def switch_on(flash: Flash, seconds: float) -> Run:
        scenario = Scenario(save=flash.nvm)
        run = emulate(firmware, scenario, seconds=seconds, drive=flash.drive, cuts_power=True)
        if run.failed:
            raise GameFailed(run, game)
        return run

    start = Flash(handheld.image(boot_out, game), handheld.nvm)
    if handheld.makes_file:
        start = switch_on(start, _POWER_UP_SECONDS).flash
    session = switch_on(start, _MAX_SESSION_SECONDS)
    power_up = switch_on(session.flash, _POWER_UP_SECONDS)
    return judge(handheld.name, start, (*session.cuts(), *power_up.cuts()), power_up.flash)


def judge(name: str, start: Flash, cuts: Iterable[Flash], end: Flash) -> Cuts:
    """A cut may cost the save that is under way, and nothing else."""
    found = Cuts(name)
    files, first = _contents(start)
    latest = first
    for cut in cuts:
        found.count += 1
        left, sequence = _contents(cut)
        if harmed := sorted({path for path, _ in files.items() ^ left.items()}):
            harm = f"harmed {len(harmed)} files, such as {', '.join(harmed[:_SHOWN_NAMES])}"
            found.harms.append(f"cut {found.count} {harm}")
        elif sequence < latest:
            found.harms.append(f"cut {found.count} went back from record {latest} to {sequence}")
        latest = max(latest, sequence)
    if (saves := _contents(end)[1] - first) < _MIN_SAVES:
        found.harms.append(f"only {saves} saves were kept, and there were {_MIN_SAVES} or more")
    return found


def _contents(flash: Flash) -> tuple[Files, int]:
    """Returns every file, and the number of the record that the game would load, or -1.

    The save's file is given by its length alone.
    """
    files = files_in(flash.drive)
    file = files.get(save_file.PATH, b"")
    record = record_in(newest_of(flash.nvm, file))
    sequence = record.sequence if record.state == WHOLE else -1
    return files | {save_file.PATH: bytes(len(file))}, sequence
