"""Options as rows of a menu. A change takes effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.options import AS_BAR
from game.ui.menu import Row
from game.view.font import BAR, EMPTY_BAR, LEFT_ARROW, RIGHT_ARROW

if TYPE_CHECKING:
    from game.app import App
    from game.save.options import Option


def option_rows(app: App, menu: int) -> list[Row]:
    """Those of the options that are in this menu."""
    return [option_row(app, option) for option in app.options.all if option.menus & menu]


def option_row(app: App, option: Option) -> Row:
    def change(step: int, wraps: bool) -> None:
        value = option.value + step
        if wraps or option.least <= value <= option.most:
            option.value = option.least + (value - option.least) % (option.most - option.least + 1)
        app.apply_options()

    # Bars stop at their ends, or one press too many would go from silent to loudest.
    return Row(
        option.name,
        choose=lambda: change(1, True),
        hint=option.hint,
        value=LEFT_ARROW + value_text(option) + RIGHT_ARROW,
        adjust=lambda step: change(step, option.shown != AS_BAR),
    )


def value_text(option: Option) -> str:
    if option.shown == AS_BAR:
        return BAR * option.value + EMPTY_BAR * (option.most - option.value)
    return option.shown[option.value - option.least] if option.shown else str(option.value)
