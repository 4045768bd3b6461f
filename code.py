# Starts Ricochet, which is in the folder /ricochet.
import sys
import time

_OLDEST_FIRMWARE = (9, 2)
# A line of the console has room for 25 letters.
_WRONG_FIRMWARE = (
    "Ricochet needs\nCircuitPython 9.2 or 10.\nInstall one of those,\nor a newer game."
)


def trouble() -> str:
    """Why the game cannot start, or nothing."""
    if sys.implementation.version[:2] < _OLDEST_FIRMWARE:
        return _WRONG_FIRMWARE
    try:
        __import__("_stage")
    except ImportError:
        return "This firmware lacks\n_stage. Get the one at\ncircuitpython.org."
    try:
        with open("/ricochet/edition.txt") as edition:
            if edition.read(1) == "-":
                return "Ricochet is being\ninstalled. If this\nstays, flash it again."
    except OSError:
        return "The folder ricochet is\nmissing or incomplete.\nFlash the game again."
    return ""


def stop(message: str) -> None:
    print("\n" + message)
    # If this file ended, the firmware's own words would push the message off the screen.
    while True:
        time.sleep(1)


# The guard matters on a PC, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    if trouble():
        stop(trouble())
    sys.path.insert(0, "/ricochet")
    try:
        from game.launch import launch
    except MemoryError:
        stop("This firmware has\ntoo little free memory\nfor Ricochet.")
    except ValueError as error:
        # The firmware's words for a compiled module that it cannot load.
        if "mpy" not in str(error).lower():
            raise
        stop(_WRONG_FIRMWARE)
    launch()
