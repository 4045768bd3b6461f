# Starts Ricochet, which is in the folder /ricochet.
import sys

# Compiled modules of format 6, in the low byte of `_mpy`.
_MODULE_FORMAT = 6
_OLDEST_FIRMWARE = (9, 2)


def trouble() -> str:
    """Why the game cannot start, in lines that fit the screen, or nothing."""
    version = sys.implementation.version[:2]
    if version < _OLDEST_FIRMWARE or getattr(sys.implementation, "_mpy", 0) % 256 != _MODULE_FORMAT:
        return (
            "This Ricochet needs\nCircuitPython 9.2 or 10.\nInstall one of those,\nor a newer game."
        )
    try:
        with open("/ricochet/edition.txt") as edition:
            if edition.read(1) == "-":
                return "Ricochet is being\ninstalled. If this\nstays, flash it again."
    except OSError:
        return "The folder ricochet is\nmissing or incomplete.\nFlash the game again."
    return ""


# The guard matters on a PC, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    if trouble():
        print(trouble())
    else:
        sys.path.insert(0, "/ricochet")
        from game.launch import launch

        launch()
