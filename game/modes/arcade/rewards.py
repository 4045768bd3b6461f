"""What a won arena pays, and the choice of a harder arena for a prize. Play needs none of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade import objectives
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.run import rng_for
from game.modes.arcade.scoring import MAX_SCORE
from game.modes.mission import MAX_LIVES
from game.physics.units import SECOND

if TYPE_CHECKING:
    from game.modes.arcade.arena import Arena
    from game.modes.arcade.run import Run

EXTRA_UPGRADE = "An extra upgrade"
EXTRA_LIFE = "An extra life"
DOUBLE_POINTS = "Double points"
_PRIZES = (EXTRA_UPGRADE, EXTRA_LIFE, DOUBLE_POINTS)
# Only this many arenas pay an upgrade, so that no build has them all.
_ARENAS_WITH_UPGRADES = 8
_PRIZE_STREAM = 4
_PILOT_STREAM = 5
# The second and fourth arenas before each boss are chosen, once the first few have been played.
_CHOICE_STEPS = (2, 4)
_FIRST_CHOICE_ARENA = 4

# These are multiplied by the arena's number.
_BOSS_POINTS = 500
_NO_LOSS_POINTS = 50
_ALL_BANKED_POINTS = 50
# A second that is saved pays more than a second of waiting for crates.
_POINTS_PER_SECOND = 10


def prize_for(run: Run) -> str:
    """Returns what the harder version of the run's next arena pays, in words for the player."""
    return _PRIZES[rng_for(run, _PRIZE_STREAM).below(len(_PRIZES))]


def choose_arena(run: Run, is_hard: bool) -> None:
    run.owed_choice = False
    run.is_hard = is_hard


def pilot_goes_hard(run: Run) -> bool:
    """A computer driver chooses at random."""
    return rng_for(run, _PILOT_STREAM).percent(50)


def pay_rewards(arena: Arena) -> None:
    """Fills in a won arena's `bonuses` and `prize`, and moves its run on. Call it once."""
    run = arena.run
    run.lives = arena.lives.value
    run.score = arena.scoring.total.value
    arena.prize = prize_for(run) if run.is_hard else ""
    arena.bonuses = [bonus for bonus in _bonuses(arena) if bonus[1] > 0]
    run.score = min(run.score + sum(points for _, points in arena.bonuses), MAX_SCORE)
    if arena.prize == EXTRA_LIFE:
        run.lives = min(run.lives + 1, MAX_LIVES)
    run.streak += not arena.lives_lost
    move_on(run)


def move_on(run: Run) -> None:
    """Takes the run past an arena that it has won, and sets out what it has to choose next."""
    has_extra_upgrade = run.is_hard and prize_for(run) == EXTRA_UPGRADE
    run.owed_upgrades = (run.arena <= _ARENAS_WITH_UPGRADES) + has_extra_upgrade
    run.is_hard = False
    run.arena += 1
    step = run.arena % ARENAS_PER_BOSS
    run.owed_choice = step in _CHOICE_STEPS and run.arena >= _FIRST_CHOICE_ARENA


def _bonuses(arena: Arena) -> list[tuple[str, int]]:
    scoring = arena.scoring
    bonuses = [] if scoring.was_stunned else _style_bonuses(arena)
    if arena.objective == objectives.BOSS:
        bonuses.append(("Boss beaten", _BOSS_POINTS * arena.number))
    if arena.prize == DOUBLE_POINTS:
        earned = scoring.total.value - arena.first_score + sum(points for _, points in bonuses)
        bonuses.append((DOUBLE_POINTS, earned))
    return bonuses


def _style_bonuses(arena: Arena) -> list[tuple[str, int]]:
    bonuses = []
    if arena.objective != objectives.SURVIVE:
        seconds_left = (arena.fire_at - arena.ticks_played) // SECOND
        bonuses.append(("Quick", _POINTS_PER_SECOND * seconds_left))
    if not arena.lives_lost:
        bonuses.append(("No tank lost", _NO_LOSS_POINTS * arena.number))
    if arena.scoring.kills == arena.scoring.bank_kills > 1:
        bonuses.append(("All banked", _ALL_BANKED_POINTS * arena.number))
    return [(name, points * (1 + arena.run.rank)) for name, points in bonuses]
