"""Carries out a plan, in an order that is safe to cut at any point.

First all that has to go is cleared away, while the old manifest still says whose it is. Then the
manifest is replaced, and only then do new files arrive. So the manifest is true at every step,
and a later run can plan afresh from whatever it finds.
"""

from collections.abc import Callable
from dataclasses import dataclass

from sim.errors import UserError
from sim.flashing import backups, edition, manifest
from sim.flashing.disk import SCRATCH, Disk
from sim.flashing.failures import check_writable, explained
from sim.flashing.ownership import Ownership
from sim.flashing.plan import NO_LEVELS, Levels, Plan, plan_install, plan_removal
from sim.flashing.save_file import recover_save_file, remove_blank_save_file, write_save_file
from sim.flashing.space import check_space
from sim.packing.layout import EDITION_FILE, PLACEHOLDER, Files

# A progress callback gets the number of files done, their total, and the path of the latest.
Progress = Callable[[int, int, str], None]


@dataclass
class Removal:
    plan: Plan
    restored: list[str]
    # These stay in the backups: edits to the game, and files whose place is taken.
    kept: list[str]


def install(
    disk: Disk, files: Files, progress: Progress = lambda *_: None, levels: Levels = NO_LEVELS
) -> Plan:
    """Bring the drive up to date, and return what that took."""
    with explained(disk):
        _recover_manifest(disk)
        recover_save_file(disk)
        plan = plan_install(disk, files, levels)
        if not plan.changes_anything:
            return plan
        check_writable(disk)
        check_space(disk, plan)
        with edition.copy_under_way(disk, plan.edition_path, files[EDITION_FILE]):
            _copy(disk, plan, progress)
            if plan_install(disk, files, levels).write:
                raise UserError(
                    f"files on {disk.root} changed during the copy. Close any editor that has "
                    "them open, and flash again."
                )
    return plan


def remove(disk: Disk, files: Files, progress: Progress = lambda *_: None) -> Removal:
    """Take the game off the drive and put the owner's files back."""
    with explained(disk):
        check_writable(disk)
        _recover_manifest(disk)
        recover_save_file(disk)
        plan = plan_removal(disk, files)
        with edition.copy_under_way(disk, plan.edition_path, None):
            _clear(disk, plan, progress, len(plan.clear))
        _delete_root_scratch(disk)
        remove_blank_save_file(disk)
        # The manifest goes before the owner's files return, or after a cut they would pass for
        # edits to the game.
        if listing := Ownership(disk, files).manifest_path:
            disk.delete(listing)
        return Removal(plan, backups.restore(disk), backups.contents(disk))


def _recover_manifest(disk: Disk) -> None:
    """FAT deletes a file before it renames another over it, and a cut can fall in between."""
    if not disk.find(manifest.NAME) and manifest.parse(disk.read(SCRATCH) or b""):
        disk.rename(SCRATCH, manifest.NAME)


def _copy(disk: Disk, plan: Plan, progress: Progress) -> None:
    total = len(plan.clear) + len(plan.write)
    _clear(disk, plan, progress, total)
    if plan.manifest:
        disk.write(manifest.NAME, plan.manifest)
    _delete_root_scratch(disk)
    if "code.py" in plan.write:
        disk.write("code.py", PLACEHOLDER)
    for done, (path, data) in enumerate(plan.write.items(), len(plan.clear) + 1):
        disk.write(path, data)
        progress(done, total, path)
    # This comes last, when the game's files have filled the holes that the old ones left.
    if plan.save_file:
        write_save_file(disk, plan.save_file)


def _clear(disk: Disk, plan: Plan, progress: Progress, total: int) -> None:
    for done, (path, backup) in enumerate(plan.clear.items(), 1):
        if backup:
            disk.move(path, backup)
        else:
            disk.delete(path)
        progress(done, total, path)
    for folder in plan.prune:
        disk.prune(folder)


def _delete_root_scratch(disk: Disk) -> None:
    for path in disk.find(SCRATCH):
        disk.delete(path)
