"""The tally after a cleared arena: its points and bonuses, and how far off the boss is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.rewards import DOUBLE_POINTS
from game.modes.arcade.run import WINNING_ARENA
from game.physics.units import SECOND
from game.rules.bosses import ARCADE_BOSSES
from game.screens.arcade import routes
from game.screens.page import PAGE_LEFT, PAGE_LETTERS, PAGE_TOP, Page
from game.ui import road
from game.ui.frame import frame
from game.ui.road import STOP_SIDE, LittleTank
from game.view.font import GOLD, WHITE
from game.view.geometry import WIDTH
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.screens.arcade.flow import Debrief

_LINE_PITCH = 9
_SCORE_TOP = 79
_TICKS_PER_LINE = 14
# The page goes by itself this long after its last line. A press sends it off sooner, but it stays
# for long enough that a player who is still firing sees it.
_READING_TICKS = 3 * SECOND // 2
_MIN_TICKS = SECOND // 2
_TRACK_LEFT = 13
_TRACK_TOP = 103
_STOP_PITCH = 22
_ROAD_COLOUR = 0xA87C3C
_BOSS_LEFT = 122
_BOSS_TOP = 93
# These are images of a boss's sheet.
_BOSS_IMAGE = 0
_WRECK_IMAGE = 3


class TallyPage(Page):
    def __init__(self, app: App, arena: Arena, debrief: Debrief) -> None:
        is_boss = arena.number % ARENAS_PER_BOSS == 0
        super().__init__(app, "tally", "Boss down!" if is_boss else "Cleared!", arena.theme)
        self.run = self._run = arena.run
        self._debrief = debrief
        self._has_won_run = arena.number == WINNING_ARENA
        self._score = arena.first_score
        # These lines are still to be shown. One that has no points may come after them.
        self._lines = [(f"Arena {arena.number}", arena.scoring.total.value - arena.first_score)]
        if arena.scoring.was_stunned:
            self._lines += [("Own hit: no bonus", 0), ("and no multipliers", 0)]
        self._lines += arena.bonuses
        self._last_line = _last_line(arena)
        self._top = PAGE_TOP
        lines = len(self._lines) + bool(self._last_line)
        self._leaves_at = _TICKS_PER_LINE * lines + _READING_TICKS
        self._total = app.font.strip(PAGE_LETTERS, PAGE_LEFT, _SCORE_TOP, GOLD)
        app.layers.append(frame(PAGE_LEFT, _SCORE_TOP - 3, WIDTH - 2 * PAGE_LEFT, 1, GOLD))
        app.layers.append(self._total.grid)
        self._tank = _show_track(app, arena.number)
        self._show_line()

    def animate(self) -> None:
        self._tank.tick()
        if self.ticks_shown % _TICKS_PER_LINE == 0 and self._show_line():
            self.app.sound.play(cues.POINT, urgent=True)

    def answer_buttons(self) -> None:
        is_hurried = self.app.buttons.pressed & (keys.A | keys.B | keys.START)
        while is_hurried and self._show_line():
            pass
        if self.ticks_shown >= (_MIN_TICKS if is_hurried else self._leaves_at):
            if self._has_won_run:
                self.app.go(routes.run_end, self._run, self._debrief)
            else:
                self.app.go(routes.next_arena, self._run)

    def _show_line(self) -> bool:
        """Shows the next line and adds its points to the score. Returns whether there was one."""
        if self._lines:
            name, points = self._lines.pop(0)
            text, ink = _spread(name, f"+{points}"), WHITE
            # The run's own score has stopped at the highest that there can be.
            self._score = min(self._score + points, self._run.score)
            self._total.write(_spread("Score", str(self._score)))
        elif self._last_line:
            text, ink = self._last_line, GOLD
            self._last_line = ""
        else:
            return False
        self.app.layers.append(self.app.font.line(text, PAGE_LEFT, self._top, ink))
        self._top += _LINE_PITCH
        return True


def _last_line(arena: Arena) -> str:
    if arena.number + 1 == arena.first_deadly:
        return "Now your own shots kill"
    return _spread("Prize", arena.prize) if arena.prize not in ("", DOUBLE_POINTS) else ""


def _spread(left: str, right: str) -> str:
    return left + " " * (PAGE_LETTERS - len(left) - len(right)) + right


def _show_track(app: App, cleared: int) -> LittleTank:
    """Shows the arenas up to the next boss as stops, and sends the tank on to the next of them."""
    stage, step = divmod(cleared - 1, ARENAS_PER_BOSS)
    last = ARENAS_PER_BOSS - 1
    middle = STOP_SIDE // 2
    app.layers.append(
        frame(_TRACK_LEFT + middle, _TRACK_TOP + middle, _STOP_PITCH * last, 2, _ROAD_COLOUR)
    )
    stops = load_picture(app.pack, "map")
    for stop in range(ARENAS_PER_BOSS):
        ahead = road.BOSS_STOP if stop == last else road.CLEARED_STOP
        look = road.STAR_STOP if stop <= step else ahead
        app.layers.append(stops.grid(_TRACK_LEFT + _STOP_PITCH * stop, _TRACK_TOP, image=look))
    boss = load_picture(app.pack, "bosses/" + ARCADE_BOSSES[stage % len(ARCADE_BOSSES)].spec.name)
    image = _WRECK_IMAGE if step == last else _BOSS_IMAGE
    app.layers.append(boss.grid(_BOSS_LEFT, _BOSS_TOP, image=image))
    tank = LittleTank(app, _TRACK_LEFT + _STOP_PITCH * step, _TRACK_TOP, 1)
    tank.drive_to(_TRACK_LEFT + _STOP_PITCH * min(step + 1, last), _TRACK_TOP, False)
    return tank
