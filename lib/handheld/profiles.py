"""What differs from one board to the next. Pins go by their names in `board`."""


class Profile:
    def __init__(
        self,
        shifted_keys: int = 0,
        key_pins: tuple[str, ...] = (),
        stick_pins: tuple[str, ...] = (),
        lights: int = 0,
        lights_without_accelerometer: int | None = None,
        right_ear_pin: str = "",
    ) -> None:
        # The buttons are on a shift register with this many keys, or else each pulls its own pin
        # low. Either way they come in the order B, A, START, SELECT, right, down, up, left.
        self.shifted_keys = shifted_keys
        self.key_pins = key_pins
        # A stick has a pin for x and one for y, and replaces the last four buttons.
        self.stick_pins = stick_pins
        self.lights = lights
        # A cheaper model may run the same firmware with fewer lights. Only its lack of an
        # accelerometer tells it apart.
        self.lights_without_accelerometer = lights_without_accelerometer
        # This pin is the headphones' second channel.
        self.right_ear_pin = right_ear_pin


# The keys are values of `board.board_id`. The PyBadge LC and EdgeBadge run the PyBadge's firmware.
PROFILES = {
    "pybadge": Profile(shifted_keys=8, lights=5, lights_without_accelerometer=1),
    "pygamer": Profile(
        shifted_keys=4, stick_pins=("JOYSTICK_X", "JOYSTICK_Y"), lights=5, right_ear_pin="A1"
    ),
}
