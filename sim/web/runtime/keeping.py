"""Adds dropped or linked levels to the visitor's own, and says what came of that."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from sim.errors import UserError
from sim.frontend import userdata
from sim.machine.scenario import MAX_FILES
from sim.web.runtime import files
from sim.web.runtime.drops import numbered
from sim.web.runtime.links import is_playable

# The levels are by pack and name. A level on its own is in the pack "".
Packs = Mapping[str, Mapping[str, bytes]]


@dataclass
class Kept:
    # These are the paths, in the data folder, of the files that were added.
    new: list[str] = field(default_factory=list)
    already_had: int = 0
    # This is a path on the drive, or else empty.
    first_playable: str = ""

    def news(self, unstored: Collection[str]) -> str:
        """`unstored` are the files that the browser's storage had no room for."""
        had, lost = self.already_had, len(set(self.new).intersection(unstored))
        those = f"the other {had:,}" if self.new else f"those {counted(had)}"
        sentences = [
            self.new and f"Added {counted(len(self.new))} to Levels and editor.",
            had > 1 and f"You already had {those}.",
            had == 1 and f"You already had {'the other one' if self.new else 'that level'}.",
            lost and f"Storage is full, so {counted(lost)} will last only as long as this tab.",
        ]
        return " ".join(str(sentence) for sentence in sentences if sentence)


def counted(levels: int) -> str:
    return f"{levels:,} level" + "s" * (levels != 1)


def keep_levels(packs: Packs, others: Collection[str]) -> Kept:
    """Adds them over nothing. `others` are the paths that the drive has besides the visitor's."""
    own = files.own_levels()
    placed = _place(packs, own, {path.split("/")[2] for path in others})
    new = {path: data for path, data in placed.items() if path not in own}
    if new and len(own) + len(others) + len(new) >= MAX_FILES:
        raise UserError(f"There is room for {MAX_FILES - 1:,} levels. Remove some first.")
    for path, data in new.items():
        userdata.replace_file(userdata.levels_folder() / path, data)
    filed = files.filed_levels()
    playable = (f"/levels/{path}" for path in placed if path in filed and is_playable(filed[path]))
    return Kept([f"levels/{path}" for path in new], len(placed) - len(new), next(playable, ""))


def _place(packs: Packs, own: Mapping[str, bytes], other_names: set[str]) -> dict[str, bytes]:
    """Gives each level a free path, or else the path at which the visitor has it already."""
    taken = {name.lower() for name in other_names | {path.split("/")[0] for path in own}}
    loose = {data: path for path, data in own.items() if "/" not in path}
    placed: dict[str, bytes] = {}
    for pack, levels in packs.items():
        if pack:
            for folder in numbered(pack, ""):
                paths = {f"{folder}/{name}": levels[name] for name in sorted(levels)}
                if folder.lower() not in taken or paths.items() <= own.items():
                    break
            taken.add(folder.lower())
            placed |= paths
            continue
        for name, data in sorted(levels.items()):
            free = (one for one in numbered(name.removesuffix(".txt"), ".txt") if one not in taken)
            path = name if own.get(name) == data else loose.get(data) or next(free)
            taken.add(path.lower())
            placed[path] = data
    return placed
