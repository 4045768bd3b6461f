"""Plays campaign missions with a computer driver that has only a person's buttons."""

from game.ai.crew import Crew
from game.modes import HUMAN
from game.modes.campaign import Campaign
from game.rules import Dice, tank
from handheld import keys
from sim.proofs.hands import Hands

SKILL = "hard"
# An attempt that takes longer counts as lost.
LONGEST_TICKS = 90 * 60
_BUTTONS = {
    tank.FORWARD: keys.UP,
    tank.BACK: keys.DOWN,
    tank.LEFT: keys.LEFT,
    tank.RIGHT: keys.RIGHT,
    tank.FIRE: keys.A,
    tank.MINE: keys.B,
}
_TURNS = keys.LEFT | keys.RIGHT


def attempt(campaign: Campaign, seed: int, skill: str = SKILL) -> Hands:
    """Plays the campaign's next round."""
    hands = Hands(campaign)
    world = campaign.world
    # A replay has no pilot, so the pilot must leave the world's random numbers alone.
    shared = world.dice
    own = world.dice = Dice(~seed)
    crew = Crew(world, [skill] + [HUMAN] * (len(world.tanks) - 1))
    wishes = [0] * len(world.tanks)
    buttons = 0
    while hands.playing and world.tick < LONGEST_TICKS:
        world.dice = own
        crew.command(wishes)
        world.dice = shared
        buttons = _buttons_for(wishes[0], buttons)
        hands.hold(buttons)
    return hands


def _buttons_for(command: int, held: int) -> int:
    buttons = sum(button for bit, button in _BUTTONS.items() if command & bit)
    # A held turn speeds up and would overshoot, so the last step is a fresh tap.
    if buttons & held & _TURNS and not command & tank.QUICK:
        buttons &= ~_TURNS
    return buttons
