"""The page after a mission: cleared, lost, or the end of the campaign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.campaign import FIRST_LIVES
from game.modes.catalogue import MEDALS, MISSIONS
from game.physics.units import SECOND
from game.save import sections
from game.save.for_two import pack_for_two
from game.screens.campaign import routes
from game.screens.campaign.medals import MedalRow, campaign_progress, count_medals
from game.screens.ending import CHAMPION, LOST, TEXT_TOP, EndingPage
from game.screens.page import TEXT_PITCH, link
from game.screens.result import BEST_SHOT_TOP, ResultPage, stat_line
from game.ui.menu import ROW_PITCH
from game.view.font import GOLD, GREY
from game.view.geometry import HEIGHT

if TYPE_CHECKING:
    from game.app import App
    from game.modes.campaign import CampaignMission
    from game.screens.screen import Screen
    from game.ui.menu import Row

_STAT_LEFTS = (4, 85)
_TICKS_PER_MEDAL = 10


def after_mission(app: App, mission: CampaignMission, kills_before: int) -> None:
    """Records the mission, and shows its result unless it was given up."""
    number = mission.number
    kills = kills_before + mission.kills
    progress = campaign_progress(app)
    progress.most_kills = max(progress.most_kills, kills)
    if mission.won:
        progress.furthest_mission = max(progress.furthest_mission, number + 1)
        if number <= MISSIONS:
            progress.medals[number - 1] |= mission.medals
    if app.players:
        app.save({sections.CAMPAIGN_FOR_TWO: pack_for_two(app.players.progress)})
    if mission.finished:
        app.go(_debrief, mission, kills)
    else:
        app.go(routes.mission_map, number)


def _debrief(app: App, mission: CampaignMission, kills: int) -> Screen:
    """`kills` counts the whole run."""
    number = mission.number
    highlights = mission.highlights
    choices = [
        link(app, f"Retry mission {number}", routes.play_mission, number, FIRST_LIVES, 0),
        link(app, "Back to the map", routes.mission_map, number + mission.won),
    ]
    if mission.won:
        label, lives = f"On to mission {number + 1}", mission.lives.value
        choices.insert(0, link(app, label, routes.play_mission, number + 1, lives, kills))
    stats: list[tuple[str, object]] = [
        ("Time", f"{-(-mission.ticks // SECOND)} s"),
        ("Banked", f"{highlights.bank_kills}/{highlights.kills}"),
        ("Lives", mission.lives.value),
        ("Run kills", kills),
    ]
    if mission.won and number != MISSIONS:
        return ClearedPage(app, mission, stats, choices)
    page = EndingPage(app, CHAMPION if mission.won else LOST, highlights)
    for place, (name, value) in enumerate(stats):
        top = TEXT_TOP + TEXT_PITCH * (place // 2)
        app.layers.append(stat_line(app, name, value, _STAT_LEFTS[place % 2], top))
    footnote_top = TEXT_TOP + 2 * ROW_PITCH
    if mission.won:
        MedalRow(app, footnote_top).show(mission.medals, mission.level.par_seconds)
    else:
        won = sum(map(count_medals, campaign_progress(app).medals))
        text = f"You keep {won} of {MEDALS * MISSIONS} medals" if won else mission.level.hint
        app.layers.append(app.font.centred(text, footnote_top + 2, GOLD if won else GREY))
    page.show_choices(choices, bottom=HEIGHT)
    return page


class ClearedPage(ResultPage):
    """The medals that were won light up one by one."""

    def __init__(
        self,
        app: App,
        mission: CampaignMission,
        stats: list[tuple[str, object]],
        choices: list[Row],
    ) -> None:
        super().__init__(app, "Cleared!", True, mission.highlights, stats, choices, mission.theme)
        has_medals = mission.number <= MISSIONS
        self._par_seconds = mission.level.par_seconds if has_medals else 0
        self._medals = mission.medals if has_medals else 0
        self._row = MedalRow(app, BEST_SHOT_TOP)
        self._row.show(0, self._par_seconds)

    def animate(self) -> None:
        lit, ticks = divmod(self.ticks_shown, _TICKS_PER_MEDAL)
        if not ticks and lit <= MEDALS and self._medals >> lit - 1 & 1:
            self._row.show(self._medals & (1 << lit) - 1, self._par_seconds)
            self.app.sound.play(cues.MEDAL, urgent=True)
