"""The campaign, from a checkpoint to the next."""

from __future__ import annotations

from micropython import const

from game.modes.campaign import Campaign
from game.screens.play import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.app import App


class CampaignRun(Play):
    def __init__(self, app: App, number: int, *lives_and_kills: int) -> None:
        self.campaign = Campaign(app.seed(), number, *lives_and_kills)
        super().__init__(app, self.campaign)

    def leave(self) -> None:
        run = self.campaign
        if run.finished:
            self.app.go("menus.result.Result", "campaign", run.number, run.lives, run.kills)
        else:
            self.app.go("menus.campaign_menu.CampaignMenu")
