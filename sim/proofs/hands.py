"""Plays a mode through the buttons, as the play screen does."""

from game.modes import PLAYING, Match
from game.physics import turn_between
from game.screens import Controls
from handheld import keys
from sim.machine.script import Script


class Hands:
    """Holds the buttons for one round, and keeps a script of what it pressed."""

    def __init__(self, match: Match) -> None:
        match.release()
        match.begin_round()
        self.match = match
        self.tank = match.world.tanks[0]
        self.script = Script()
        self._controls = Controls()

    @property
    def playing(self) -> bool:
        return bool(self.match.phase == PLAYING)

    def hold(self, buttons: int, ticks: int = 1) -> None:
        """Stops early once the round is decided."""
        for _ in range(ticks):
            if self.playing:
                self.match.commands[0] = self._controls.command(buttons, self.tank.heading)
                self.match.step()
                self.script.add(1, buttons)

    def follow(self, script: Script) -> None:
        for ticks, buttons in script.stretches:
            self.hold(buttons, ticks)

    def tap(self, button: int) -> None:
        """As quickly as a thumb can: a tenth of a second down, and as long up."""
        self.hold(button, 6)
        self.hold(0, 6)

    def turn_to(self, heading: int) -> None:
        """Holds a direction until the heading is near, then taps."""
        while self.playing and (turn := turn_between(self.tank.heading, heading)):
            button = keys.RIGHT if turn > 0 else keys.LEFT
            if abs(turn) > 3:
                self.hold(button)
            elif self.script.stretches and self.script.stretches[-1][1]:
                self.hold(0, 6)
            else:
                self.tap(button)
