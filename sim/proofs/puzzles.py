"""What can be proved of a puzzle: that it has no solution, or what its par is."""

from copy import copy
from dataclasses import dataclass

from game.physics.headings import HEADINGS
from game.physics.tilemap import place_of
from game.physics.tiles import BRICK, CONVEYOR_LEFT, CONVEYOR_UP
from game.rules.level import MAX_PAR, Level
from game.rules.level_file import LevelError, LevelFile
from sim.proofs.shots import Planner, Shot, all_goals, survey
from sim.proofs.solver import Solution, shells_allowed, solve
from sim.proofs.turning import has_turning_mirrors


@dataclass(frozen=True)
class PuzzleProof:
    # No solution has fewer shells.
    min_shells: int
    solution: Solution | None

    @property
    def true_par(self) -> int | None:
        """Returns the par, if a solution meets the lower bound.

        An enemy may die without being shot, but no par is below 1.
        """
        shells = self.solution and max(self.solution.shells, 1)
        return shells if shells == self.min_shells else None


def prove_puzzle(file: LevelFile, level: Level) -> PuzzleProof:
    """Raises LevelError if the puzzle certainly has no solution."""
    shots = survey(level)
    return PuzzleProof(_min_shells(file, level, shots), solve(level, shots))


def describe(proof: PuzzleProof, level: Level) -> list[str]:
    solution = proof.solution
    par = level.par or 1
    if not solution:
        return [f"no solution was found, though there may be one; {_bound(proof)}{_belt(level)}"]
    if proof.true_par is None:
        lines = [f"solved with {_shells(solution.shells)}, though fewer may do; {_bound(proof)}"]
    else:
        lines = [f"true par {proof.true_par}"]
    if solution.headings:
        angles = ", ".join(f"{heading * 360 / HEADINGS:.0f}" for heading in solution.headings)
        slack = f"{solution.window} neighbouring headings do" if solution.window > 1 else "exactly"
        lines[0] += f"; fire at {angles} degrees clockwise from up ({slack})"
    if par < proof.min_shells:
        lines.append(f"the stated par of {par} is too low: nobody can earn three stars")
    elif par > max(solution.shells, 1):
        lines.append(f"the stated par of {par} is too high: it takes {_shells(solution.shells)}")
    return lines


def _min_shells(file: LevelFile, level: Level, shots: list[Shot]) -> int:
    """Returns a lower bound, from the targets alone.

    Sentries and enemies can only stop a shell, never help it.
    """
    enemies = level.starts[1:]
    # An enemy's mines may open the bricks, and then nothing can be proved.
    if BRICK in level.terrain and any(enemy.spec.mines for enemy in enemies):
        return 1
    if has_turning_mirrors(level):
        # Shells that fly at once can turn mirrors for each other, so only a first shot is certain.
        return 1 if enemies or any(shot.hits == all_goals(level) for shot in shots) else 2
    alone = copy(level)
    alone.starts = level.starts[:1]
    if enemies:
        shots = survey(alone)
    for number, cell in enumerate(level.targets):
        if not any(shot.hits >> number & 1 for shot in shots):
            limit = "" if level.bounces is None else f" with 'bounces: {level.bounces}'"
            missed = file.error_at(place_of(cell), f"no solution: no shot{limit} hits the target")
            raise LevelError(missed.line, missed.cause + _belt(level))
    minimum = Planner(shots).fewest_shells(all_goals(alone)) or 1
    if minimum > shells_allowed(level):
        advice = f"set par to {minimum}" if minimum <= MAX_PAR else "take some targets away"
        raise LevelError(
            file.key_lines["par"],
            f"no solution: it takes {minimum} shells, and par {level.par} allows "
            f"{shells_allowed(level)}; {advice}{_belt(level)}",
        )
    return minimum


def _belt(level: Level) -> str:
    """Returns the likely cause of a failure, if the author may have counted on a conveyor."""
    if not any(CONVEYOR_UP <= tile <= CONVEYOR_LEFT for tile in level.terrain):
        return ""
    return "; a conveyor does not carry a puzzle's tank, so remove 'par' to ride it"


def _bound(proof: PuzzleProof) -> str:
    return f"it takes at least {_shells(proof.min_shells)}"


def _shells(count: int) -> str:
    return f"{count} shell" if count == 1 else f"{count} shells"
