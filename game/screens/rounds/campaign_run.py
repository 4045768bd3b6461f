"""The campaign, from a checkpoint to the next."""

from __future__ import annotations

from game.modes.campaign import MISSIONS, Campaign, checkpoint
from game.save.progress import FURTHEST, MOST_KILLS, raise_to
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_HERE = "rounds.campaign_run"


class CampaignRun(Play):
    def __init__(self, app: App, number: int, *lives_and_kills: int) -> None:
        self.campaign = Campaign(app.seed(), number, *lives_and_kills)
        super().__init__(app, self.campaign)

    def leave(self) -> None:
        campaign = self.campaign
        number = campaign.number
        raise_to(self.app.numbers, MOST_KILLS, campaign.kills)
        raise_to(self.app.numbers, FURTHEST, number)
        back = ("Back to the menu", "menus.campaign_menu")
        text = f"Tanks destroyed: {campaign.kills}"
        if not campaign.finished:
            self.app.go(back[1])
        elif campaign.lives:
            heading = "Champion!" if number == MISSIONS + 1 else "Checkpoint"
            onward = (f"On to mission {number}", _HERE, number, campaign.lives, campaign.kills)
            text += f"\nLives left: {campaign.lives}"
            self.app.go("menus.result", heading, text, [onward, back], True)
        else:
            again = (f"Retry mission {checkpoint(number)}", _HERE, checkpoint(number))
            text = f"Reached mission {number}\n{text}"
            self.app.go("menus.result", "Game over", text, [again, back], False)
