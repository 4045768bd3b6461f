"""The characters that follow ASCII in font.txt."""

STAR, HOLLOW_STAR, RIGHT, LEFT, UP, DOWN = "\x7f\x80\x81\x82\x83\x84"
LOCK, BAR, EMPTY_BAR = "\x88\x89\x8a"
