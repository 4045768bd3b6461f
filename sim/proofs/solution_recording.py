"""Turns a puzzle's solution into a recording that the window can show."""

from pathlib import Path

from game.physics.units import SECOND
from sim.errors import UserError
from sim.machine import Machine
from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.machine.script import Script
from sim.machine.trace import match_of
from sim.proofs.level_files import CheckedLevel
from sim.proofs.solver import SEED

# The recording runs on for long enough to show the verdict.
_CLOSING_TICKS = SECOND


def solution_recording(path: Path, checked: CheckedLevel, board: str = "pybadge") -> Recording:
    """Plays the solution in the real game, which stands still for its banner and after a kill."""
    if not checked.puzzle:
        raise UserError(f"{path} is not a puzzle: that needs a par, and a target or an enemy")
    if not checked.puzzle.solution:
        raise UserError(f"{path}: no solution was found, though there may be one")
    scenario = Scenario(board, SEED).in_level(path.stem, checked.data)
    script = Script()
    with Machine.of(scenario, drawing=False) as machine:

        def hold(buttons: int) -> None:
            machine.run(1, buttons)
            script.add(1, buttons)

        hold(0)
        # The screens need the board's modules, so only the machine can import them.
        fight = machine.load("game.screens.pacing").FIGHT
        for buttons in checked.puzzle.solution.script:
            while machine.app.screen.state != fight:
                hold(script.stretches[-1][1])
            hold(buttons)
        if not match_of(machine.app).won:
            raise RuntimeError(f"the solution of {path} does not win in the game itself")
    script.add(_CLOSING_TICKS, 0)
    return Recording(scenario, script)
