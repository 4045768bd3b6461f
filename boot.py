# Before USB starts, no PC holds the drive: the one sure time to bring the save's second copy up to
# date. Nothing here hides the drive or the console, and the drive is handed back to the PC whatever
# happens, so this file cannot lock the owner out.
import sys


def is_installed() -> bool:
    """A half-copied game must not touch the save. code.py will say what is wrong."""
    try:
        with open("/ricochet/edition.txt") as edition:
            return edition.read(1) != "-"
    except OSError:
        return False


if __name__ == "__main__" and is_installed():
    sys.path.insert(0, "/ricochet")
    try:
        from game.power_up import power_up
    except (ImportError, ValueError, MemoryError):
        print("Ricochet cannot be loaded. code.py says why on the screen.")
    else:
        power_up()
