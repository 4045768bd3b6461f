"""Where people's own levels are."""

LEVELS = "/levels"
# What the name of a drawing's file starts with.
DRAWN = "drawn-"


def drawing_path(number: int) -> str:
    return f"{LEVELS}/{DRAWN}{number:03}.txt"
