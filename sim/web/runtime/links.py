"""What follows the `#` of a link: a level, an arcade seed or a replay. It is only ever data."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from urllib.parse import unquote

from game.rules.level_file import MAX_FILE_BYTES, LevelError, LevelFile, read_level_file
from sim.errors import UserError
from sim.machine.recording import Recording, parse_recording
from sim.machine.scenario import parse_number, parse_seed

# Browsers take far longer ones, but mail and chat programs do not.
MAX_LINK_CHARACTERS = 60_000
MAX_RECORDING_BYTES = 1 << 20
MAX_REPLAY_HOURS = 6
_MAX_REPLAY_TICKS = MAX_REPLAY_HOURS * 60 * 60 * 60
_BASE64 = re.compile(r"[A-Za-z0-9_-]+")
_CUT_SHORT = "It may have been cut short on its way to you, so ask for the whole link."


@dataclass(frozen=True)
class LevelLink:
    data: bytes
    name: str


@dataclass(frozen=True)
class ArcadeLink:
    seed: int


@dataclass(frozen=True)
class ReplayLink:
    recording: Recording
    # The ticks before this one are run unseen.
    first_tick: int = 0


Link = LevelLink | ArcadeLink | ReplayLink


def seed_of_day(day: date) -> int:
    """The date as six digits, which can be entered on a handheld too."""
    return int(day.strftime("%y%m%d"))


def level_link(data: bytes) -> str:
    return f"level={_encode(data)}"


def arcade_link(seed: int) -> str:
    return f"arcade={seed}"


def replay_link(recording: Recording, first_tick: int) -> str:
    """Raises UserError if it would be too large to open."""
    text = str(recording).encode()
    link = f"replay={first_tick}.{_encode(zlib.compress(text, 9))}"
    is_too_long = recording.script.ticks > _MAX_REPLAY_TICKS
    if is_too_long or len(text) > MAX_RECORDING_BYTES or len(link) > MAX_LINK_CHARACTERS:
        raise UserError("This replay is too large for a link. Download it, and send the file.")
    return link


def parse_link(text: str) -> Link:
    """Raises UserError."""
    if len(text) > MAX_LINK_CHARACTERS:
        raise UserError(f"This link is too large: over {MAX_LINK_CHARACTERS:,} characters.")
    kind, _, value = unquote(text).strip().partition("=")
    match kind.lower():
        case "arcade":
            try:
                return ArcadeLink(parse_seed(value))
            except ValueError as cause:
                raise UserError(f"This link has no arcade seed: {cause}.") from None
        case "level":
            return _parse_level(_decode(value))
        case "replay":
            return _parse_replay(*value.partition(".")[::2])
    raise UserError(
        "This link is not one that this version of Ricochet knows. "
        "It may be from a newer version, or have been cut short."
    )


def playable(data: bytes) -> LevelFile:
    """Raises LevelError unless the game can load this level."""
    file = read_level_file(BytesIO(data))
    file.level()
    return file


def checked_replay(recording: Recording, first_tick: int = 0) -> ReplayLink:
    if not 0 < recording.script.ticks <= _MAX_REPLAY_TICKS:
        raise UserError(f"This replay is empty, or longer than {MAX_REPLAY_HOURS} hours.")
    return ReplayLink(recording, min(first_tick, recording.script.ticks))


def _parse_level(data: bytes) -> LevelLink:
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"The level in this link is too large: over {MAX_FILE_BYTES:,} bytes.")
    try:
        return LevelLink(data, playable(data).keys.get("name", ""))
    except LevelError as error:
        raise UserError(
            f"The level in this link cannot be played (line {error.line}: {error.cause}). "
            "The link may be cut short, or from a newer version of Ricochet."
        ) from None


def _parse_replay(first_tick: str, packed: str) -> ReplayLink:
    unpacker = zlib.decompressobj()
    try:
        first = parse_number(first_tick, 0, _MAX_REPLAY_TICKS)
        text = unpacker.decompress(_decode(packed), MAX_RECORDING_BYTES + 1)
    except (ValueError, zlib.error):
        raise UserError(f"The replay in this link is damaged. {_CUT_SHORT}") from None
    if len(text) > MAX_RECORDING_BYTES:
        raise UserError("The replay in this link is too large.")
    if not unpacker.eof:
        raise UserError(f"The replay in this link has no end. {_CUT_SHORT}")
    return checked_replay(parse_recording(text.decode(errors="replace"), "The replay"), first)


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text: str) -> bytes:
    text = text.rstrip("=")
    # No number of bytes gives one character more than a multiple of four.
    if not _BASE64.fullmatch(text) or len(text) % 4 == 1:
        raise UserError(f"This link is damaged. {_CUT_SHORT}")
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))
