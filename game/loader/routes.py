"""The table of screens: a route to each that another module leads to.

A route says what must stay in the heap, and then imports the screen's module and calls it. A screen
that only its own module leads to needs no route here: give `App.go` its class or function.

This module leaves the heap during play. So the route that `Play` is given for afterwards must be
one of `resident_routes`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident
from game.loader.resident_routes import after_arena as after_arena
from game.loader.resident_routes import after_duel as after_duel
from game.loader.resident_routes import after_file as after_file
from game.loader.resident_routes import after_mission as after_mission
from game.loader.resident_routes import after_trick as after_trick
from game.loader.resident_routes import editor as editor
from game.loader.resident_routes import main_menu as main_menu
from game.loader.resident_routes import title as title
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.catalogue import MISSIONS

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.modes.arcade.run import Run
    from game.modes.mission import Mission
    from game.rules.level import Level
    from game.screens.levels.draft import Draft
    from game.screens.screen import Screen


def demo(app: App) -> Screen:
    app.loader.require(resident.play, resident.duel)
    from game.screens.demo import Demo

    return Demo(app)


def save_trouble(app: App) -> Screen:
    app.loader.require()
    from game.screens.save_trouble import save_trouble

    return save_trouble(app)


def options(app: App) -> Screen:
    app.loader.require()
    from game.screens.options import OptionsPage

    return OptionsPage(app)


def help_pages(app: App) -> Screen:
    app.loader.require()
    from game.screens.help import HelpPages

    return HelpPages(app)


def stress(app: App) -> Screen:
    app.loader.require(resident.play)
    from game.screens.stress import StressScene

    return StressScene(app)


def arcade_menu(app: App, left: Run | None = None) -> Screen:
    app.loader.require(resident.play, resident.arcade)
    from game.screens.arcade.menu import menu_page

    return menu_page(app, left)


def one_run(app: App, seed: int, driver: str, arena: int) -> None:
    app.loader.require(resident.play, resident.arcade)
    from game.screens.arcade.flow import one_run

    one_run(app, seed, driver, arena)


def next_arena(app: App, run: Run) -> Screen:
    """Leads to the first thing that the run has yet to choose, or else into the arena."""
    if not (run.owed_upgrade or run.owed_choice):
        return play_arena(app, run)
    app.loader.require(resident.play, resident.arcade)
    if run.owed_upgrade:
        from game.screens.arcade.upgrade_page import UpgradePage

        return UpgradePage(app, run)
    from game.screens.arcade.arena_choice import ArenaChoicePage

    return ArenaChoicePage(app, run)


def play_arena(app: App, run: Run) -> Screen:
    boss = () if run.arena % ARENAS_PER_BOSS else (resident.boss,)
    app.loader.require(resident.play, resident.arcade, *boss)
    from game.screens.arcade.fight import play_arena

    return play_arena(app, run)


def tally(app: App, arena: Arena) -> Screen:
    app.loader.require(resident.play, resident.arcade)
    from game.screens.arcade.tally import TallyPage

    return TallyPage(app, arena)


def run_end(app: App, run: Run, rank: int | None = None) -> Screen:
    app.loader.require(resident.play, resident.arcade)
    from game.screens.arcade.run_end import run_end

    return run_end(app, run, rank)


def duel_setup(app: App) -> Screen:
    app.loader.require(resident.play, resident.duel)
    from game.screens.duel import duel_page

    return duel_page(app)


def party_setup(app: App) -> Screen:
    app.loader.require(resident.play, resident.duel)
    from game.screens.duel import party_page

    return party_page(app)


def endless_duel(app: App, drivers: list[str]) -> Screen:
    app.loader.require(resident.play, resident.duel)
    from game.screens.duel import endless_duel

    return endless_duel(app, drivers)


def mission_map(app: App, number: int = 0) -> Screen:
    app.loader.require(resident.play, resident.campaign)
    from game.screens.campaign.map import MissionMap

    return MissionMap(app, number)


def play_mission(app: App, number: int, lives: int, kills: int) -> Screen:
    boss = (resident.boss,) if number == MISSIONS else ()
    app.loader.require(resident.play, resident.campaign, *boss)
    from game.screens.campaign.flow import play_mission

    return play_mission(app, number, lives, kills)


def trick_menu(app: App) -> Screen:
    app.loader.require(resident.play, resident.trick)
    from game.screens.tricks import list_page

    return list_page(app)


def level_list(app: App, path: str = "", slot: int = -1) -> Screen:
    app.loader.require(resident.draft)
    from game.screens.levels.listing import level_list

    return level_list(app, path, slot)


def play_file(app: App, path: str, seed: int) -> Screen:
    app.loader.require(resident.play, resident.custom)
    from game.screens.levels.files import play_file

    return play_file(app, path, seed)


def file_result(app: App, mission: Mission, path: str, stars: int) -> Screen:
    app.loader.require(resident.play, resident.custom)
    from game.screens.levels.file_result import file_result

    return file_result(app, mission, path, stars)


def try_drawing(app: App, draft: Draft, level: Level) -> Screen:
    app.loader.require(resident.draft, resident.play, resident.custom)
    from game.screens.levels.trial import Trial

    return Trial(app, draft, level)
