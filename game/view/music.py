"""Plays a tune round and round on the speaker's first two voices: see docs/art.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import layouts
from game.rules.level import THEMES

if TYPE_CHECKING:
    from game.assets.pack import Pack
    from handheld.speaker import Speaker

TUNES = THEMES + ("boss", "menu")
_BARS_PER_PHRASE = 4
# A legato note ends this early, or two notes of one pitch would sound as one.
_LEGATO_GAP_TICKS = 2


class _Track:
    """The lead or the bass, as it plays one pattern. Its times are ticks of the bar."""

    def __init__(self, voice: int) -> None:
        self.voice = voice
        # The pattern's notes are played from `at` in the tune's data, upwards from `base_pitch`.
        self.at = self.base_pitch = self.style = 0
        self.next_note_at = self.release_at = 0


class Music:
    def __init__(self, speaker: Speaker, pack: Pack) -> None:
        self._speaker = speaker
        self._pack = pack
        self._tracks = (_Track(0), _Track(1))
        # Every tune is read into this one buffer, so a change of tune needs no room in the heap.
        self._data = bytearray(layouts.MAX_TUNE_BYTES)
        # Each tune goes on from its own bar when it is next played.
        self._bars = bytearray(len(TUNES))
        self._tune = -1
        self._now = 0

    def choose(self, name: str) -> None:
        """A tune that gave way to another comes back with its next phrase."""
        tune = TUNES.index(name)
        if tune != self._tune:
            if self._tune >= 0:
                self._skip_bars(-self._bars[self._tune] % _BARS_PER_PHRASE)
            self._tune = tune
            self._now = 0
            self._pack.seek("sounds/music/" + name)
            self._pack.file.readinto(self._data)

    def rewind(self, wait_ticks: int) -> None:
        """Goes back to the start of the bar, which begins after a wait."""
        self._now = -wait_ticks

    def tick(self) -> None:
        now = self._now
        if not now:
            self._begin_bar()
        for track in self._tracks:
            if now == track.next_note_at:
                self._play_note(track)
            elif now == track.release_at:
                self._speaker.tone(track.voice, 0, 0, 0)
        self._now = now + 1
        if self._now == self._data[layouts.TUNE_BAR_TICKS]:
            self._now = 0
            self._skip_bars(1)

    def _skip_bars(self, count: int) -> None:
        self._bars[self._tune] = (self._bars[self._tune] + count) % self._data[layouts.TUNE_BARS]

    def _begin_bar(self) -> None:
        data = self._data
        patterns = layouts.TUNE_HEAD_BYTES + layouts.BAR_BYTES * data[layouts.TUNE_BARS]
        entry = layouts.TUNE_HEAD_BYTES + layouts.BAR_BYTES * self._bars[self._tune]
        for track in self._tracks:
            track.style = data[patterns + data[entry]]
            track.at = patterns + data[entry] + 1
            track.base_pitch = data[entry + 1]
            track.next_note_at = 0
            entry += layouts.BAR_BYTES // 2

    def _play_note(self, track: _Track) -> None:
        code = self._data[track.at]
        track.at += 1
        ticks = layouts.NOTE_ROWS[code >> layouts.PITCH_BITS] * self._data[layouts.TUNE_ROW_TICKS]
        style = track.style
        track.next_note_at += ticks
        gap = ticks // 2 if style & layouts.STACCATO else _LEGATO_GAP_TICKS
        track.release_at = track.next_note_at - gap
        pitch = code & layouts.MAX_PITCH_STEPS
        self._speaker.tone(
            track.voice,
            style & layouts.WAVE_MASK,
            pitch and track.base_pitch + pitch,
            style >> layouts.VOLUME_SHIFT,
        )
