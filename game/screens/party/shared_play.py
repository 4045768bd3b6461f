"""Play for several people, each with buttons of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.seats import LEFT_END, POINT, RIGHT_END, colour_of, pad_of
from game.screens.controls import Controls, Pointing
from game.screens.pacing import PAUSED
from game.screens.party.two_buttons import TwoButtons
from game.screens.play import Play
from game.view.caption import LETTERS
from game.view.font import GOLD, LETTER_HEIGHT
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.modes.match import Match
    from game.screens.party.players import Players
    from game.screens.screen import Data, Route
    from game.view.font import Strip

_TICKS_BETWEEN_LOOKS = 20
_NEWS_LEFT = 2


class SharedPlay(Play):
    """The seats of `players` drive the humans' tanks, in order. A lost pad pauses play."""

    def __init__(
        self, app: App, players: Players, name: str, match: Match, after: Route[*Data], *data: *Data
    ) -> None:
        super().__init__(app, name, match, after, *data)
        self.players = players
        self.controls = [_controls_for(seat.steering) for seat in players.seats]
        self._seated_pads = [players.pads[pad_of(seat)] for seat in players.seats]
        self.pads = list(self._seated_pads)
        self._pads_out = self._ticks_paused = 0
        # In a pause, this line covers the caption to say whose pad is out.
        self._news: Strip | None = None

    def leave(self) -> None:
        if self.match.finished:
            self.players.wait_for_calm()
        super().leave()

    def pause(self) -> None:
        """The others are still firing, which must not work the menu."""
        if self.state != PAUSED:
            self.players.wait_for_calm()
        super().pause()

    def tick(self) -> None:
        if self.state == PAUSED:
            self._look_for_pads()
        else:
            self.players.waits_for_calm = False
            if self._news:
                self.app.layers.remove(self._news.grid)
                self._news = None
        were_out = self._pads_out
        self._pads_out = 0
        for pad in self._seated_pads:
            self._pads_out += not pad.is_plugged_in
        if self._pads_out > were_out:
            self.pause()
        else:
            super().tick()

    def _look_for_pads(self) -> None:
        """Looking allocates, so it waits for a pause."""
        if not self._pads_out:
            return
        if not self._news:
            self._news = self.app.font.strip(LETTERS, _NEWS_LEFT, LETTER_HEIGHT, GOLD)
            self.app.layers.append(self._news.grid)
            self._ticks_paused = 0
        if self._ticks_paused % _TICKS_BETWEEN_LOOKS == 0:
            self.players.socket.look()
            self._news.write(_news_of(self.players))
        self._ticks_paused += 1


def _news_of(players: Players) -> str:
    for seat in players.seats:
        if not players.pads[pad_of(seat)].is_plugged_in:
            return colour_of(seat) + "'s pad is unplugged"
    return "All pads are back"


def _controls_for(steering: int) -> Controls:
    if steering == LEFT_END:
        return TwoButtons(keys.DIRECTIONS, keys.SELECT)
    if steering == RIGHT_END:
        return TwoButtons(keys.B, keys.A)
    return Pointing() if steering == POINT else Controls()
