"""The routes that stay in the heap during play: those that lead out of it, and the app's own.

Screens find these in `routes`, with all the others.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.modes.campaign import CampaignMission
    from game.modes.duel import Duel
    from game.modes.mission import Mission
    from game.modes.trick import Trick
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


def main_menu(app: App) -> Screen:
    app.loader.require()
    from game.screens.main_menu import main_menu

    return main_menu(app)


def after_arena(app: App, arena: Arena) -> None:
    app.loader.require(resident.play, resident.arcade)
    from game.screens.arcade.flow import after_arena

    after_arena(app, arena)


def after_duel(app: App, duel: Duel) -> None:
    app.loader.require(resident.play, resident.duel)
    from game.screens.duel import after_duel

    after_duel(app, duel)


def after_mission(app: App, mission: CampaignMission, kills: int) -> None:
    app.loader.require(resident.play, resident.campaign)
    from game.screens.campaign.debrief import after_mission

    after_mission(app, mission, kills)


def after_trick(app: App, trick: Trick, number: int) -> None:
    app.loader.require(resident.play, resident.trick)
    from game.screens.tricks import after_trick

    after_trick(app, trick, number)


def after_file(app: App, mission: Mission, path: str, key: bytes) -> None:
    app.loader.require(resident.play, resident.custom)
    from game.screens.levels.stars import after_file

    after_file(app, mission, path, key)


def editor(app: App, draft: Draft) -> Screen:
    app.loader.require(resident.draft)
    from game.screens.levels.editor.editor import Editor

    return Editor(app, draft)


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
