"""The rows of the Files dialog's list of levels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sim.web.runtime import files
from sim.web.runtime.keeping import counted
from sim.web.runtime.links import is_playable
from sim.web.runtime.sharing import Json, level_offer


def level_rows(removed: Sequence[files.Removed], site: str) -> Iterator[Json]:
    """Packs come first. What has been removed keeps its place, so that it can be put back."""
    own, filed = files.own_levels(), files.filed_levels()
    by_name: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, data in own.items():
        by_name[path.split("/")[0]][path] = data
    rows: list[tuple[str, dict[str, bytes], int | None]]
    rows = [(one.name, one.levels, removal) for removal, one in enumerate(removed)]
    rows += [(name, levels, None) for name, levels in by_name.items()]
    for name, levels, removal in sorted(rows, key=lambda row: (row[0] in row[1], row[0].lower())):
        if name in levels:
            row = _level_row(name, levels[name], name in filed, site)
        else:
            note = f"A pack of {counted(len(levels))}"
            row = {"title": name, "note": note, "isPack": True, "canPlay": True}
        if removal is not None:
            row["note"] = "Removed. You can undo that until you leave this page."
        yield row | {"name": name, "removal": removal}


def _level_row(name: str, data: bytes, has_file: bool, site: str) -> Json:
    offer = level_offer(data, name, site)
    if not is_playable(data):
        return offer
    place = "In the editor" if not has_file else "" if offer["title"] == name else name
    return offer | {"note": place, "canPlay": has_file}
