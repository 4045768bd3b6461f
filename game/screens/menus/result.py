"""How a match ended: what each mode records and says."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.modes.levels import MISSIONS, TRICKS, checkpoint
from game.save import progress
from game.screens.change import save
from game.screens.menus.menu import TOP
from game.screens.menus.notice import Notice
from game.view import sprite
from game.view.art import load
from game.view.backdrop import HOLLOW_STAR, STAR

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

    from game.app import App
    from game.modes.campaign import Campaign
    from game.modes.duel import Duel
    from game.modes.trick import Trick

    # A heading, a text, the choices but for the way back, the menu to go back to, and who won.
    Outcome = tuple[str, str, list[Any], tuple[Any, ...], bool]

# Someone still hammering A when the match ends must get to see this.
_WAIT_TICKS = const(30)
_WRECK_CELL = const(5)


class Result(Notice):
    def __init__(self, app: App, mode: str, *arguments: object) -> None:
        """`mode` names one of the functions below, which takes the arguments."""
        heading, text, choices, back, won = globals()[mode](app, *arguments)
        choices.append(("Back to the menu",) + back)
        save(app)
        picture = Group(scale=1 if won else 2, x=64 if won else 68, y=TOP)
        if won:
            picture.append(sprite(load("trophy"), 32, 24))
        else:
            grid = sprite(load("tanks/player"), 12, 12)
            grid[0] = _WRECK_CELL
            picture.append(grid)
        app.stage.append(picture)
        super().__init__(app, heading, text, choices, TOP + 28)
        self.deaf = _WAIT_TICKS

    def tick(self) -> None:
        if self.deaf:
            self.deaf -= 1
        else:
            Notice.tick(self)


def duel(app: App, match: Duel) -> Outcome:
    people = match.humans
    winner = match.winner
    names = "Blue Red Gold Violet".split()
    won = winner < people
    heading = "You win!" if won and people == 1 else names[winner] + " wins"
    if people == 1:
        place = (progress.DUELS_WON if won else progress.DUELS_LOST) + app.numbers[progress.SKILL]
        progress.raise_to(app.numbers, place, app.numbers[place] + 1)
    lines = [f"{names[index]:6} {match.score(index)}" for index in range(len(match.drivers))]
    text = "    ".join(lines[:2]) + "\n" + "    ".join(lines[2:])
    app.sound.play("win" if won else "lose")
    back = "menus.settings.DuelSetup" if people == 1 else "menus.settings.PartySetup"
    return heading, text, [("Play again", "matches.duel", people)], (back,), won


def campaign(app: App, match: Campaign) -> Outcome:
    number, lives, kills = match.number, match.lives, match.kills
    progress.raise_to(app.numbers, progress.MOST_KILLS, kills)
    progress.raise_to(app.numbers, progress.FURTHEST, number)
    back = ("menus.campaign.CampaignMenu",)
    text = f"Tanks destroyed: {kills}\n"
    if lives:
        choice: Any = (
            f"On to mission {number}",
            "matches.campaign",
            number,
            lives,
            kills,
        )
        heading = "Champion!" if number == MISSIONS + 1 else "Checkpoint"
        return heading, text + f"Lives left: {lives}", [choice], back, True
    start = checkpoint(number)
    choice = (f"Retry mission {start}", "matches.campaign", start)
    return "Game over", text + f"Reached mission {number}", [choice], back, False


def trick(app: App, match: Trick, number: int) -> Outcome:
    stars = match.stars
    progress.raise_to(app.numbers, progress.STARS + number - 1, stars)
    choices = [
        ("Next puzzle", "matches.trick", number + 1),
        ("Try again", "matches.trick", number),
    ]
    heading = " ".join(STAR * stars + HOLLOW_STAR * (3 - stars))
    back = ("menus.tricks.TrickMenu", number - 1)
    return (
        heading,
        f"Shells: {match.world.tanks[0].shots_fired}   Par: {match.par}",
        choices[number == TRICKS :],
        back,
        True,
    )


def level(app: App, path: str) -> Outcome:
    choice = ("Play again", "matches.file", path, app.seed())
    return "Cleared!", "", [choice], ("menus.levels.LevelList", path), True
