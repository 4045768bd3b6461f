"""Play for several people, each with buttons of their own."""

# compiler: set-up rules

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.pair import Pair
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
    from game.modes.mission import Mission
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
            self._ticks_paused = 0
        super().pause()

    def tick(self) -> None:
        if self.state == PAUSED:
            if self._pads_out and self._ticks_paused % _TICKS_BETWEEN_LOOKS == 0:
                self._news = _show_news(self.app, self.players, self._news)
            self._ticks_paused += 1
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


def play_for_two(
    app: App, players: Players, name: str, mission: Mission, after: Route[*Data], *data: *Data
) -> SharedPlay:
    Pair(mission, players.seats)
    return SharedPlay(app, players, name, mission, after, *data)


# compiler: set-up hud
def _show_news(app: App, players: Players, news: Strip | None) -> Strip:
    """Looks for the pads that are out, which allocates, and says how that went."""
    if not news:
        news = app.font.strip(LETTERS, _NEWS_LEFT, LETTER_HEIGHT, GOLD)
        app.layers.append(news.grid)
    players.socket.look()
    out = [seat for seat in players.seats if not players.pads[pad_of(seat)].is_plugged_in]
    news.write(colour_of(out[0]) + "'s pad is unplugged" if out else "All pads are back")
    return news


def _controls_for(steering: int) -> Controls:
    if steering == LEFT_END:
        return TwoButtons(keys.DIRECTIONS, keys.SELECT)
    if steering == RIGHT_END:
        return TwoButtons(keys.B, keys.A)
    return Pointing() if steering == POINT else Controls()
