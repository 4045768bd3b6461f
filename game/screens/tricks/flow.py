"""From the list of trick shots, through one of them, to its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.levels import load_level, load_name, trick_name
from game.modes.catalogue import MAX_STARS, OPEN_UNSOLVED, TRICKS
from game.modes.trick import Trick
from game.screens.page import Page, link
from game.screens.play import Play
from game.screens.result import BEST_SHOT_TOP, result_page, stars_text
from game.screens.tricks import routes
from game.ui.menu import Row
from game.view.font import GREY, LOCK

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


class TrickRows:
    """Each row is made when it is shown, since its name has to be read from the pack."""

    def __init__(self, app: App) -> None:
        self._app = app

    def __len__(self) -> int:
        return TRICKS

    def __getitem__(self, index: int) -> Row:
        app = self._app
        stars = app.progress.stars
        number = index + 1
        label = f"{number:2} {load_name(app.pack, trick_name(number))}"
        was_open = stars[index] or number in list(app.progress.tricks_left_open)
        if not was_open and list(stars[:index]).count(0) >= OPEN_UNSOLVED:
            return Row(label, hint="Solve more to open it", value=LOCK + " ")
        return link(
            app,
            label,
            play_trick,
            number,
            hint=f"{sum(stars)} of {MAX_STARS * TRICKS} stars",
            value=stars_text(stars[index]),
        )


def list_page(app: App, number: int = 0) -> Screen:
    """Lists the puzzles, with the cursor on puzzle `number` or else on the first unsolved one."""
    stars = list(app.progress.stars)
    index = number - 1 if number else stars.index(0) if 0 in stars else 0
    page = Page(app, "trickmenu", "Trick shot")
    page.show_menu(lambda: TrickRows(app), app.go_home, index)
    return page


def play_trick(app: App, number: int) -> Screen:
    trick = Trick(number, load_level(app.pack, trick_name(number)))
    return Play(app, "trick", trick, routes.after_trick, trick, number)


def after_trick(app: App, trick: Trick, number: int) -> None:
    """Records the puzzle's stars and shows its result. Giving up leads back to the list."""
    if not trick.finished:
        app.go(list_page, number)
        return
    stars = app.progress.stars
    stars[number - 1] = max(stars[number - 1], trick.stars)
    app.go(_trick_result, trick, number)


def _trick_result(app: App, trick: Trick, number: int) -> Screen:
    choices = [
        link(app, "Try again", play_trick, number),
        link(app, "Back to the menu", list_page, number),
    ]
    if number < TRICKS:
        choices.insert(0, link(app, "Next puzzle", play_trick, number + 1))
    stats: list[tuple[str, object]] = [("Shells", trick.shells_fired), ("Par", trick.par)]
    heading = " ".join(stars_text(trick.stars))
    page = result_page(app, heading, True, trick.highlights, stats, choices)
    if not trick.highlights.best_kills:
        app.layers.append(app.font.centred(f"{number} {trick.level.name}", BEST_SHOT_TOP, GREY))
    return page
