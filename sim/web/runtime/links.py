"""What follows the `#` of a link: a level, an arcade run or a replay. It is only ever data.

Each form that Share writes has an end that can be checked, so a cut is noticed and whatever a chat
has put after it is ignored. docs/web.md lists the forms.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from io import BytesIO
from urllib.parse import unquote

from game.rules.level_file import MAX_FILE_BYTES, LevelError, read_level_file
from sim.errors import UserError
from sim.machine.recording import Recording, parse_recording
from sim.machine.scenario import parse_kit, parse_number, parse_seed
from sim.machine.script import Script
from sim.replay.packing import pack_presses, unpack_presses
from sim.replay.replay import Part, Replay, parse_header, replay_of
from sim.replay.starts.start import MAX_HOURS, MAX_TICKS, Start

# A message in Discord holds no more, and other chats take at least as much.
CHAT_CHARACTERS = 2000
# 2.2.0 wrote links of up to this length.
MAX_LINK_CHARACTERS = 60_000
_MAX_RECORDING_BYTES = 1 << 20
# Packing takes time, so it is not tried for more ticks of all players, or changes, than these.
_MAX_PACKED_TICKS = 15 * 60 * 60
_MAX_PACKED_CHANGES = 2 * CHAT_CHARACTERS
_BASE64 = re.compile(r"[A-Za-z0-9_-]*")
# A seed is not followed by more of a word or of a number, such as 12x4 or 1,000.
_TYPED_SEED = re.compile(r"[0-9]+(?![^\W_]|[.,][0-9])")
_RUN = re.compile(r"((?:[0-9]{1,10}-){4})([0-9a-f]{4})")
_CUT_SHORT = "It may have been cut short on its way to you, so ask for the whole link."
# Deflate starts with these words in its memory. They are part of the format.
_COMMON_WORDS = (
    b"# colours: blue,red,gold,violet\n# teams: 0,1,\n# own shells kill: 0\n# steering: point,turn,"
    b"spin\n# pair: \n# aim: \n# puzzle: \n# hall mission: \n# play: campaign\n# mission: \n"
    b"# play: level\n# level: name: hint: theme: par: ....................\n# round: \n"
    b"# drivers: human,easy,normal,hard\n# points: 0,0\n# goal: 5\n# theme: \n# tank: \n# rank: \n"
    b"# ricochet replay 1\n# game version: 2.3.0\n# play: arcade\n# dice: \n# seed: \n# arena: \n"
    b"# lives: 3\n# score: \n# upgrades: \n# ticks: "
)


@dataclass(frozen=True)
class LevelLink:
    data: bytes
    name: str


@dataclass(frozen=True)
class ArcadeLink:
    seed: int
    tank: int = 0
    rank: int = 0
    score_to_beat: int = 0

    @property
    def kit(self) -> str:
        return f"{self.tank},{self.rank}"


@dataclass(frozen=True)
class ReplayLink:
    recording: Recording
    # A link of 2.2.0 holds a recording, whose ticks before this one are run unseen.
    first_tick: int = 0


@dataclass(frozen=True)
class StartLink:
    """The visitor plays from where a replay starts."""

    start: Start


Link = LevelLink | ArcadeLink | ReplayLink | StartLink


def level_link(data: bytes) -> str:
    return f"map={_pack(data)}"


def arcade_link(run: ArcadeLink) -> str:
    numbers = f"{run.seed}-{run.tank}-{run.rank}-{run.score_to_beat}-"
    return f"run={numbers}{_checksum(numbers)}"


def replay_link(replay: Replay) -> str | None:
    """Returns None if it is plainly too long for a chat."""
    presses, players = replay.presses, replay.players
    if presses.ticks * players > _MAX_PACKED_TICKS or len(presses.stretches) > _MAX_PACKED_CHANGES:
        return None
    return "watch=" + _pack(replay.header.encode(), b"\0" + pack_presses(presses, players))


def recording_link(recording: Recording) -> str:
    """This is 2.2.0's form. It holds the save and the levels, so Share never writes it."""
    return f"replay=0.{_encode(zlib.compress(str(recording).encode()))}"


def start_link(start: Start) -> str:
    return "play=" + _pack(replay_of([Part(start, 0)], Script()).header.encode())


