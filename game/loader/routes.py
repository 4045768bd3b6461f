"""The table of screens: a route to each that another module leads to.

A route says what must stay in the heap, and then imports the screen's module and calls it. A screen
that only its own module leads to needs no route here: give `App.go` its class or function.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.catalogue import MISSIONS

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.modes.arcade.run import Run
    from game.modes.campaign import CampaignMission
    from game.modes.duel import Duel
    from game.modes.mission import Mission
    from game.modes.trick import Trick
    from game.rules.level import Level
    from game.screens.levels.draft import Draft
    from game.screens.screen import Screen
    from handheld.handheld import Handheld


def first_screen(app: App) -> None:
    from game.screens.start import first_screen

    first_screen(app)


def title(app: App) -> Screen:
    app.loader.require()
    from game.screens.title import Title

    return Title(app)


def demo(app: App) -> Screen:
    app.loader.require(resident.play, resident.duel)
    from game.screens.demo import Demo

    return Demo(app)


def main_menu(app: App) -> Screen:
    app.loader.require()
    from game.screens.main_menu import main_menu

    return main_menu(app)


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


def after_arena(app: App, arena: Arena) -> None:
    app.loader.require(resident.play, resident.arcade)
    from game.screens.arcade.flow import after_arena

    after_arena(app, arena)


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


def after_duel(app: App, duel: Duel) -> Screen:
    app.loader.require(resident.play, resident.duel)
    from game.screens.duel import after_duel

    return after_duel(app, duel)


def mission_map(app: App, number: int = 0) -> Screen:
    app.loader.require(resident.play, resident.campaign)
    from game.screens.campaign.map import MissionMap

    return MissionMap(app, number)


def play_mission(app: App, number: int, lives: int, kills: int) -> Screen:
    boss = (resident.boss,) if number == MISSIONS else ()
    app.loader.require(resident.play, resident.campaign, *boss)
    from game.screens.campaign.flow import play_mission

    return play_mission(app, number, lives, kills)


def after_mission(app: App, mission: CampaignMission, kills: int) -> Screen | None:
    app.loader.require(resident.play, resident.campaign)
    from game.screens.campaign.debrief import after_mission

    return after_mission(app, mission, kills)


def trick_menu(app: App) -> Screen:
    app.loader.require(resident.play, resident.trick)
    from game.screens.tricks import list_page

    return list_page(app)


def after_trick(app: App, trick: Trick, number: int) -> Screen:
    app.loader.require(resident.play, resident.trick)
    from game.screens.tricks import after_trick

    return after_trick(app, trick, number)


def level_list(app: App, path: str = "", slot: int = -1) -> Screen:
    app.loader.require(resident.draft)
    from game.screens.levels.listing import level_list

    return level_list(app, path, slot)


def play_file(app: App, path: str, seed: int) -> Screen:
    app.loader.require(resident.play, resident.custom)
    from game.screens.levels.files import play_file

    return play_file(app, path, seed)


def after_file(app: App, mission: Mission, path: str, key: bytes) -> Screen | None:
    app.loader.require(resident.play, resident.custom)
    from game.screens.levels.stars import after_file

    return after_file(app, mission, path, key)


def editor(app: App, draft: Draft) -> Screen:
    app.loader.require(resident.draft)
    from game.screens.levels.editor.editor import Editor

    return Editor(app, draft)


def try_drawing(app: App, draft: Draft, level: Level) -> Screen:
    app.loader.require(resident.draft, resident.play, resident.custom)
    from game.screens.levels.trial import Trial

    return Trial(app, draft, level)


def save(app: App, more: dict[int, bytes], has_changed: bool) -> None:
    """Writes the save. This route has no screen, and may be called from within any other."""
    from game.saving import write_changes

    write_changes(app, more, has_changed)


def fault(app: App | None, hardware: Handheld, error: Exception) -> None:
    """Reports a fault. `app` is None if the fault came before the app was made."""
    if app:
        app.loader.require()
    from game.fault import report

    report(hardware, error)
