"""Reads a tune's patterns and their order, and lays them out for the game: see docs/art.md."""

import re
from dataclasses import dataclass

from game.assets import layouts
from sim.packing.asset_text import AssetText
from sim.packing.scores import MAX_PITCH, MAX_VOLUME, MIN_PITCH, WAVES

_STYLES = {"legato": 0, "staccato": layouts.STACCATO}
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"b": -1, "": 0, "#": 1}
_OCTAVE = 12
_REST = 0
_NOTE = re.compile(r"(?:-|([a-g])([#b]?)([0-9])):([0-9]{1,2})")
_NAME = r"[a-z][a-z0-9_]*"
_PART = rf"({_NAME})([+-][0-9]{{1,2}})?"
_BAR = re.compile(f"{_PART}/{_PART}")
# A shorter row would leave a legato note no time to sound.
_MIN_ROW_TICKS = 3
_MAX_BYTE = 255


@dataclass(frozen=True)
class _Pattern:
    # The pattern starts this many bytes after the first pattern.
    offset: int
    # These are the pitches of its notes, without the rests.
    pitches: list[int]


def read_tune(text: AssetText) -> bytes:
    """Raises UserError, with the file and the line."""
    (row_ticks,) = text.numbers("ticks", 1, _MAX_BYTE)
    if row_ticks < _MIN_ROW_TICKS:
        raise text.error(f"a row lasts at least {_MIN_ROW_TICKS} ticks")
    (rows,) = text.numbers("rows", 1, _MAX_BYTE // row_ticks)
    style = _style(text, text.words_after("voice"))
    patterns: dict[str, _Pattern] = {}
    notes = order = b""
    for line in text:
        name, *words = map(str.lower, line)
        if name == "voice":
            style = _style(text, words)
        elif name == "play":
            order += b"".join(_bar(text, word, patterns) for word in words)
        else:
            if name in patterns or not re.fullmatch(_NAME, name):
                raise text.error(f"{name[:20]!r} must be a new name, of letters and digits")
            pitches, packed = _pattern(text, words, rows)
            patterns[name] = _Pattern(len(notes), pitches)
            notes += bytes([style]) + packed
        if layouts.TUNE_HEAD_BYTES + len(order) + len(notes) > layouts.MAX_TUNE_BYTES:
            raise text.error(f"the tune takes over {layouts.MAX_TUNE_BYTES} bytes")
    if not order:
        raise text.error("a tune needs a 'play' line, with its bars")
    return bytes([row_ticks, rows * row_ticks, len(order) // layouts.BAR_BYTES]) + order + notes


def _style(text: AssetText, words: list[str]) -> int:
    if len(words) != 3 or words[0].lower() not in WAVES or words[2].lower() not in _STYLES:
        raise text.error(f"'voice' takes one of {', '.join(WAVES)}; a volume; legato or staccato")
    volume = text.number(words[1], 1, MAX_VOLUME, "a volume")
    return (
        WAVES.index(words[0].lower()) | _STYLES[words[2].lower()] | volume << layouts.VOLUME_SHIFT
    )


def _pattern(text: AssetText, words: list[str], rows: int) -> tuple[list[int], bytes]:
    """Returns the pitches that the pattern has, and its notes as they are packed."""
    notes = [_note(text, word) for word in words]
    length = sum(note_rows for _, note_rows in notes)
    if length != rows:
        raise text.error(f"this pattern lasts {length} rows, not {rows}")
    pitches = [pitch for pitch, _ in notes if pitch != _REST]
    base = _base_pitch(pitches)
    if max(pitches, default=base) - base > layouts.MAX_PITCH_STEPS:
        raise text.error(f"a pattern spans at most {layouts.MAX_PITCH_STEPS - 1} semitones")
    return pitches, bytes(
        layouts.NOTE_ROWS.index(note_rows) << layouts.PITCH_BITS | (pitch and pitch - base)
        for pitch, note_rows in notes
    )


def _note(text: AssetText, word: str) -> tuple[int, int]:
    """Returns the note's pitch and its length in rows."""
    match = _NOTE.fullmatch(word)
    if not match:
        raise text.error(f"{word[:20]!r} is not a note; write it like F#5:2, or -:2 for a rest")
    letter, accidental, octave, rows = match.groups()
    if int(rows) not in list(layouts.NOTE_ROWS):
        raise text.error(f"a note's rows are one of {', '.join(map(str, layouts.NOTE_ROWS))}")
    if not letter:
        return _REST, int(rows)
    pitch = _OCTAVE * (int(octave) + 1) + _SEMITONES[letter] + _ACCIDENTALS[accidental]
    _check_range(text, word, [pitch])
    return pitch, int(rows)


def _bar(text: AssetText, word: str, patterns: dict[str, _Pattern]) -> bytes:
    match = _BAR.fullmatch(word)
    if not match:
        raise text.error(f"{word[:20]!r} is not a bar; write it like lead/bass or lead+2/bass-5")
    entry = b""
    for name, semitones in (match.group(1, 2), match.group(3, 4)):
        if name not in patterns:
            raise text.error(f"there is no pattern {name[:20]!r} above this line")
        pitches = [pitch + int(semitones or 0) for pitch in patterns[name].pitches]
        _check_range(text, word, pitches)
        entry += bytes([patterns[name].offset, _base_pitch(pitches)])
    return entry


def _base_pitch(pitches: list[int]) -> int:
    """The lowest note is one step above the base, since no steps at all stand for a rest."""
    return min(pitches, default=MIN_PITCH) - 1


def _check_range(text: AssetText, word: str, pitches: list[int]) -> None:
    if not all(MIN_PITCH <= pitch <= MAX_PITCH for pitch in pitches):
        raise text.error(f"{word[:20]!r} goes outside the range from C1 to E7")
