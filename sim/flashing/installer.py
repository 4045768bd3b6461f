"""Carries out a plan, in an order that is safe to cut at any point.

First all that has to go is cleared away, while the old manifest still says whose it is. Then the
manifest is replaced, and only then do new files arrive. So the manifest is true at every step,
and a later run can plan afresh from whatever it finds.
"""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sim.errors import UserError
from sim.flashing import backups, manifest
from sim.flashing.disk import SCRATCH, Disk
from sim.flashing.ownership import Ownership
from sim.flashing.payload import PLACEHOLDER, Files
from sim.flashing.plan import Plan, plan_install, plan_removal
from sim.flashing.space import check_space

# Called with the files done, the files in all, and the path of the latest.
Progress = Callable[[int, int, str], None]

_READ_ONLY = (
    "{root} is read-only. Unplug the board and plug it in again. If a boot.py remounts the drive, "
    "start in safe mode: press reset, then again within a second. On Linux, a drive that turns "
    "read-only by itself needs `fsck.vfat`."
)


@dataclass
class Removal:
    plan: Plan
    restored: list[str]
    # What is still in the backups: edits to the game, and files whose place is taken.
    kept: list[str]


def install(disk: Disk, files: Files, progress: Progress = lambda *_: None) -> Plan:
    """Bring the drive up to date, and return what that took."""
    with _explained(disk):
        _recover_manifest(disk)
        plan = plan_install(disk, files)
        if not plan.changes_anything:
            return plan
        _check_writable(disk)
        check_space(disk, plan)
        total = len(plan.clear) + len(plan.write)
        _clear(disk, plan, progress, total)
        if plan.manifest:
            disk.write(manifest.NAME, plan.manifest)
        if "code.py" in plan.write:
            disk.write("code.py", PLACEHOLDER)
        for done, (path, data) in enumerate(plan.write.items(), len(plan.clear) + 1):
            disk.write(path, data)
            progress(done, total, path)
        if plan_install(disk, files).write:
            raise UserError(
                f"files on {disk.root} changed during the copy. Close any editor that has them "
                "open, and flash again."
            )
    return plan


def remove(disk: Disk, files: Files, progress: Progress = lambda *_: None) -> Removal:
    """Take the game off the drive and put the owner's files back."""
    with _explained(disk):
        _check_writable(disk)
        _recover_manifest(disk)
        plan = plan_removal(disk, files)
        _clear(disk, plan, progress, len(plan.clear))
        for path in disk.find(SCRATCH):
            disk.delete(path)
        # Before the owner's files return, or after a cut they would pass for edits to the game.
        if listing := Ownership(disk, files).manifest_path:
            disk.delete(listing)
        return Removal(plan, backups.restore(disk), backups.contents(disk))


def _recover_manifest(disk: Disk) -> None:
    """FAT deletes a file before it renames another over it, and a cut can fall in between."""
    if not disk.find(manifest.NAME) and manifest.parse(disk.read(SCRATCH) or b""):
        disk.rename(SCRATCH, manifest.NAME)


def _clear(disk: Disk, plan: Plan, progress: Progress, total: int) -> None:
    for done, (path, backup) in enumerate(plan.clear.items(), 1):
        if backup:
            disk.move(path, backup)
        else:
            disk.delete(path)
        progress(done, total, path)
    for folder in plan.prune:
        disk.prune(folder)


def _check_writable(disk: Disk) -> None:
    if not disk.is_writable():
        raise UserError(_READ_ONLY.format(root=disk.root))


@contextmanager
def _explained(disk: Disk) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        # From the progress display. The command line would take it for a reader that has enough.
        raise UserError("stopped, because the output was closed. Run it again to finish.") from None
    except OSError as error:
        # Windows tells of a read-only drive only when a write fails.
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            advice = _READ_ONLY.format(root=disk.root)
        elif error.errno == errno.ENOSPC:
            advice = f"{disk.root} is full. Move some files to the PC and run this again."
        else:
            advice = f"lost {disk.root} part way. Plug the board in again and run this again."
        raise UserError(f"{advice} Nothing of yours is lost. ({error})") from error
