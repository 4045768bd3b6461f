"""What is being played or drawn. Only this module of the page looks inside the game's screens."""

from collections.abc import Iterable

from game.rules.level import Level
from game.rules.level_file import LevelError, LevelFile
from sim.machine import Machine
from sim.machine.trace import match_of
from sim.web.runtime.links import playable

# A replay goes on for this long after its run, to show the result.
_ENDING_TICKS = 180


def screen_name(machine: Machine) -> str:
    """As the trace has it."""
    return str(machine.app.screen.name) if machine.app else ""


def drawing(machine: Machine) -> LevelFile | None:
    """What the editor shows."""
    if screen_name(machine) != "editor":
        return None
    work = machine.app.screen.work
    return LevelFile(work.marks, dict(work.keys))


class LastRun:
    """The arcade run, match, mission or puzzle that is being played, or else was played last."""

    def __init__(self) -> None:
        self.first_tick = self.last_tick = 0
        self.arcade_seed: int | None = None
        self._identity: object = None
        self._level: Level | None = None

    def watch(self, machine: Machine) -> None:
        """Call it after each tick."""
        if screen_name(machine) in ("", "demo"):
            return
        run, match = machine.app.screen.run, match_of(machine.app)
        identity = run or match
        if identity is not None and identity is not self._identity:
            self._identity, self.first_tick = identity, machine.tick
            self.arcade_seed = run.seed if run else None
            self._level = None if run else getattr(match, "level", None)
        if identity is not None:
            self.last_tick = machine.tick + _ENDING_TICKS

    def level_among(self, files: Iterable[bytes]) -> bytes | None:
        """The file that its level came from. The game keeps only what it made of that."""
        if self._level is None:
            return None
        wanted, likest = _essence(self._level), None
        for data in files:
            try:
                level = playable(data).level()
            except LevelError:
                continue
            if _essence(level) == wanted:
                if level.hint == self._level.hint:
                    return data
                # A try from the editor has a hint of its own.
                likest = likest or data
        return likest


def _essence(level: Level) -> object:
    """A puzzle changes the player's spec, so that is left out."""
    return (
        (level.name, level.theme, level.par, level.bounces, bytes(level.terrain)),
        (list(level.targets), list(level.crate_spots)),
        [(start.x, start.y) for start in level.starts],
        [start.spec.name for start in level.starts[1:]],
        [(sentry.cell, sentry.direction) for sentry in level.sentry_spawns],
    )
