"""From power-on to the game's loop, and what happens if that fails."""

import gc

import board

from handheld.profiles import this_board

# What stays loaded. The hungriest to compile go first, and each before what imports it, since
# nested imports soon fill the board's small Python stack.
_RESIDENT = (
    "adafruit_display_text",
    "adafruit_display_text.label",
    "game.rules.tank",
    "game.rules.special_shots",
    "game.rules.shells",
    "game.rules.mine",
    "game.rules.world",
    "game.ai.gunner",
    "game.ai.lookout",
    "game.ai.driver",
    "game.modes.match",
    "game.view.hud",
    "game.view.scene",
    "game.screens.play",
    "game.app",
)


def launch() -> None:
    profile = this_board()
    if not profile:
        return
    # Before the loading, so that presses made during it are kept.
    from handheld.device import Handheld

    handheld = Handheld(profile)
    try:
        _load()
        from game.app import App

        App(handheld).run()
    except Exception as error:
        from game.crash import report

        report(handheld, error)


def _load() -> None:
    from game.view.title_picture import progress_bar, title_picture

    picture = title_picture()
    bar = progress_bar(len(_RESIDENT))
    picture.append(bar)
    board.DISPLAY.root_group = picture
    for step, name in enumerate(_RESIDENT):
        board.DISPLAY.refresh()
        gc.collect()
        __import__(name)
        bar[step] = 1
