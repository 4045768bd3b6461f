"""How a run starts, is saved and ends. `routes.next_arena` leads through the choices in between.

Saves wear the flash, so a run is saved only when an arena is won and when the player leaves.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.high_scores import HighScore, pack_scores, rank_of, unpack_scores
from game.modes.arcade.rewards import pay_rewards
from game.modes.arcade.run import SEED_DIGITS, Run, unpack_run
from game.rules.tank_specs import HUMAN
from game.save import sections
from game.saving import open_store
from game.screens.arcade import routes

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena

_FIRST_INITIALS = b"AAA"


def saved_run() -> Run | None:
    return unpack_run(open_store().sections.get(sections.ARCADE_RUN, b""))


def high_scores() -> list[HighScore]:
    return unpack_scores(open_store().sections.get(sections.HIGH_SCORES, b""))


def new_seed(app: App) -> int:
    return app.rng.new_seed() % int(10**SEED_DIGITS)


def start_run(app: App, run: Run) -> None:
    """The run takes the place of any that is saved. It has nothing to save until it wins."""
    if run.is_resumable:
        app.save({sections.ARCADE_RUN: b""})
    app.go(routes.play_arena, run)


def one_run(app: App, seed: int, driver: str, arena: int) -> None:
    """Starts a run with no menu first. Such a run never replaces a saved run.

    Unless `arena` is 0, the run starts there as practice, and is neither saved nor scored.
    """
    run = Run(seed, driver)
    if arena:
        run.arena = arena
        run.is_scored = False
    if arena or saved_run():
        run.is_resumable = False
    app.go(routes.play_arena, run)


def run_again(app: App, last: Run, keeps_seed: bool) -> None:
    """Starts another run like the last. Practice starts again in the arena in which it ended."""
    is_practice = last.driver == HUMAN and not last.is_scored
    seed = last.seed if keeps_seed else new_seed(app)
    one_run(app, seed, last.driver, last.arena if is_practice else 0)


def after_arena(app: App, arena: Arena) -> None:
    run = arena.run
    if arena.won:
        pay_rewards(arena)
        save_run(app, run)
        app.go(routes.tally, arena)
    elif run.lives:
        save_run(app, run)
        app.go(routes.menu)
    else:
        # The score is saved at once, and its initials when they have been given.
        app.go(routes.run_end, run, enter_score(app, run))


def save_run(app: App, run: Run) -> None:
    if run.is_resumable:
        app.save({sections.ARCADE_RUN: run.pack()})


def enter_score(app: App, run: Run) -> int | None:
    """Saves the score of a run that has ended, if it is high enough, and returns its rank."""
    if not run.is_scored:
        return None
    table = high_scores()
    rank = rank_of(table, run.score)
    if rank is not None:
        initials = table[0].initials if table else _FIRST_INITIALS
        last_played = run.arena - run.owed_upgrade
        table.insert(rank, HighScore(initials, run.score, last_played, run.seed))
    changes = {sections.HIGH_SCORES: pack_scores(table)}
    if run.is_resumable:
        changes[sections.ARCADE_RUN] = b""
    app.save(changes)
    # Nothing is written over a newer game's save.
    return rank if rank is not None and rank < len(high_scores()) else None
