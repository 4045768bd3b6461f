"""What differs from one board to the next."""

import board


class Profile:
    """`keys` is how many buttons the shift register has; `stick` names the x and y pins."""

    def __init__(self, keys: int, stick: tuple[str, ...] = (), lights: int = 5) -> None:
        self.keys = keys
        self.stick = stick
        self.lights = lights


# By `board.board_id`. The PyBadge LC and the EdgeBadge run the PyBadge's firmware.
PROFILES = {
    "pybadge": Profile(keys=8),
    "pygamer": Profile(keys=4, stick=("JOYSTICK_X", "JOYSTICK_Y")),
}


def this_board() -> Profile | None:
    """The profile of the board we are on. If there is none, says so on the console."""
    profile = PROFILES.get(board.board_id)
    if not profile:
        print(f"Ricochet does not know the board '{board.board_id}'.")
        print("It runs on the PyBadge, PyBadge LC, EdgeBadge and PyGamer.")
        print("To add a board, see lib/handheld/profiles.py.")
    return profile
