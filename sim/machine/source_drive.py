"""The simulated drive's files: the game's source as it is, beside its packed assets."""

from collections.abc import Mapping
from pathlib import Path

from sim.machine.drive import Content
from sim.packing.assets import CUES_FILE, is_asset, pack_assets
from sim.packing.layout import CHECKSUMS_FILE, EDITION_FILE, PACK_FILE, checksums_of, edition_of
from sim.paths import library_files, source_files


def drive_with_game(changes: Mapping[str, Content | None]) -> dict[str, Content | None]:
    """Returns the drive's files. `changes` adds or replaces files, and None leaves one out."""
    library = {f"lib/{path}": file for path, file in library_files().items()}
    files: dict[str, Content | None] = {**source_files(), **library, **changes}
    assets = {path: files.pop(path) for path in list(files) if is_asset(path)}
    assets[CUES_FILE] = files[CUES_FILE]
    pack = pack_assets({path: _bytes(text) for path, text in assets.items() if text is not None})
    built = {PACK_FILE: pack}
    return {**built, CHECKSUMS_FILE: checksums_of(built), EDITION_FILE: edition_of(built), **files}


def _bytes(content: Content) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content.encode() if isinstance(content, str) else content
