"""What the end of each mode records and says. It is kept apart to leave play more heap."""

from __future__ import annotations

from game.save import progress
from game.view.symbols import HOLLOW_STAR, STAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.app import App

    # A heading, a text, the choices but for the way back, the menu to go back to, and who won.
    Outcome = tuple[str, str, list[Any], tuple[Any, ...], bool]


def duel(app: App, people: int, scores: list[tuple[str, int]], winner: int) -> Outcome:
    won = winner < people
    heading = "You win!" if won and people == 1 else scores[winner][0] + " wins"
    if people == 1:
        place = (progress.DUELS_WON if won else progress.DUELS_LOST) + app.numbers[progress.SKILL]
        progress.raise_to(app.numbers, place, app.numbers[place] + 1)
    lines = [f"{name:6} {score}" for name, score in scores]
    text = "    ".join(lines[:2]) + "\n" + "    ".join(lines[2:])
    app.sound.play("win" if won else "lose")
    back = "menus.duel_setup" if people == 1 else "menus.party_setup"
    return heading, text, [("Play again", "rounds.duel_match", people)], (back,), won


def campaign(app: App, number: int, again: int, lives: int, kills: int, last: bool) -> Outcome:
    """`number` is the mission reached, and `again` its checkpoint."""
    progress.raise_to(app.numbers, progress.MOST_KILLS, kills)
    progress.raise_to(app.numbers, progress.FURTHEST, number)
    back = ("menus.campaign_menu",)
    text = f"Tanks destroyed: {kills}\n"
    if lives:
        choice: Any = (f"On to mission {number}", "rounds.campaign_run", number, lives, kills)
        heading = "Champion!" if last else "Checkpoint"
        return heading, text + f"Lives left: {lives}", [choice], back, True
    choice = (f"Retry mission {again}", "rounds.campaign_run", again)
    return "Game over", text + f"Reached mission {number}", [choice], back, False


def trick(app: App, number: int, stars: int, count: int, par: int, last: bool) -> Outcome:
    progress.raise_to(app.numbers, progress.STARS + number - 1, stars)
    choices = [
        ("Next puzzle", "rounds.trick_shot", number + 1),
        ("Try again", "rounds.trick_shot", number),
    ]
    heading = " ".join(STAR * stars + HOLLOW_STAR * (3 - stars))
    back = ("menus.trick_menu", number - 1)
    return heading, f"Shells: {count}   Par: {par}", choices[last:], back, True


def level(app: App, path: str) -> Outcome:
    choice = ("Play again", "rounds.level_file", path, app.seed())
    return "Cleared!", "", [choice], ("menus.level_list", path), True
