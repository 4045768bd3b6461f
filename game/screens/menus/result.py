"""How a match ended: what each mode records and says."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.modes.levels import MISSIONS, TRICKS, checkpoint
from game.save import progress
from game.screens.menus.menu import TOP
from game.screens.menus.notice import Notice
from game.view.art import load, sprite
from game.view.backdrop import HOLLOW_STAR, STAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from game.app import App

    # A heading, a text, the choices but for the way back, the menu to go back to, and who won.
    Outcome = tuple[str, str, list[Any], tuple[Any, ...], bool]

# Someone still hammering A when the match ends must get to see this.
_DEAF_TICKS = const(30)
_WRECK_CELL = const(5)


class Result(Notice):
    def __init__(self, app: App, mode: str, *arguments: object) -> None:
        """`mode` names one of the functions below, which takes the arguments."""
        heading, text, choices, back, won = globals()[mode](app, *arguments)
        choices.append(("Back to the menu",) + back)
        app.save()
        picture = Group(scale=1 if won else 2, x=64 if won else 68, y=TOP)
        if won:
            picture.append(sprite(load("trophy"), 32, 24))
        else:
            wreck = sprite(load("tanks/player"), 12, 12)
            wreck[0] = _WRECK_CELL
            picture.append(wreck)
        app.stage.append(picture)
        super().__init__(app, heading, text, choices, TOP + 28)
        self._deaf = _DEAF_TICKS

    def tick(self) -> None:
        if self._deaf:
            self._deaf -= 1
        else:
            Notice.tick(self)


def duel(app: App, people: int, scores: list[int], winner: int) -> Outcome:
    names = "Blue Red Gold Violet".split()
    won = winner < people
    heading = "You win!" if won and people == 1 else names[winner] + " wins"
    if people == 1:
        place = (progress.DUELS_WON if won else progress.DUELS_LOST) + app.numbers[progress.SKILL]
        progress.raise_to(app.numbers, place, app.numbers[place] + 1)
    lines = [f"{name:6} {score}" for name, score in zip(names, scores)]
    text = "    ".join(lines[:2]) + "\n" + "    ".join(lines[2:])
    app.sound.play("win" if won else "lose")
    back = "menus.settings.DuelSetup" if people == 1 else "menus.settings.PartySetup"
    return heading, text, [("Play again", "rounds.duel_match.DuelMatch", people)], (back,), won


def campaign(app: App, number: int, lives: int, kills: int) -> Outcome:
    """`number` is the mission reached."""
    progress.raise_to(app.numbers, progress.MOST_KILLS, kills)
    progress.raise_to(app.numbers, progress.FURTHEST, number)
    back = ("menus.campaign_menu.CampaignMenu",)
    text = f"Tanks destroyed: {kills}\n"
    if lives:
        choice: Any = (
            f"On to mission {number}",
            "rounds.campaign_run.CampaignRun",
            number,
            lives,
            kills,
        )
        heading = "Champion!" if number == MISSIONS + 1 else "Checkpoint"
        return heading, text + f"Lives left: {lives}", [choice], back, True
    again = checkpoint(number)
    choice = (f"Retry mission {again}", "rounds.campaign_run.CampaignRun", again)
    return "Game over", text + f"Reached mission {number}", [choice], back, False


def trick(app: App, number: int, stars: int, count: int, par: int) -> Outcome:
    progress.raise_to(app.numbers, progress.STARS + number - 1, stars)
    choices = [
        ("Next puzzle", "rounds.trick_shot.TrickShot", number + 1),
        ("Try again", "rounds.trick_shot.TrickShot", number),
    ]
    heading = " ".join(STAR * stars + HOLLOW_STAR * (3 - stars))
    back = ("menus.trick_menu.TrickMenu", number - 1)
    return heading, f"Shells: {count}   Par: {par}", choices[number == TRICKS :], back, True


def level(app: App, path: str) -> Outcome:
    choice = ("Play again", "rounds.level_file.LevelFile", path, app.seed())
    return "Cleared!", "", [choice], ("menus.level_list.LevelList", path), True
