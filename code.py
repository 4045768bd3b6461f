# Starts Ricochet, which is in the folder /ricochet. This file stays in the heap, so it is short.
import sys
import time

# The letters that the messages need, and their shapes. A shape is 3 dots wide and 5 high, and each
# of its rows is an octal digit.
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0129._,"
_SHAPES = (
    "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 "
    "65644 25573 65655 34216 72222 55557 55552 55775 55255 55222 71247 "
    "75557 26227 61247 75716 00002 00007 00024"
)


def draw(message: str) -> None:
    """For the Japanese, Korean and Russian firmware, which has no console on the screen."""
    import board
    from displayio import Bitmap, Group, Palette, TileGrid

    bitmap, palette, page = Bitmap(80, 64, 2), Palette(2), Group(scale=2)
    palette[1] = 0xFFFFFF
    shapes = dict(zip(_LETTERS, _SHAPES.split()))
    for y, line in enumerate(message.upper().split("\n")):
        for x, letter in enumerate(line):
            dots = int(shapes.get(letter, "0"), 8)
            for i in range(15):
                bitmap[2 + 4 * x + i % 3, 4 + 8 * y + i // 3] = dots >> 14 - i & 1
    page.append(TileGrid(bitmap, pixel_shader=palette))
    board.DISPLAY.root_group = page


def stop(message: str) -> None:
    print("\n" + message)
    try:
        __import__("terminalio")
    except ImportError:
        draw(message)
    # If this file ended, the firmware's own words would push the message off the screen.
    while True:
        time.sleep(1)


def check() -> None:
    try:
        from game.preflight import trouble

        message = trouble()
        # Nothing more is wanted of that module, so it can leave the heap.
        del sys.modules["game.preflight"]
        setattr(sys.modules["game"], "preflight", None)  # noqa: B010
    except Exception:
        message = None
    if message != "":
        stop(message or "A file of Ricochet\nis missing or cut\nshort. Install the\ngame again.")


# The guard matters on a PC, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    sys.path.insert(0, "/ricochet")
    check()
    try:
        from game.launch import launch
    except MemoryError:
        stop("This firmware has\ntoo little free\nmemory for\nRicochet.")
    except ValueError as error:
        # In every language, the firmware's words for a compiled module that it cannot load.
        if "mpy" not in str(error):
            raise
        stop("This firmware needs\na newer Ricochet.\nOr install\nCircuitPython\n9.2 or 10.")
    launch()
