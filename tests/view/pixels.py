"""The art's text as pictures, and ways to find things on the screen without asking the game."""

from functools import cache

from PIL import Image, ImageChops

from sim.paths import BOARD_ROOT

# What is left of each of red, green and blue on a 16-bit display.
_SHOWN = [value & mask for mask in (0xF8, 0xFC, 0xF8) for value in range(256)]
WHITE, GOLD, GREY = (0xF8, 0xFC, 0xF8), (0xF8, 0xD0, 0x28), (0xA8, 0xB4, 0xC0)


def as_shown(picture):
    return picture.convert("RGB").point(_SHOWN)


@cache
def _read(name):
    text = (BOARD_ROOT / f"game/assets/art/{name}.txt").read_text()
    lines = [line.split() for line in text.splitlines() if line.strip() and line[0] != "#"]
    head = {words[0]: words[1:] for words in lines[:3]}
    digits = "".join("".join(words) for words in lines[3:]).replace(".", "0")
    sheet = Image.new("P", tuple(map(int, head["size"])))
    sheet.putdata([int(digit, 16) for digit in digits])
    return sheet, tuple(map(int, head["cell"])), head["colours"]


def colour_of(name, index):
    return tuple(bytes.fromhex(_read(name)[2][index]))


@cache
def cell(name, number, opaque=False, recoloured=()):
    """`recoloured` are pairs of a colour's number and its new red, green and blue."""
    sheet, (width, height), colours = _read(name)
    row, column = divmod(number, sheet.width // width)
    picture = sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    palette = dict(enumerate(map(bytes.fromhex, colours))) | dict(recoloured)
    picture.putpalette(
        [part for index, rgb in palette.items() for part in (*rgb, 255 * bool(index or opaque))],
        "RGBA",
    )
    return picture.convert("RGBA")


def side_by_side(pictures):
    row = Image.new("RGBA", (sum(one.width for one in pictures), pictures[0].height))
    left = 0
    for picture in pictures:
        row.paste(picture, (left, 0))
        left += picture.width
    return row


def where_is(picture, colour):
    """A mask of the pixels that have this colour."""
    return where_differ(picture, Image.new("RGB", picture.size, colour)).point(
        lambda level: 255 - level
    )


def where_differ(one, other):
    red, green, blue = ImageChops.difference(one, other).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point([0] + [255] * 255)


def contains(picture, part):
    """Whether `part` is anywhere in a picture of the same mode, pixel for pixel."""
    wanted = part.transpose(Image.Transpose.TRANSPOSE).tobytes()
    columns = picture.transpose(Image.Transpose.TRANSPOSE)
    column_bytes = len(wanted) // part.width
    for top in range(picture.height - part.height + 1):
        band = columns.crop((top, 0, top + part.height, picture.width)).tobytes()
        at = band.find(wanted)
        while at > 0 and at % column_bytes:
            at = band.find(wanted, at + 1)
        if at >= 0:
            return True
    return False


def shows(machine, text, colours=(WHITE, GOLD, GREY)):
    """Whether the whole of this text can be read on the screen, at either size."""
    letters = side_by_side([cell("font", ord(letter) - ord(" ")) for letter in text]).getchannel(
        "A"
    )
    doubled = letters.resize((2 * letters.width, 2 * letters.height), Image.Resampling.NEAREST)
    screen = as_shown(machine.picture())
    inks = [where_is(screen, ink) for ink in colours]
    return any(contains(ink, size) for size in (letters, doubled) for ink in inks)
