"""The people who play together, and their pads. This lasts until the main menu or the editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from handheld import keys
from handheld.buttons import FIRST_REPEAT_TICKS, NEXT_REPEAT_TICKS
from handheld.pads import Pad, Pads

if TYPE_CHECKING:
    from game.app import App
    from game.modes.seats import Seat
    from game.save.for_two import ProgressForTwo

# After a match or in a pause, a player is heeded once they have pressed nothing for this long.
_CALM_TICKS = 50


class Players:
    """While `app.players` is set, a press on any pad also counts as one of `app.buttons`."""

    # This is loaded when two open the campaign.
    progress: ProgressForTwo

    def __init__(self, app: App) -> None:
        self._app = app
        self.socket = Pads()
        # These lists are indexed by pad number. The first pad stands for the handheld's buttons.
        self.pads = [Pad(0)] + self.socket.each
        self.pads[0].is_plugged_in = True
        self._ticks_to_calm = [0] * len(self.pads)
        # These directions repeat. One that was already held for driving must not roam a menu.
        self._repeating = self._ticks_to_repeat = 0
        self.waits_for_calm = False
        # These are the people who have joined.
        self.seats: list[Seat] = []

    def poll(self) -> None:
        """Call this once a tick, after the handheld's own buttons have been polled."""
        buttons = self._app.buttons
        self.pads[0].held = buttons.held
        self.pads[0].pressed = buttons.pressed
        self.socket.poll()
        pressed = held = number = 0
        for pad in self.pads:
            if pad.held:
                self._app.idle_ticks = 0
            if self.is_calm(number):
                pressed |= pad.pressed
                held |= pad.held
            elif pad.pressed & ~keys.DIRECTIONS:
                self._ticks_to_calm[number] = _CALM_TICKS
            else:
                self._ticks_to_calm[number] -= 1
            number += 1
        buttons.pressed = buttons.typed = pressed
        self._repeating = (self._repeating | pressed) & held & keys.DIRECTIONS
        self._ticks_to_repeat -= 1
        if pressed or not self._repeating:
            self._ticks_to_repeat = FIRST_REPEAT_TICKS
        elif self._ticks_to_repeat <= 0:
            self._ticks_to_repeat = NEXT_REPEAT_TICKS
            buttons.typed = self._repeating

    def count_pads(self) -> int:
        """Returns how many pads are plugged in, besides the handheld's own buttons."""
        return sum([pad.is_plugged_in for pad in self.socket.each])

    def wait_for_calm(self) -> None:
        """Ignores each player until they have stopped hammering, except one who has just paused."""
        self.waits_for_calm = True
        self._repeating = 0
        self._ticks_to_calm = [0 if pad.pressed & keys.START else _CALM_TICKS for pad in self.pads]

    def is_calm(self, pad_number: int) -> bool:
        return not (self.waits_for_calm and self._ticks_to_calm[pad_number])
