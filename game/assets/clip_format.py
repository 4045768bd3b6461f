"""How a clip, which shows an upgrade at work in a small room, is laid out in the pack.

Its name is "clips/NUMBER-LEVEL". Each tick is a byte that counts its changes, and then the changes.
A change is a byte each for a sprite's number, its image, its style, and its left and top, to which
MARGIN is added. The first tick sets every sprite.
"""

CHANGE_BYTES = 5
MARGIN = 32
ROWS = 5
THEME = "themes/yard"
# These are the sheets of a clip's sprites, from the bottom up, and how many sprites each has.
SPRITES = (
    ("items", 1),
    ("tanks/rover", 2),
    ("tanks/blue", 1),
    ("parachute", 1),
    ("blast", 2),
    ("spark", 3),
    ("dots", 12),
)
HIDDEN_IMAGE = 255
# A change to this sprite plays the cue that is in its image.
SOUND = 255
# A style's lowest bits turn the sprite. The others are an index into TINTS, whose colours
# replace the sheet's from colour 1 on: a tank's outline, or a shot's core and rim.
FLIP_X = 1
FLIP_Y = 2
TRANSPOSE = 4
TINT_SHIFT = 3
TINTS = (
    (),
    (0xFFFFFF,),
    (0x8890A0,),
    (0x40E8FF,),
    (0xFFD028,),
    (0xFFFFFF, 0x22D8F8),
    (0x22D8F8, 0x22D8F8),
)
