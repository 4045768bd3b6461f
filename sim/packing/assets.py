"""Packs the art, the sound, the arenas and the levels into one file, which `Pack` reads."""

import struct
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from zlib import crc32

from game.assets.layouts import THEME_IMAGES
from game.assets.levels import DRAWING_OF, pack_level
from game.assets.pack import ENTRY, ENTRY_BYTES, LAST_ZEROS, TABLE_ENTRIES
from game.assets.pieces import sheet_name
from game.rules.level_file import read_level_file
from game.save.drawing import Drawing, pack_drawing
from sim.errors import UserError
from sim.packing.art import forms_of, read_art
from sim.packing.asset_text import AssetText
from sim.packing.clips import Sheet, pack_clips
from sim.packing.levels import read_own_level
from sim.packing.pieces import read_pieces
from sim.packing.scores import pack_cues, read_cues, read_jingle, read_scores
from sim.packing.tunes import read_tune

_ART = "game/assets/art/"
_THEMES = f"{_ART}themes/"
_TILES = f"{_ART}tiles.txt"
# Each upgrade that has an icon here also gets a clip.
_UPGRADES = f"{_ART}upgrades.txt"
_BLAST = f"{_ART}blast.txt"
_SPARK = f"{_ART}spark.txt"
_NO_TILES = b"size 8 8\ncolours 000000" + b"\n........" * 8
_SOUNDS = "game/assets/sounds/"
_MUSIC = f"{_SOUNDS}music/"
_ARENAS = "game/assets/arenas/"
_LEVELS = "game/levels/"
_EFFECTS = "sounds/effects"
# This file numbers the short sounds.
CUES_FILE = "game/assets/cues.py"
# Each form has the sheets and folders that the arena loads in it, and what it requires of an image.
_ARENA_FORMS = {
    "frames": (("tanks", "bosses", "items", "parachute", "sentry", "blast"), "at most 32 x 32"),
    "glyphs": (("dots", "spark", "points"), "at most 8 x 8, in 3 colours besides colour 0"),
    "planes": (("themes", "tiles"), "8 x 8"),
}


def is_asset(path: str) -> bool:
    return path.startswith((_ART, _SOUNDS, _ARENAS, _LEVELS)) and path.endswith(".txt")


def pack_assets(sources: Mapping[str, bytes]) -> bytes:
    """Packs the assets among `sources`, which is keyed by path in the repository."""
    assets: dict[str, bytes] = {}
    for path in sorted(filter(is_asset, sources)):
        special_tiles = sources.get(_TILES, _NO_TILES) if path.startswith(_THEMES) else None
        assets |= _assets_in(path, sources[path], special_tiles)
    effects_path = f"{_SOUNDS}effects.txt"
    effects = read_scores(AssetText(effects_path, sources.get(effects_path, b"")))
    cues = read_cues(sources.get(CUES_FILE, b""), CUES_FILE)
    jingles = {name: assets.pop(f"sounds/{name}") for name in cues if f"sounds/{name}" in assets}
    for name in cues:
        if name not in effects and name not in jingles:
            raise UserError(f"{effects_path}: there is no {name}, which {CUES_FILE} names")
    if _UPGRADES in sources:
        icons, blast, spark = (_sheet(sources, path) for path in (_UPGRADES, _BLAST, _SPARK))
        assets |= pack_clips(icons.images, blast, spark)
    return _with_table(assets | {"sounds/cues": pack_cues(cues, effects, jingles)})


@lru_cache(maxsize=512)
def _assets_in(path: str, data: bytes, special_tiles: bytes | None) -> dict[str, bytes]:
    stem = path.removesuffix(".txt")
    if path.startswith(_LEVELS):
        name = stem.removeprefix("game/")
        level = pack_level(read_own_level(path, data))
        file = read_level_file(BytesIO(data))
        return {name: level, DRAWING_OF + name: pack_drawing(Drawing(file.marks, file.keys))}
    if path.startswith(_ARENAS):
        sheets = read_pieces(AssetText(path, data, words_have_hashes=True))
        return {sheet_name(stem.removeprefix(_ARENAS), name): sheets[name] for name in sheets}
    if path.startswith(_SOUNDS):
        name = stem.removeprefix("game/assets/")
        if path.startswith(_MUSIC):
            return {name: read_tune(AssetText(path, data, words_have_hashes=True))}
        return {} if name == _EFFECTS else {name: read_jingle(AssetText(path, data))}
    name = stem.removeprefix(_ART)
    text = AssetText(path, data)
    art = read_art(text)
    tiles = None if special_tiles is None else read_art(AssetText(_TILES, special_tiles))
    forms = dict(forms_of(art, tiles))
    for form, (folders, limit) in _ARENA_FORMS.items():
        if name.partition("/")[0] in folders and form not in forms:
            raise text.error(f"each image of this sheet must be {limit}")
    if tiles and len(art.images) != THEME_IMAGES:
        raise text.error(f"a theme has {THEME_IMAGES} images; a new tile goes in {_TILES}")
    return {f"{form}/{name}": packed for form, packed in forms.items()}


def _sheet(sources: Mapping[str, bytes], path: str) -> Sheet:
    art = read_art(AssetText(path, sources[path]))
    return Sheet(len(art.images), art.image_width)


def _with_table(assets: Mapping[str, bytes]) -> bytes:
    keys = {crc32(name.encode()): name for name in assets}
    if len(keys) < len(assets) or len(assets) >= TABLE_ENTRIES:
        raise UserError(
            f"the pack holds under {TABLE_ENTRIES} assets, whose names' CRCs must differ"
        )
    table = [bytes(ENTRY_BYTES)] * TABLE_ENTRIES
    start = TABLE_ENTRIES * ENTRY_BYTES
    for key, name in keys.items():
        place = key % TABLE_ENTRIES
        while any(table[place]):
            place = (place + 1) % TABLE_ENTRIES
        table[place] = struct.pack(ENTRY, key, start, len(assets[name]))
        start += len(assets[name])
    return b"".join([*table, *assets.values(), bytes(LAST_ZEROS)])
