"""Whether a plan fits on the drive."""

from collections import Counter

from sim.errors import UserError
from sim.flashing import host, manifest, save_file
from sim.flashing.disk import Disk, ancestors
from sim.flashing.plan import Plan
from sim.packing.layout import PLACEHOLDER

# In a FAT folder, a name takes one entry and one more for each 13 characters.
_ENTRY_BYTES = 32
_CHARACTERS_PER_ENTRY = 13
# The spare entries are for a folder's dot entries, and for the name of the file being written.
_SPARE_ENTRIES = 6


def bytes_needed(disk: Disk, plan: Plan) -> int:
    """Returns the most extra space that the plan needs while it runs, erring high."""
    cluster, sidecar = disk.cluster_bytes(), host.sidecar_bytes()

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    def for_names(paths: list[str]) -> int:
        folders = {folder for path in paths for folder in ancestors(path)}
        added = {*paths, *(folder for folder in folders if not disk.find(folder))}
        entries: Counter[str] = Counter()
        for path in added:
            folder, _, name = path.rpartition("/")
            entries[folder] += _entries(name) + (_entries(f"._{name}") if sidecar else 0)
        tables = (on_disk((count + _SPARE_ENTRIES) * _ENTRY_BYTES) for count in entries.values())
        return sum(tables) + len(added) * on_disk(sidecar)

    files = plan.write | ({manifest.NAME: plan.manifest} if plan.manifest else {})
    files |= {save_file.PATH: plan.save_file} if plan.save_file else {}
    contents = [*files.values(), PLACEHOLDER if "code.py" in files else b""]
    # A file's new version is written beside the old one, and has its own `._` file meanwhile.
    written = sum(on_disk(len(data)) for data in contents) + for_names(list(files))
    written += on_disk(sidecar)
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


def _entries(name: str) -> int:
    return 1 + -(-len(name) // _CHARACTERS_PER_ENTRY)


def _kilobytes(size: int) -> int:
    return -(-size // 1024)
