"""The campaign, from a checkpoint until the lives run out."""

from __future__ import annotations

from game.modes.campaign import Campaign, checkpoint
from game.save.progress import FURTHEST, MOST_KILLS, raise_to
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


class CampaignRun(Play):
    def __init__(self, app: App, number: int) -> None:
        self.campaign = Campaign(app.seed(), number)
        super().__init__(app, self.campaign)

    def between_rounds(self) -> None:
        number = self.campaign.number
        # Only a checkpoint is worth the wait for a write.
        if self._keep_records() and number == checkpoint(number):
            self.app.save()

    def leave(self) -> None:
        self._keep_records()
        campaign = self.campaign
        if not campaign.finished:
            self.app.go("menus.campaign_menu")
            return
        again = checkpoint(campaign.number)
        text = f"Reached mission {campaign.number}\nTanks destroyed: {campaign.kills}"
        choices = [
            (f"Retry from mission {again}", "rounds.campaign_run", again),
            ("Back to the menu", "menus.campaign_menu"),
        ]
        self.app.go("menus.result", "Game over", text, choices, False)

    def _keep_records(self) -> bool:
        raise_to(self.app.numbers, MOST_KILLS, self.campaign.kills)
        return raise_to(self.app.numbers, FURTHEST, self.campaign.number)
