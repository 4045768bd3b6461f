"""Whether a plan fits on the drive."""

from collections import Counter

from sim.errors import UserError
from sim.flashing.disk import Disk, ancestors, parent
from sim.flashing.payload import PLACEHOLDER
from sim.flashing.plan import Plan

# A name of up to 26 characters takes three 32-byte entries in its FAT folder.
_NAME_BYTES = 96


def bytes_needed(disk: Disk, plan: Plan) -> int:
    """The most that the drive's use grows by while the plan runs, erring high."""
    cluster = disk.cluster_bytes()

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    def for_names(paths: list[str]) -> int:
        folders = {folder for path in paths for folder in ancestors(path)}
        new_folders = {folder for folder in folders if not disk.find(folder)}
        added = Counter(parent(path) for path in {*paths, *new_folders})
        # Two more in each: one for its dot entries, one for the file being written.
        return sum(on_disk((count + 2) * _NAME_BYTES) for count in added.values())

    contents = [*plan.write.values(), plan.manifest or b"", PLACEHOLDER if plan.write else b""]
    written = sum(on_disk(len(data)) for data in contents) + for_names(list(plan.write))
    freed = sum(on_disk(disk.size(path)) for path, backup in plan.clear.items() if not backup)
    return for_names(list(plan.backed_up.values())) + max(0, written - freed)


def check_space(disk: Disk, plan: Plan) -> None:
    needed, free = bytes_needed(disk, plan), disk.free_bytes()
    if needed > free:
        raise UserError(
            f"{disk.root} is too full: the game needs {_kilobytes(needed)} KB and "
            f"{free // 1024} KB are free. Move {_kilobytes(needed - free)} KB of files to the PC, "
            "empty the trash while the drive is plugged in, and try again. Nothing was changed."
        )


def _kilobytes(size: int) -> int:
    return -(-size // 1024)
