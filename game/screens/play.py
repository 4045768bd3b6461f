"""A match on the screen: what all the modes' screens share."""

from __future__ import annotations

import gc

from micropython import const

from game.modes.match import HUMAN, OVER
from game.save import progress
from game.screens.controls import Controls, Pointing
from game.screens.screen import Screen
from game.view.box import banner
from game.view.cues import cue
from game.view.lamps import Lamps
from game.view.scene import Scene
from handheld import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.modes.match import Match
    from game.rules.tank import Tank

_BANNER_TICKS = const(70)
# After the banner goes: time to see what it covered.
_LOOK_TICKS = const(30)


class Play(Screen):
    """A mode's screen fills in `leave`, and perhaps `between_rounds` and `controls_for`."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.pause: Screen | None = None
        app.shed()
        self.scene = Scene(app.font, app.stage)
        self.begin_round()

    def leave(self) -> None:
        """Goes to the next screen, as the match has finished or been given up."""
        raise NotImplementedError

    def between_rounds(self) -> None:
        """A round is over and another follows."""

    def controls_for(self, person: int) -> Controls:
        return Pointing() if self.app.progress.numbers[progress.STEERING] else Controls()

    def begin_round(self) -> None:
        app = self.app
        match = self.match
        app.sound.hush()
        self._people: list[tuple[Tank, Controls]] = []
        self.scene.release()
        match.release()
        gc.collect()
        match.begin_round()
        people = [tank for tank in match.world.tanks if match.drivers[tank.number] == HUMAN]
        self._people = [(tank, self.controls_for(n)) for n, tank in enumerate(people)]
        aiming = match.aiming_line or app.progress.numbers[progress.AIMING_LINE] > 0
        self.scene.show(match, people, aiming)
        self._own = [self.scene.sprites[tank.number] for tank in people]
        self._lamps = Lamps(app.handheld.lights, self._own)
        self._wait = 0
        if match.banner:
            app.stage.append(banner(app.font, match.banner))
            self._wait = _BANNER_TICKS + _LOOK_TICKS
            app.sound.play("ready")
        self.resume()

    def resume(self) -> None:
        self.pause = None
        self._lamps.forget()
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
        for tank, controls in self._people:
            match.commands[tank.number] = controls.command(held, tank.heading)
        match.step()
        if match.world.events.end:
            cue(match.world, self.app.sound, self.scene.effects)
        if match.jingle:
            self.app.sound.play(match.jingle)
            match.jingle = ""

    def draw(self) -> None:
        if not self.pause:
            self.scene.draw()
            self._lamps.draw()

    def doze(self) -> None:
        if not self.pause:
            self.app.sound.hush()
            from game.screens.pause import Pause

            self.pause = Pause(self.app, self)
            self.app.shed()

    def _count_down(self) -> None:
        self._wait -= 1
        for sprite in self._own:
            sprite.marked = self._wait & 8 > 0
        if self._wait == _LOOK_TICKS:
            self.app.stage.pop()
        elif not self._wait:
            self.app.sound.play("go")
