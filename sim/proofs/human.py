"""A stand-in for a person who tries: slow to react, unsure of aim, and with only the buttons."""

from collections.abc import Callable

from game.ai.skills import Skill
from game.modes.match import Match
from game.physics.headings import turn_between
from game.physics.units import SECOND
from handheld import keys
from sim.proofs.hands import TURN_BUTTONS, Hands
from sim.proofs.pilot import Pilot

# A quarter of a second.
REACTION_TICKS = 15
_TICKS_BETWEEN_GLANCES = 8
# The most headings by which its aim is off, without an aiming line and with one.
_WOBBLE = 2
_WOBBLE_WITH_LINE = 1
# It lets go of the pad this near to the heading that it wants.
_NEAR_ENOUGH = 1
# An attempt that takes longer counts as lost.
_MAX_TICKS = 180 * SECOND

# Plays a match's next round through the buttons, given a seed for any luck of its own.
Player = Callable[[Match, int], None]


class Person(Pilot):
    def __init__(self, hands: Hands, seed: int) -> None:
        super().__init__(hands, seed)
        self.driver.rested_at = SECOND
        self.driver.skill = Skill(
            start_delay=SECOND,
            reaction=REACTION_TICKS,
            lookahead=45,
            banks=2,
            aim_error=_WOBBLE_WITH_LINE if hands.match.aiming_line else _WOBBLE,
            shot_interval=40,
            preferred_range=50,
            bank_preference=1,
        )
        self._last_heading = hands.tank.heading

    def buttons(self) -> int:
        driver = self.driver
        tank = driver.tank
        now = driver.world.tick
        looked_at = driver.look_at
        buttons = super().buttons()
        if driver.look_at != looked_at:
            driver.look_at = now + _TICKS_BETWEEN_GLANCES
        if tank.guiding is None and abs(turn_between(tank.heading, driver.course)) <= _NEAR_ENOUGH:
            driver.course = tank.heading
            buttons &= ~TURN_BUTTONS
        elif tank.heading == self._last_heading and now < driver.busy_until:
            # A held button pauses after its first step, which a driver's plan does not allow for.
            driver.busy_until += 1
        self._last_heading = tank.heading
        return buttons


def play_as_person(match: Match, seed: int) -> None:
    """Plays the match's next round."""
    hands = Hands(match)
    human = Person(hands, seed)
    while hands.playing and match.world.tick < _MAX_TICKS:
        hands.hold(human.buttons())


def stand_and_tap(period: int, match: Match, _seed: int) -> None:
    """Plays the next round with nothing but a tap of A every so many ticks."""
    hands = Hands(match)
    while hands.playing:
        hands.hold(keys.A, period // 2)
        hands.hold(0, period - period // 2)


def hold_down(buttons: int, match: Match, _seed: int) -> None:
    """Plays the next round with these buttons held throughout."""
    Hands(match).hold(buttons, _MAX_TICKS)
