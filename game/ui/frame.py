"""The outline of a card."""

from displayio import Bitmap, Group

from game.view.pictures import Picture, palette_of

DIM = 0x485068


def frame(x: int, y: int, width: int, height: int, colour: int) -> Group:
    """It is four lines, so that moving it redraws nothing that lies inside."""
    palette = palette_of((colour,))
    across = Picture(Bitmap(width, 1, 2), palette, width, 1)
    down = Picture(Bitmap(1, 1, 2), palette, 1, 1)
    group = Group(x=x, y=y)
    for top in (0, height - 1):
        group.append(across.grid(0, top))
    for left in (0, width - 1):
        group.append(down.grid(left, 0, 1, height))
    return group
