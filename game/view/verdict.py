"""Says how a round ended, once the kill that ended it has been called out."""

# compiler: set-up hud

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.modes.match import Verdict
    from game.view.caption import Caption
    from game.view.sound import Sound


class VerdictCall:
    def __init__(self, sound: Sound, caption: Caption) -> None:
        self._sound = sound
        self._caption = caption
        self._heard = self._shown = False
        # How much longer the caption is left as it is.
        self.ticks_to_wait = 0

    def give(self, verdict: Verdict) -> bool:
        """Call once a tick. Says whether this is the first."""
        self.ticks_to_wait -= 1
        if self.ticks_to_wait <= 0 and not self._shown:
            self._shown = True
            self._caption.begin(0)
            self._caption.add(verdict.text)
        if self._heard:
            return False
        self._heard = True
        self._sound.play(verdict.sound)
        return True
