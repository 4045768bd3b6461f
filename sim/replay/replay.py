"""A shared replay, and its text: a header of comments with each match's start, then the presses."""

from dataclasses import dataclass
from typing import NamedTuple

from handheld import keys
from sim.errors import UserError
from sim.machine.recording import (
    THIS_VERSION,
    Recording,
    format_of,
    header_of,
    parse_recording,
    version_in,
)
from sim.machine.scenario import Scenario, parse_number
from sim.machine.script import Script, parse_script
from sim.replay.starts import START_BY_MODE
from sim.replay.starts.start import MAX_HOURS, MAX_TICKS, Start

_TITLE = "ricochet replay"
_FORMAT = "1"
_MAX_PARTS = 1000
# Among the presses, a tick of this stands for a player's cutting short the end of a round.
SKIP = keys.START


class Part(NamedTuple):
    """One match, from the start of some round."""

    start: Start
    ticks: int


@dataclass(kw_only=True)
class Replay(Recording):
    """It starts on a blank handheld, and none of the handheld's own buttons is pressed."""

    parts: list[Part]
    # These are what each human held, in the ticks in which the world moved.
    presses: Script

    @property
    def players(self) -> int:
        return max(len(part.start.steering) for part in self.parts)

    @property
    def header(self) -> str:
        fields = [("game version", self.game_version)]
        for start, ticks in self.parts:
            fields += [("play", start.mode), *start.texts().items(), ("ticks", str(ticks))]
        lines = [
            f"# {key}: {line}\n" for key, text in fields for line in text.rstrip("\n").split("\n")
        ]
        return f"# {_TITLE} {_FORMAT}\n" + "".join(lines)

    def __str__(self) -> str:
        return f"{self.header}{self.presses}"


def replay_of(parts: list[Part], presses: Script, game_version: str = THIS_VERSION) -> Replay:
    return Replay(Scenario(), game_version=game_version, parts=parts, presses=presses)


def is_replay(text: str) -> bool:
    return format_of(text, _TITLE) is not None


def parse_either(text: str, name: str) -> Recording:
    """Reads a shared replay or a recording. Raises UserError."""
    if not is_replay(text):
        return parse_recording(text, name)
    replay = parse_header(text, name)
    replay.presses = parse_script(text, name)
    ticks = sum(part.ticks for part in replay.parts)
    if replay.presses.ticks != ticks:
        raise UserError(
            f"{name} is cut short or changed: it has {replay.presses.ticks} ticks, not {ticks}"
        )
    return replay


def parse_header(text: str, name: str) -> Replay:
    """Returns the replay without its presses. Raises UserError."""
    if format_of(text, _TITLE) != _FORMAT:
        raise UserError(f"{name}:1: this Ricochet reads replays of format {_FORMAT}; update it")
    found: list[tuple[int, dict[str, list[str]]]] = []
    for line, key, value in header_of(text):
        if key == "play":
            found.append((line, {}))
        if found:
            # A level's text takes a line of the header for each of its own.
            found[-1][1].setdefault(key, []).append(value)
    if not 0 < len(found) <= _MAX_PARTS:
        raise UserError(f"{name} is cut short, or holds over {_MAX_PARTS:,} plays")
    parts = []
    for line, fields in found:
        try:
            parts.append(_parse_part({key: "\n".join(lines) for key, lines in fields.items()}))
        except ValueError as cause:
            raise UserError(f"{name}:{line}: {cause}") from None
    if sum(part.ticks for part in parts) > MAX_TICKS:
        raise UserError(f"{name} is longer than {MAX_HOURS} hours")
    return replay_of(parts, Script(), version_in(text))


def _parse_part(texts: dict[str, str]) -> Part:
    if texts["play"] not in START_BY_MODE:
        raise ValueError(f"this Ricochet has no mode {texts['play'][:24]!r}; update it")
    if "ticks" not in texts:
        raise ValueError("this play is cut short")
    return Part(
        START_BY_MODE[texts["play"]].parse(texts), parse_number(texts["ticks"], 0, MAX_TICKS)
    )
