"""Plays a mode through the buttons, as the play screen does between its banners and freezes."""

from copy import copy

from game.modes.match import PLAYING, Match
from game.physics.headings import turn_between
from game.rules.commands import turned
from game.screens.controls import Controls
from handheld import keys
from sim.machine.script import Script

TURN_BUTTONS = keys.LEFT | keys.RIGHT
# A thumb's quickest tap is a tenth of a second down, and as long up.
TAP_TICKS = 6
# A turn of up to this many steps is made with taps.
_MAX_TAPS = 3


class Controller:
    """Begins the match's next round, holds the buttons for it, and keeps a script of them."""

    def __init__(self, match: Match) -> None:
        if match.round:
            match.end_round()
        match.begin_round()
        self.match = match
        self.tank = match.world.tanks[0]
        self.script = Script()
        self.held = 0
        self._controls = Controls()

    @property
    def playing(self) -> bool:
        return self.match.phase == PLAYING

    def hold(self, buttons: int, ticks: int = 1) -> None:
        """Holds the buttons for some ticks, or until the round is decided."""
        for _ in range(ticks):
            if not self.playing:
                return
            self.match.commands[0] = self._controls.command(buttons, self.tank.heading)
            self.match.step()
            self.script.add(1, buttons)
            self.held = buttons

    def follow(self, script: Script) -> None:
        for ticks, buttons in script.stretches:
            self.hold(buttons, ticks)

    def tap(self, button: int) -> None:
        self.hold(button, TAP_TICKS)
        self.hold(0, TAP_TICKS)

    def fire_while(self, buttons: int, ticks: int) -> None:
        """Holds the buttons for some ticks, with a tap of A at the start."""
        self.hold(buttons | keys.A, TAP_TICKS)
        self.hold(buttons, ticks - TAP_TICKS)

    def would_pass(self, buttons: int, goal: int) -> bool:
        """Returns whether one more tick of these buttons would turn the tank past a heading."""
        heading = self.tank.heading
        command = copy(self._controls).command(buttons, heading)
        steps = turn_between(heading, turned(heading, command, self.match.world.tick + 1))
        return abs(steps) > abs(turn_between(heading, goal))

    def turn_to(self, heading: int) -> None:
        """Holds a direction until the heading is near, then taps."""
        while self.playing and (turn := turn_between(self.tank.heading, heading)):
            button = keys.RIGHT if turn > 0 else keys.LEFT
            if abs(turn) > _MAX_TAPS:
                self.hold(button)
            elif self.held:
                self.hold(0, TAP_TICKS)
            else:
                self.tap(button)
