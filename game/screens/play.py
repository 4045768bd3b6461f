"""A match on the screen: what all the modes share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.match import OVER, PLAYING
from game.screens import pacing
from game.screens.banner import make_banner
from game.screens.controls import Controls, Pointing
from game.screens.pacing import BANNER, FIGHT, FREEZE, PAUSED, READY
from game.screens.scene import Scene, pause_menu
from game.screens.screen import Screen
from game.view.arena import ArenaView, add_dots
from game.view.kill_trail import WIPING_FRAMES
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from game.modes.match import Match
    from game.rules.tank import Tank
    from game.screens.screen import Data, Route
    from game.ui.menu import Menu
    from handheld.buttons import Buttons
    from handheld.pads import Pad


class Play(Screen):
    def __init__(
        self, app: App, name: str, match: Match, after: Route[*Data], *data: *Data
    ) -> None:
        """The route `after` is taken, with the data, when the match is finished or given up."""
        super().__init__(app, name)
        self.match = match
        self.state = FIGHT
        # If play cannot pause, START leaves at once.
        self.can_pause = True
        # A screen may put in its own controls. Each human who has none gets what the options say.
        self.controls: list[Controls] = []
        # Each human's controls read these buttons.
        self.pads: list[Buttons | Pad] = []
        # This text takes the place of the first banner.
        self.lesson = ""
        self.after: Any = (after, data)
        self._pause_menu: Menu | None = None
        self._paused_in_freeze = False
        # These count down to the end of the state, and to when a press of A may skip.
        self._ticks_left = self._input_lock_ticks = 0
        # Someone who skips the end of a round is spared the next one's banner too.
        self._skipped = self._in_round = False

    def leave(self) -> None:
        route, data = self.after
        self.app.go(route, *data)

    def may_save(self) -> bool:
        return False

    def save_before_stopping(self) -> None:
        """Takes the route after the match, since that records it. Its page will not be seen."""
        after, self.after = self.after, None
        if after:
            after[0](self.app, *after[1])

    def opening_steps(self) -> tuple[Callable[[], None], ...]:
        return (self._make_round, self._make_arena, self._make_scene, self._show_round)

    def _make_round(self) -> None:
        self.match.begin_round()
        self._in_round = True
        _hand_out_controls(self)

    def _make_arena(self) -> None:
        self._arena = ArenaView(self.app.handheld.display, self.app.atlas, self.match)

    def _make_scene(self) -> None:
        app = self.app
        match = self.match
        self._banner_ticks = pacing.LESSON_TICKS if self.lesson else pacing.BANNER_TICKS
        self._ticks_left = self._banner_ticks
        if self._arena.boss and match.round == 1:
            self._ticks_left += pacing.BOSS_ENTRANCE_TICKS
            self._arena.boss.enter(pacing.BOSS_ENTRANCE_TICKS, app.sound)
        self.scene = Scene(app, match, self._arena)
        text = self.lesson or ("" if self._skipped else match.banner)
        self.lesson = ""
        self._banner = make_banner(app.font, text, match) if text else None

    def _show_round(self) -> None:
        app = self.app
        aiming_line = self.match.aiming_line or app.options.aiming_line > 0
        add_dots(self._arena, app.atlas, self.match, aiming_line)
        self.scene.paint_all()
        self._live_buttons = ~keys.A
        self.state = FIGHT
        if self._banner:
            self.state = BANNER
            self._show_banner_if_due()
            self._input_lock_ticks = pacing.BANNER_INPUT_LOCK_TICKS
        elif self.match.banner:
            self._enter(READY, pacing.READY_TICKS)

    def _show_banner_if_due(self) -> None:
        if self._banner and self._ticks_left == self._banner_ticks:
            self.scene.cover(self._banner)
            self.app.sound.play(cues.READY)

    def _end_banner(self) -> None:
        self._banner = None
        self.scene.uncover()
        if self._arena.boss:
            self._arena.boss.enter(0, self.app.sound)
        self._enter(READY, pacing.READY_TICKS)

    def close(self) -> None:
        while len(self.app.layers):
            self.app.layers.pop()
        # After a `del`, the board's collector would still see the scene.
        self.scene = self._arena = self._banner = None  # type: ignore[assignment]
        if self._in_round:
            self._in_round = False
            self.match.end_round()

    def tick(self) -> None:
        pressed = self.app.buttons.pressed
        if self._pause_menu is not None:
            self._pause_menu.tick()
            return
        if pressed & keys.START:
            self.pause()
            return
        skips = pressed & keys.A and not self._input_lock_ticks
        if self._input_lock_ticks:
            self._input_lock_ticks -= 1
        if self.state == FIGHT:
            self._fight(skips)
        else:
            self._wait(skips)

    def draw(self) -> None:
        if self.state == FREEZE and self._ticks_left <= WIPING_FRAMES:
            self._arena.trail.wipe()
        self.scene.draw()
        if self.state == FREEZE and self._ticks_left > WIPING_FRAMES:
            self._arena.trail.draw()

    def pause(self) -> None:
        if not self.can_pause:
            self.leave()
        elif self.state != PAUSED:
            if self.state == BANNER:
                self._end_banner()
            self._paused_in_freeze = self.state == FREEZE
            self.state = PAUSED
            box, self._pause_menu = pause_menu(self.app, self._resume, self.leave)
            self.app.update_music()
            self.scene.cover(box)

    def _resume(self) -> None:
        self._pause_menu = None
        if self._paused_in_freeze:
            self.state = FREEZE
        else:
            self._enter(READY, pacing.RESUME_TICKS)
        # The buttons that worked the menu must not fire as well.
        self._live_buttons = ~(keys.A | keys.B)
        self.scene.uncover()
        self.app.update_music()

    def tune(self) -> str:
        if self.state == PAUSED:
            return ""
        return "boss" if self.match.boss else self.match.theme

    def _enter(self, state: int, ticks: int) -> None:
        self.state = state
        self._ticks_left = ticks

    def _wait(self, skips: int) -> None:
        self._ticks_left -= 1
        boss = self._arena.boss
        if self.state == BANNER:
            if skips or not self._ticks_left:
                self._end_banner()
            elif boss and self._ticks_left >= self._banner_ticks:
                boss.enter(self._ticks_left - self._banner_ticks, self.app.sound)
                self._show_banner_if_due()
            return
        if self.state == READY:
            for tank in self.match.humans:
                self._arena.tanks[tank.number].marked = self._ticks_left & pacing.BLINK > 0
            if not self._ticks_left:
                self.app.sound.play(cues.GO)
        else:
            if boss:
                boss.die(self._ticks_left, self.app.sound)
            # If frames came late, there were too few of them to wipe the trail.
            while not self._ticks_left and self._arena.trail.wipe():
                pass
        if not self._ticks_left:
            self.state = FIGHT
            if self._paused_in_freeze:
                self._paused_in_freeze = False
                self._enter(READY, pacing.RESUME_TICKS)

    def _fight(self, skips: int) -> None:
        match = self.match
        if skips and (match.phase != PLAYING or match.humans_are_out()):
            match.skip()
            self._live_buttons = ~keys.A
            if match.phase == OVER:
                self._end_round(True)
            return
        if match.phase == OVER:
            self._end_round(False)
            return
        self._live_buttons |= self.app.buttons.pressed
        number = 0
        for tank in match.humans:
            held = self.pads[number].held & self._live_buttons
            match.commands[tank.number] = self.controls[number].command(held, tank.heading)
            number += 1
        match.step()
        if match.world.events.count:
            victim = self.scene.announcer.announce()
            if victim is not None:
                self._freeze(victim)
        if match.verdict is not None and self.state != FREEZE:
            is_news = self.scene.verdict.give(match.verdict)
            if is_news and not match.humans_are_out():
                self._input_lock_ticks = pacing.VERDICT_INPUT_LOCK_TICKS

    def _end_round(self, skipped: bool) -> None:
        if self.match.finished:
            self.leave()
        else:
            self._skipped = skipped
            self.app.reopen()

    def _freeze(self, victim: Tank) -> None:
        match = self.match
        ticks = (
            pacing.BANK_KILL_FREEZE_TICKS
            if victim.death.bounces
            else pacing.DIRECT_KILL_FREEZE_TICKS
        )
        if victim in match.humans:
            ticks = pacing.DEATH_FREEZE_TICKS
            self._input_lock_ticks = pacing.VERDICT_INPUT_LOCK_TICKS
            if match.humans_are_out() and len(match.world.tanks) > 1:
                self.scene.caption.come_back_to("Press A to go on")
        elif victim is match.boss:
            ticks = pacing.BOSS_DEATH_TICKS
            self.app.sound.set_tune("")
            self.app.sound.play(cues.BOSS_DIES, True)
        self._arena.trail.begin(victim.death.trail)
        self.scene.verdict.ticks_to_wait = pacing.CALL_OUT_TICKS - ticks
        self._enter(FREEZE, ticks)


# compiler: set-up rules
def _hand_out_controls(play: Play) -> None:
    while len(play.controls) < len(play.match.humans):
        points = play.app.options.steering and not play.match.parked
        play.controls.append(Pointing() if points else Controls())
    play.pads = play.pads or [play.app.buttons] * len(play.controls)
    for controls in play.controls:
        controls.begin_round()
