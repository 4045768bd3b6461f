"""Options as rows of a menu. A change takes effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.options import AS_BAR, OPTIONS
from game.ui.menu import Row
from game.view.font import BAR, EMPTY_BAR, LEFT_ARROW, RIGHT_ARROW

if TYPE_CHECKING:
    from game.app import App
    from game.save.options import Option


def option_rows(app: App, menu: int) -> list[Row]:
    """Returns a row for each option that belongs in this menu."""
    return [_row(app, option) for option in OPTIONS if option.menus & menu]


def _row(app: App, option: Option) -> Row:
    value = getattr(app.options, option.key)

    def change(step: int, wraps: bool) -> None:
        if wraps or option.minimum <= value + step <= option.maximum:
            span = option.maximum - option.minimum + 1
            setattr(
                app.options, option.key, option.minimum + (value + step - option.minimum) % span
            )
            app.apply_options()
            app.update_music()

    # Bars stop at their ends, or one press too many would go from silent to loudest.
    return Row(
        option.name,
        choose=lambda: change(1, True),
        hint=option.hint,
        value=LEFT_ARROW + _value_text(option, value) + RIGHT_ARROW,
        adjust=lambda step: change(step, option.shown != AS_BAR),
    )


def _value_text(option: Option, value: int) -> str:
    if option.shown == AS_BAR:
        return BAR * value + EMPTY_BAR * (option.maximum - value)
    return option.shown[value - option.minimum] if option.shown else str(value)
