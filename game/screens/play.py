"""A match on the screen: what all the modes' screens share."""

from __future__ import annotations

from micropython import const

from game.app import Screen
from game.modes import HUMAN, OVER
from game.screens import Controls, Pointing
from game.view.text import GOLD
from handheld import keys

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

    from game.app import App
    from game.modes import Match

_BANNER_TICKS = const(70)
# After the banner goes: time to see what it covered.
_LOOK_TICKS = const(30)
# Places in `app.numbers`, repeated from `progress` to keep that out of the heap during play.
MUTE = const(1)
STEERING = const(4)
AIMING_LINE = const(5)


class Play(Screen):
    def __init__(
        self,
        app: App,
        match: Match,
        back: tuple[Any, ...],
        result: tuple[Any, ...] = (),
        controls: list[Controls] | None = None,
    ) -> None:
        """`back` is what `app.go` takes if the match is given up, and `result` if it finishes.

        `controls` has one for each person, unless they steer as the options say.
        """
        self.app = app
        self.match = match
        self.back = back
        self.result = result
        self.controls = controls or []
        # The line of the pause menu that the cursor is on, from 1; or 0 when not paused.
        self.paused = 0
        # If not, START leaves at once.
        self.pauses = True
        self.dirty = False
        self.scene = app.scene
        app.stage = app.scene.stage
        self.begin_round()

    def leave(self) -> None:
        self.app.go(*(self.result if self.match.finished else self.back))

    def tick(self) -> None:
        buttons = self.app.buttons
        match = self.match
        if self.paused:
            self._pause_menu(buttons.pressed)
        elif buttons.pressed & keys.START:
            self.doze()
        elif self.wait:
            self.wait -= 1
            for one in self.scene.people:
                one.marked = self.wait & 8 > 0
            if self.wait == _LOOK_TICKS:
                self.app.stage.pop()
            elif not self.wait:
                self.app.sound.play("go")
        elif match.phase != OVER:
            # The A that chose from a menu must not fire as well.
            self._fresh |= buttons.pressed
            index = 0
            for one in self.scene.people:
                tank = one.tank
                command = self.controls[index].command(buttons.held & self._fresh, tank.heading)
                match.commands[tank.number] = command
                index += 1
            match.step()
            if match.world.events.end:
                self.scene.effects.cue(match.world, self.app.sound)
            if match.jingle:
                self.app.sound.play(match.jingle)
                match.jingle = ""
        elif match.finished:
            self.leave()
        else:
            self.app.sound.hush()
            self.scene.release(True)
            match.release()
            self.begin_round()

    def draw(self) -> None:
        # Taking the pause menu away is a whole frame's work.
        if not (self.paused or self.dirty):
            self.scene.draw(self.match)
        self.dirty = False

    def doze(self) -> None:
        if not self.pauses:
            self.leave()
        elif not self.paused:
            self.app.sound.hush()
            self._show_pause(1)

    def begin_round(self) -> None:
        app = self.app
        match = self.match
        match.begin_round()
        people = []
        for number, driver in enumerate(match.drivers):
            if driver == HUMAN:
                people.append(number)
                if len(people) > len(self.controls):
                    self.controls.append(Pointing() if app.numbers[STEERING] else Controls())
        self.scene.show(match, people, match.aiming_line or app.numbers[AIMING_LINE] > 0)
        self.wait = 0
        if match.banner:
            app.stage.append(app.font.box(match.banner))
            self.wait = _BANNER_TICKS + _LOOK_TICKS
            app.sound.play("ready")
        self._fresh = ~keys.A
        # A new root is drawn once. What has changed would be drawn several times over.
        app.handheld.display.root_group = None  # type: ignore[assignment]
        app.handheld.display.root_group = app.stage
        app.shed("game.view.art" if match.ahead else "")

    def _pause_menu(self, pressed: int) -> None:
        """Not a `Chooser`, which would take a quarter of a second to compile."""
        if not pressed:
            return
        app = self.app
        line = self.paused
        app.sound.play("move")
        app.stage.pop()
        if pressed & (keys.B | keys.START) or (pressed & keys.A and line != 2):
            self.paused = 0
            self.dirty = True
            self.scene.hud.lit = -1
            self._fresh = ~(keys.A | keys.B)
            if pressed & keys.A and line == 3:
                self.leave()
            return
        if pressed & (keys.UP | keys.DOWN):
            line = (line + (0 if pressed & keys.DOWN else 1)) % 3 + 1
        elif line == 2:
            app.numbers[MUTE] ^= 1
            app.apply_options()
        self._show_pause(line)

    def _show_pause(self, line: int) -> None:
        self.paused = line
        sound = "off" if self.app.numbers[MUTE] else "on "
        box = self.app.font.box(f"Paused\n Resume   \n Sound {sound}\n Quit     ", 68)
        box.append(self.app.font.strip(1, 48, 53 + 10 * line, GOLD, "\x81").grid)
        self.app.stage.append(box)
