"""Runs the game, and reports a fault in it."""

import sys

from displayio import Group


def launch() -> None:
    from handheld.profiles import this_board

    profile = this_board()
    if not profile:
        return
    from handheld.opening import open_handheld

    handheld = open_handheld(profile)
    # The board frees a module only when nothing refers to anything in it.
    del this_board, profile, open_handheld
    try:
        __import__("game.power_on", None, None, ("power_on",)).power_on(handheld).run()
    except Exception as error:
        handheld.display.root_group = Group()
        # The report needs the heap, which may well be what ran out.
        for name in list(sys.modules):
            if name.startswith("game.") and name != "game.launch":
                sys.modules.pop(name).__dict__.clear()
        from game.crash import report

        report(handheld, error)
