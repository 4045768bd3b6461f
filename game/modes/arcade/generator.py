"""Makes a run's arenas. A seed and a number always give the same arena."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.pieces import FLIPS
from game.modes.arcade import objectives, ranks
from game.modes.arcade.garage import TANKS
from game.modes.arcade.layout import Kit, Layout
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.run import rng_for
from game.rules import upgrades
from game.rules.level import THEMES, Level, Spawn
from game.rules.rng import Rng
from game.rules.tank_specs import ENEMIES, PLAYER, TankSpec

if TYPE_CHECKING:
    from game.assets.pack import Pack
    from game.modes.arcade.run import Run

_ARENA_STREAM = 0
# A run opens in one of this many of the first themes, whose tiles hold no surprise for a beginner.
_OPENING_THEMES = 2
# The arenas between two bosses have these objectives, in a new order each time.
_OBJECTIVES = (objectives.TARGETS, objectives.SURVIVE, objectives.BANKS_ONLY)
_HINTS = {
    objectives.DESTROY_ALL: "Destroy them all",
    objectives.TARGETS: "Break the targets",
    objectives.SURVIVE: "Hold out",
    objectives.BANKS_ONLY: "Only bank shots hurt",
    objectives.BOSS: "Only banked shells hurt",
}
_MIN_ENEMIES = 2
_MAX_ENEMIES = 4
_ARENAS_PER_ENEMY = 4
# The enemies reach the top grade by this arena. Each may be a few grades below the best so far.
_TOP_GRADE_ARENA = 11
_GRADE_SPREAD = 4
# The enemies take the spots furthest from the player, but may pass over this many.
_SPARE_SPOTS = 2
_FIRST_SENTRY_ARENA = 6
_MAX_SENTRIES = 2
_MAX_TARGETS = 8
# Stronger enemies are those of this many arenas later, which is one enemy more.
_ARENAS_AHEAD = _ARENAS_PER_ENEMY
# The time to hold out grows by a second with each arena, up to the maximum.
_SURVIVE_SECONDS = 18
_MAX_SURVIVE_SECONDS = 40


def make_arena(pack: Pack, run: Run) -> tuple[Level, int]:
    """Returns the level and its objective. A hard arena differs in all but theme and objective."""
    rng = rng_for(run, _ARENA_STREAM)
    objective = _objective_of(run) if run.arena % ARENAS_PER_BOSS else objectives.BOSS
    level = Level()
    level.hint = _HINTS[objective]
    level.theme = theme_of(run)
    layout = _layout(Kit(pack, level.theme, objective == objectives.BOSS), run, rng)
    level.name = layout.name
    level.terrain = layout.terrain
    player = TankSpec(TANKS[run.tank].sheet, run.driver, mines=PLAYER.mines)
    level.starts.append(Spawn(player, *layout.player))
    always_banks = run.levels[upgrades.PURIST] > 0 or run.rank >= ranks.ONLY_BANK_SHOTS
    level.banks_only = always_banks or objective == objectives.BANKS_ONLY
    if objective != objectives.BOSS:
        ahead = _ARENAS_AHEAD * (run.is_hard + (run.rank >= ranks.STRONGER_ENEMIES))
        _add_enemies(level, layout, rng, run.arena + ahead)
        sentries = rng.below(_MAX_SENTRIES + 1) if run.arena >= _FIRST_SENTRY_ARENA else 0
        level.sentry_spawns = layout.sentries[: _MAX_SENTRIES if run.is_hard else sentries]
    if objective == objectives.TARGETS:
        level.targets = layout.targets[:_MAX_TARGETS]
    elif objective == objectives.SURVIVE:
        level.survive_seconds = min(_SURVIVE_SECONDS + run.arena, _MAX_SURVIVE_SECONDS)
    return level, objective


def theme_of(run: Run) -> str:
    """The themes come in turn, with a stride that depends on the seed."""
    stride, first = divmod(run.seed, _OPENING_THEMES)
    return THEMES[(first + _turn_of(run) * (1 + stride % (len(THEMES) - 1))) % len(THEMES)]


def _turn_of(run: Run) -> int:
    """A turn is skipped at each boss, or all the bosses would have the same theme."""
    return run.arena - 1 + run.arena // ARENAS_PER_BOSS


def _objective_of(run: Run) -> int:
    stage, step = divmod(run.arena - 1, ARENAS_PER_BOSS)
    return (
        _OBJECTIVES[(run.seed + stage + step) % len(_OBJECTIVES)]
        if step
        else objectives.DESTROY_ALL
    )


def _layout(kit: Kit, run: Run, rng: Rng) -> Layout:
    """Each visit to a theme takes its next centre, so that a run repeats none for a long time."""
    visit = _turn_of(run) // len(THEMES)
    centre = Rng(run.seed).below(kit.centres) + visit + (kit.centres // 2 if run.is_hard else 0)
    wing = (rng.below(kit.wings) + run.is_hard) % kit.wings
    return Layout(kit, wing, centre % kit.centres, rng.percent(50), rng.below(FLIPS))


def _add_enemies(level: Level, layout: Layout, rng: Rng, number: int) -> None:
    """Adds as many enemies, and as strong, as suit the arena of this number."""
    count = min(_MIN_ENEMIES + number // _ARENAS_PER_ENEMY, _MAX_ENEMIES)
    spots = sorted(layout.enemies)[-count - _SPARE_SPOTS :]
    for _ in range(min(count, len(spots))):
        x, y = spots.pop(rng.below(len(spots)))
        level.starts.append(Spawn(_enemy(rng, number), x, y))


def _enemy(rng: Rng, number: int) -> TankSpec:
    best = min(1 + (number - 1) * (len(ENEMIES) - 2) // (_TOP_GRADE_ARENA - 1), len(ENEMIES) - 1)
    return ENEMIES[best - rng.below(min(best + 1, _GRADE_SPREAD))]
