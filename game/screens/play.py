"""A match on the screen: what all the modes' screens share."""

from __future__ import annotations

import gc

from micropython import const

from game.modes.match import HUMAN, OVER
from game.screens.controls import Controls
from game.screens.screen import Screen
from game.view.scene import Scene
from handheld import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.modes.match import Match

_BANNER_TICKS = const(70)
# After the banner goes: time to see what it covered.
_LOOK_TICKS = const(30)


class Play(Screen):
    """A mode's screen fills in `leave`, and perhaps `between_rounds`."""

    def __init__(self, app: App, match: Match, controls: tuple[Controls, ...] = ()) -> None:
        """`controls` has one for each person, unless they steer as the options say."""
        from game.screens.options import aiming_line, steering

        self.app = app
        self.match = match
        self._controls = controls or tuple(steering(app) for _ in range(4))
        self._aiming = aiming_line(app)
        del aiming_line, steering
        app.shed()
        self.scene = Scene(app.font, app.handheld.lights, app.stage)
        self.begin_round()

    def leave(self) -> None:
        """Goes to the next screen, as the match has finished or been given up."""
        raise NotImplementedError

    def between_rounds(self) -> None:
        """A round is over and another follows."""

    def begin_round(self) -> None:
        app = self.app
        match = self.match
        app.sound.hush()
        self.scene.release()
        match.release()
        gc.collect()
        match.begin_round()
        people = [tank for tank in match.world.tanks if match.drivers[tank.number] == HUMAN]
        self.scene.show(match, people, match.aiming_line or self._aiming)
        self._wait = 0
        if match.banner:
            app.stage.append(app.font.box(match.banner))
            self._wait = _BANNER_TICKS + _LOOK_TICKS
            app.sound.play("ready")
        self.resume()

    def resume(self) -> None:
        self.pause: Screen | None = None
        self.scene.hud.lit = -1
        # The A that chose from a menu must not fire as well.
        self._stale = self.app.buttons.held & keys.A
        gc.collect()

    def tick(self) -> None:
        buttons = self.app.buttons
        self._stale &= buttons.held
        if self.pause:
            self.pause.tick()
        elif buttons.pressed & keys.START:
            self.doze()
        elif self._wait:
            self._count_down()
        elif self.match.phase != OVER:
            self.step(buttons.held & ~self._stale)
        elif self.match.finished:
            self.leave()
        else:
            self.between_rounds()
            self.begin_round()

    def step(self, held: int) -> None:
        match = self.match
        index = 0
        for person in self.scene.people:
            tank = person.tank
            match.commands[tank.number] = self._controls[index].command(held, tank.heading)
            index += 1
        match.step()
        if match.world.events.end:
            self.scene.effects.cue(match.world, self.app.sound)
        if match.jingle:
            self.app.sound.play(match.jingle)
            match.jingle = ""

    def draw(self) -> None:
        if not self.pause:
            self.scene.draw()

    def doze(self) -> None:
        if not self.pause:
            self.app.sound.hush()
            from game.screens.pause import Pause

            self.pause = Pause(self.app, self)
            self.app.shed()

    def _count_down(self) -> None:
        self._wait -= 1
        for person in self.scene.people:
            person.marked = self._wait & 8 > 0
        if self._wait == _LOOK_TICKS:
            self.app.stage.pop()
        elif not self._wait:
            self.app.sound.play("go")
