"""The campaign, from a checkpoint to the next."""

from __future__ import annotations

from game.modes.campaign import MISSIONS, Campaign, checkpoint
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


class CampaignRun(Play):
    def __init__(self, app: App, number: int, *lives_and_kills: int) -> None:
        self.campaign = Campaign(app.seed(), number, *lives_and_kills)
        super().__init__(app, self.campaign)

    def leave(self) -> None:
        run = self.campaign
        if run.finished:
            figures = run.number, checkpoint(run.number), run.lives, run.kills
            self.app.go("menus.result", "campaign", *(figures + (run.number == MISSIONS + 1,)))
        else:
            self.app.go("menus.campaign_menu")
