"""Sends the handheld's sound to the PC's speakers, if it has any."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from sim.firmware.synthio import Speaker
from sim.frontend.synthesis import SAMPLE_RATE, render

# A tick gets a little more than a sixtieth of a second of sound, so that the device never runs dry.
_TICK_SAMPLES = 184
# A chunk must outlast a frame and a buffer of the device, since only one can wait in the queue.
_CHUNK_BYTES = 2 * 2 * _TICK_SAMPLES
_DEVICE_SAMPLES = 128
_MAX_BYTES_WAITING = 3 * _CHUNK_BYTES
# A square wave that suits the handheld's tiny speaker is harsh in headphones.
_VOLUME = 0.5
_STANDARD_ERROR = 2


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """With no sound card, ALSA writes a page of what look like errors to the terminal."""
    terminal = os.dup(_STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(terminal, _STANDARD_ERROR)
        os.close(terminal)


class Sound:
    def __init__(self) -> None:
        self._waiting = bytearray()
        self._channel: pygame.mixer.Channel | None = None
        try:
            with _quiet_libraries():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, _DEVICE_SAMPLES, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except pygame.error:
            print("No sound device was found, so the game is silent.", file=sys.stderr)

    def play_tick(self, speaker: Speaker) -> None:
        if self._channel is None:
            return
        self._waiting += render(speaker, _TICK_SAMPLES)
        del self._waiting[:-_MAX_BYTES_WAITING]
        # After a gap, start again with a chunk in hand.
        if self._channel.get_busy() or len(self._waiting) >= 2 * _CHUNK_BYTES:
            while len(self._waiting) >= _CHUNK_BYTES and self._channel.get_queue() is None:
                chunk = pygame.mixer.Sound(buffer=self._waiting[:_CHUNK_BYTES])
                del self._waiting[:_CHUNK_BYTES]
                chunk.set_volume(_VOLUME)
                self._channel.queue(chunk)
