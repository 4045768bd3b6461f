"""A recording: a button script under a header of comments that says how the run began."""

import base64
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote, unquote

from sim.errors import UserError
from sim.firmware.memory import NVM_BYTES
from sim.machine.scenario import (
    MAX_FILE_BYTES,
    MAX_FILES,
    TANKS_BY_START,
    Scenario,
    check_tanks,
    parse_arena,
    parse_board,
    parse_kit,
    parse_pads,
    parse_seed,
    parse_tanks,
    parse_upgrades,
)
from sim.machine.script import Script, lines_of, parse_script, read_text

_TITLE = "ricochet recording"
_FORMAT = "1"
THIS_VERSION = version("ricochet-tanks")
_VERSION = re.compile(r"[0-9][0-9A-Za-z.+!-]{0,39}")
_LEVEL_PATH = re.compile(r"/levels(/(?!\.\.?(/|\Z))[^/]+){1,2}")


@dataclass
class Recording:
    scenario: Scenario
    script: Script = field(default_factory=Script)
    # This is the version that made the recording. It is empty for 1.0.0 and 1.1.0, which did not
    # say.
    game_version: str = THIS_VERSION

    @property
    def warning(self) -> str:
        """A warning for whoever replays the recording, or else an empty string."""
        if self.game_version == THIS_VERSION:
            return ""
        maker = self.game_version or "1.0.0 or 1.1.0"
        return (
            f"this recording is from Ricochet {maker}, so {THIS_VERSION} may not replay it exactly"
        )

    def __str__(self) -> str:
        scenario = self.scenario
        fields = [
            ("game version", self.game_version),
            ("board", scenario.board),
            ("seed", str(scenario.seed)),
            ("start", quote(scenario.start, errors="surrogateescape")),
            ("tanks", scenario.tanks),
            ("arena", str(scenario.arena or "")),
            ("upgrades", scenario.upgrades),
            ("kit", scenario.kit),
            ("pads", str(scenario.pads or "")),
            ("save", _pack(scenario.save) if scenario.save else ""),
            ("save file", _pack(scenario.save_file) if scenario.save_file else ""),
        ]
        for path, data in scenario.files.items():
            fields.append(("file", f"{quote(path, errors='surrogateescape')} {_pack(data)}"))
        header = "".join(f"# {key}: {value}\n" for key, value in fields if value)
        return f"# {_TITLE} {_FORMAT}\n{header}{self.script}"

    def save(self, path: Path) -> None:
        path.write_text(str(self), encoding="utf-8")


def is_recording(text: str) -> bool:
    return format_of(text, _TITLE) is not None


def read_recording(path: Path) -> Recording:
    return parse_recording(read_text(path), str(path))


def parse_recording(text: str, name: str = "recording") -> Recording:
    found = format_of(text, _TITLE)
    if found is None:
        raise UserError(
            f"{name}:1: a recording starts with '# {_TITLE} {_FORMAT}'; "
            "give a plain script to `ricochet run --buttons`"
        )
    if found != _FORMAT:
        raise UserError(f"{name}:1: this Ricochet reads recordings of format {_FORMAT}; update it")
    scenario = Scenario()
    for number, key, value in header_of(text):
        try:
            scenario = _with_field(scenario, key, value)
        except ValueError as cause:
            raise UserError(f"{name}:{number}: {cause}") from None
    try:
        check_tanks(scenario)
    except ValueError as cause:
        raise UserError(f"{name}: {cause}") from None
    if scenario.start not in (*TANKS_BY_START, *scenario.files):
        raise UserError(f"{name}: the header starts in {scenario.start[:60]!r} but lacks that file")
    return Recording(scenario, parse_script(text, name), version_in(text))


def format_of(text: str, title: str) -> str | None:
    """Returns what follows the title in the first line, or None if that line has another title."""
    first = lines_of(text[:200].removeprefix("\ufeff").lstrip())[0]
    found, _, number = " ".join(first[1:].lower().split()).rpartition(" ")
    return number if first.startswith("#") and found == title else None


def header_of(text: str) -> Iterator[tuple[int, str, str]]:
    """Yields the line number, key and value of each `# key: value` above the script."""
    for number, line in enumerate(map(str.strip, lines_of(text)), 1):
        if line and not line.startswith("#"):
            break
        key, colon, value = line[1:].partition(":")
        if colon:
            yield number, key.strip().lower(), value.strip()


def version_in(text: str) -> str:
    versions = (value for _, key, value in header_of(text) if key == "game version")
    return next(filter(_VERSION.fullmatch, versions), "")


def _with_field(scenario: Scenario, key: str, value: str) -> Scenario:
    match key:
        case "board":
            return replace(scenario, board=parse_board(value))
        case "seed":
            return replace(scenario, seed=parse_seed(value))
        case "start":
            return replace(scenario, start=unquote(value, errors="surrogateescape"))
        case "tanks":
            return replace(scenario, tanks=parse_tanks(value))
        case "arena":
            return replace(scenario, arena=parse_arena(value))
        case "upgrades":
            return replace(scenario, upgrades=parse_upgrades(value))
        case "kit":
            return replace(scenario, kit=parse_kit(value))
        case "pads":
            return replace(scenario, pads=parse_pads(value))
        case "save":
            return replace(scenario, save=_unpack(value, NVM_BYTES))
        case "save file":
            return replace(scenario, save_file=_unpack(value, NVM_BYTES))
        case "file":
            quoted, _, packed = value.partition(" ")
            path = unquote(quoted, errors="surrogateescape")
            # People swap recordings, so one must never be able to replace the game's code.
            if not _LEVEL_PATH.fullmatch(path):
                raise ValueError(
                    "a recording can only hold files of the levels folder and its packs"
                )
            if len(scenario.files) >= MAX_FILES:
                raise ValueError(f"a recording holds at most {MAX_FILES} files")
            data = _unpack(packed, MAX_FILE_BYTES)
            return replace(scenario, files={**scenario.files, path: data})
    return scenario


def _pack(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data)).decode()


def _unpack(text: str, limit: int) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(text), limit + 1)
    except (ValueError, zlib.error):
        raise ValueError("the data on this line is damaged") from None
    if len(data) > limit or not unpacker.eof:
        raise ValueError("the data on this line is cut short or too large")
    return data
