# Before USB starts, no PC holds the drive: the one sure time to bring the save's copies up to date.
# Nothing here hides the drive or the console, no module is imported unless it is whole, and the
# drive is handed back to the PC whatever happens. So this file cannot lock the owner out.
import sys

_CANNOT_LOAD = "Ricochet cannot be loaded. code.py says why on the screen."


def can_start() -> bool:
    try:
        from game.preflight import trouble

        return trouble(booting=True) == ""
    except Exception:
        return False


if __name__ == "__main__":
    sys.path.insert(0, "/ricochet")
    if can_start():
        try:
            from game.power_up import power_up
        except (ImportError, ValueError, MemoryError):
            print(_CANNOT_LOAD)
        else:
            power_up()
    else:
        print(_CANNOT_LOAD)
