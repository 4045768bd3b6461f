"""How bright the handheld's screen looks."""

# The eye sees a backlight at half power as far more than half as bright.
_GAMMA = 0.4


def backlight_level(brightness: float) -> float:
    """What to multiply each colour by."""
    return float(brightness**_GAMMA)
