"""The list of trick shots, and the page after one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.levels import load_name, trick_name
from game.modes.catalogue import MOST_STARS, TRICKS
from game.screens.page import Page, link
from game.screens.result import BEST_SHOT_TOP, result_page, stars_text
from game.ui.menu import Row
from game.view.font import GREY, LOCK

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.modes.trick import Trick
    from game.screens.screen import Screen

    # A route to the puzzle of a number.
    ToTrick = Callable[[App, int], Screen]

# So that one hard puzzle does not bar the way.
_OPEN_UNSOLVED = 3


class TrickRows:
    """Each is made when it is shown, since its name has to be read from the pack."""

    def __init__(self, app: App, play: ToTrick) -> None:
        self._app = app
        self._play = play

    def __len__(self) -> int:
        return TRICKS

    def __getitem__(self, index: int) -> Row:
        app, play = self._app, self._play
        stars = app.progress.stars
        number = index + 1
        label = f"{number:2} {load_name(app.pack, trick_name(number))}"
        if not stars[index] and list(stars[:index]).count(0) >= _OPEN_UNSOLVED:
            return Row(label, hint="Solve more to open it", value=LOCK + " ")
        return link(
            app,
            label,
            lambda app: play(app, number),
            f"{sum(stars)} of {MOST_STARS * TRICKS} stars",
            stars_text(stars[index]),
        )


def list_page(app: App, number: int, play: ToTrick) -> Screen:
    """The cursor starts on this puzzle, or else on the first that is unsolved."""
    stars = list(app.progress.stars)
    index = number - 1 if number else stars.index(0) if 0 in stars else 0
    page = Page(app, "trickmenu", "Trick shot")
    page.show_menu(lambda: TrickRows(app, play), app.go_home, index)
    return page


def solved_page(app: App, trick: Trick, number: int, play: ToTrick) -> Screen:
    choices = [
        link(app, "Try again", lambda app: play(app, number)),
        link(app, "Back to the menu", lambda app: list_page(app, number, play)),
    ]
    if number < TRICKS:
        choices.insert(0, link(app, "Next puzzle", lambda app: play(app, number + 1)))
    figures: list[tuple[str, object]] = [("Shells", trick.shells_fired), ("Par", trick.par)]
    heading = " ".join(stars_text(trick.stars))
    page = result_page(app, heading, True, trick.highlights, figures, choices)
    if not trick.highlights.best_kills:
        app.layers.append(app.font.centred(f"{number} {trick.level.name}", BEST_SHOT_TOP, GREY))
    return page
