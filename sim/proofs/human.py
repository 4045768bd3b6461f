"""A model of a human player, who reacts slowly, aims imperfectly and has only the buttons."""

from collections.abc import Callable

from game.ai.skills import Skill
from game.modes.match import Match
from game.physics.headings import turn_between
from game.physics.units import SECOND
from handheld import keys
from sim.proofs.controller import TURN_BUTTONS, Controller
from sim.proofs.pilot import Pilot

# The model takes a quarter of a second to react.
REACTION_TICKS = 15
_TICKS_BETWEEN_GLANCES = 8
# The model's aim is off by at most this many headings, without an aiming line and with one.
_AIM_ERROR = 2
_AIM_ERROR_WITH_LINE = 1
# The model stops turning when it is this near to the heading that it wants.
_HEADING_TOLERANCE = 1
# An attempt that takes longer counts as lost.
_MAX_TICKS = 180 * SECOND

# A player plays a match's next round through the buttons. The seed is for its own random choices.
Player = Callable[[Match, int], None]


class HumanModel(Pilot):
    def __init__(self, controller: Controller, seed: int) -> None:
        super().__init__(controller, seed)
        self.driver.rested_at = SECOND
        self.driver.skill = Skill(
            start_delay=SECOND,
            reaction=REACTION_TICKS,
            lookahead=45,
            banks=2,
            aim_error=_AIM_ERROR_WITH_LINE if controller.match.aiming_line else _AIM_ERROR,
            shot_interval=40,
            preferred_range=50,
            bank_preference=1,
        )
        self._last_heading = controller.tank.heading

    def buttons(self) -> int:
        driver = self.driver
        tank = driver.tank
        now = driver.world.tick
        looked_at = driver.look_at
        buttons = super().buttons()
        if driver.look_at != looked_at:
            driver.look_at = now + _TICKS_BETWEEN_GLANCES
        if (
            tank.guiding is None
            and abs(turn_between(tank.heading, driver.course)) <= _HEADING_TOLERANCE
        ):
            driver.course = tank.heading
            buttons &= ~TURN_BUTTONS
        elif tank.heading == self._last_heading and now < driver.busy_until:
            # A held button pauses after its first step, which a driver's plan does not allow for.
            driver.busy_until += 1
        self._last_heading = tank.heading
        return buttons


def play_as_human(match: Match, seed: int) -> None:
    """Plays the match's next round."""
    controller = Controller(match)
    human = HumanModel(controller, seed)
    while controller.playing and match.world.tick < _MAX_TICKS:
        controller.hold(human.buttons())


def stand_and_tap(period: int, match: Match, _seed: int) -> None:
    """Plays the next round with nothing but a tap of A every `period` ticks."""
    controller = Controller(match)
    while controller.playing:
        controller.hold(keys.A, period // 2)
        controller.hold(0, period - period // 2)


def hold_down(buttons: int, match: Match, _seed: int) -> None:
    """Plays the next round with these buttons held throughout."""
    Controller(match).hold(buttons, _MAX_TICKS)