def parse_link(text: str) -> Link:
    """Raises UserError."""
    if len(text) > MAX_LINK_CHARACTERS:
        raise UserError(f"This link is too large: over {MAX_LINK_CHARACTERS:,} characters.")
    kind, _, value = unquote(text).strip().partition("=")
    match kind.lower():
        case "arcade":
            return _parse_typed_seed(value)
        case "run":
            return _parse_run(value)
        case "level":
            return _parse_level(_decode(value))
        case "map":
            return _parse_level(_unpack(value, MAX_FILE_BYTES))
        case "watch":
            return ReplayLink(_parse_replay(value))
        case "play":
            return StartLink(_parse_replay(value).parts[0].start)
        case "replay":
            return _parse_recording(*value.partition(".")[::2])
    raise UserError(
        "This link is not one that this version of Ricochet knows. "
        "It may be from a newer version, or have been cut short."
    )


def is_playable(data: bytes) -> bool:
    try:
        read_level_file(BytesIO(data)).level()
    except LevelError:
        return False
    return True


def checked_replay(recording: Recording, first_tick: int = 0) -> ReplayLink:
    ticks = (recording.presses if isinstance(recording, Replay) else recording.script).ticks
    if not 0 < ticks <= MAX_TICKS:
        raise UserError(f"This replay is empty, or longer than {MAX_HOURS} hours.")
    return ReplayLink(recording, min(first_tick, ticks))


def _parse_typed_seed(text: str) -> ArcadeLink:
    found = _TYPED_SEED.match(text.strip())
    return ArcadeLink(_parse_seed(found[0] if found else text))


def _parse_run(text: str) -> ArcadeLink:
    found = _RUN.match(text)
    if not found or found[2] != _checksum(found[1]):
        raise UserError(f"This link is damaged. {_CUT_SHORT}")
    seed, *numbers = found[1].split("-")[:-1]
    run = ArcadeLink(_parse_seed(seed), *map(int, numbers))
    try:
        parse_kit(run.kit)
    except ValueError:
        raise UserError("This link's tank or rank is from a newer version of Ricochet.") from None
    return run


def _parse_seed(text: str) -> int:
    try:
        return parse_seed(text)
    except ValueError as cause:
        raise UserError(f"This link has no arcade seed: {cause}.") from None


def _parse_level(data: bytes) -> LevelLink:
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"The level in this link is too large: over {MAX_FILE_BYTES:,} bytes.")
    try:
        return LevelLink(data, read_level_file(BytesIO(data)).level().name)
    except LevelError as error:
        raise UserError(
            f"The level in this link cannot be played (line {error.line}: {error.cause}). "
            "The link may be cut short, or from a newer version of Ricochet."
        ) from None


def _parse_replay(text: str) -> Replay:
    header, _, presses = _unpack(text, _MAX_RECORDING_BYTES).partition(b"\0")
    replay = parse_header(header.decode(errors="replace"), "The replay")
    ticks = sum(part.ticks for part in replay.parts)
    if ticks * replay.players > _MAX_PACKED_TICKS:
        raise UserError("The replay in this link is too large.")
    replay.presses = unpack_presses(presses, ticks, replay.players)
    return replay


def _parse_recording(first_tick: str, packed: str) -> ReplayLink:
    try:
        first = parse_number(first_tick, 0, MAX_TICKS)
    except ValueError:
        raise UserError(f"This link is damaged. {_CUT_SHORT}") from None
    text = _unpack(packed, _MAX_RECORDING_BYTES).decode(errors="replace")
    return checked_replay(parse_recording(text, "The replay"), first)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"[:4]


def _pack(text: bytes, packed: bytes = b"") -> str:
    """`packed` follows the text in a block of its own, since deflate can do nothing with it."""
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_COMMON_WORDS)
    data = packer.compress(text) + packer.flush(zlib.Z_BLOCK) + packer.compress(packed)
    return _encode(data + packer.flush())


def _unpack(text: str, limit: int) -> bytes:
    unpacker = zlib.decompressobj(zdict=_COMMON_WORDS)
    try:
        data = unpacker.decompress(_decode(text), limit + 1)
    except zlib.error:
        raise UserError(f"This link is damaged. {_CUT_SHORT}") from None
    if len(data) > limit:
        raise UserError(f"What this link holds is too large: over {limit:,} bytes.")
    if not unpacker.eof:
        raise UserError(f"This link has no end. {_CUT_SHORT}")
    return data


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text: str) -> bytes:
    """Reads as far as the text is base64."""
    letters = _BASE64.findall(text)[0]
    if not letters:
        raise UserError(f"This link is damaged. {_CUT_SHORT}")
    # No number of bytes gives one character more than a multiple of four.
    return urlsafe_b64decode(letters[: len(letters) - (len(letters) % 4 == 1)] + "==")
