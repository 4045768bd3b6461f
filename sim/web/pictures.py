"""The page's pictures, made from the game's own art."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from sim.firmware.display import enlarged
from sim.machine import Machine
from sim.packing.art import read_art
from sim.packing.asset_text import AssetText
from sim.packing.layout import Files
from sim.paths import BOARD_ROOT

_LOGO = BOARD_ROOT / "game/assets/art/logo.txt"
_ICON = Path(__file__).with_name("icon.txt")
_ICON_SCALE = 32


def page_pictures() -> Files:
    """The logo, the icon, and the title screen to show while the game loads."""
    with Machine() as machine:
        machine.run(2)
        title = machine.picture()
    return {
        "logo.png": _png(_art(_LOGO), transparency=0),
        "icon.png": _png(enlarged(_art(_ICON), _ICON_SCALE)),
        "title.png": _png(title),
    }


def _art(path: Path) -> Image.Image:
    art = read_art(AssetText(str(path), path.read_bytes()))
    pixels = bytes(pixel for row in art.rows for pixel in row)
    picture = Image.frombytes("P", (len(art.rows[0]), len(art.rows)), pixels)
    picture.putpalette(b"".join(colour.to_bytes(3) for colour in art.colours))
    return picture


def _png(picture: Image.Image, transparency: int | None = None) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", optimize=True, transparency=transparency)
    return file.getvalue()
