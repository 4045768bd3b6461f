"""What sets a scene up beyond its settings. Each is called between frames, off the clock."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The first frame at which the App is known on both interpreters.
_CUE = 2
_REARM_TICKS = 90
_EARLY_FIRE_TICK = 240
BUSIEST_MISSION = 30
BUSIEST_TRICK = 23


def leave_alone(app: "Any", frame: int) -> None:
    pass


def protect(app: "Any", frame: int) -> None:
    """The player cannot die, so that the round is not cut short."""
    if hasattr(app.screen, "match"):
        app.screen.match.world.tanks[0].immortal = True


def campaign(app: "Any", frame: int) -> None:
    if frame == _CUE:
        app.go("matches.campaign", BUSIEST_MISSION)
    protect(app, frame)


def trick(app: "Any", frame: int) -> None:
    if frame == _CUE:
        app.go("matches.trick", BUSIEST_TRICK)


def arsenal(app: "Any", frame: int) -> None:
    """Hands the tanks each thing that a crate can hold in turn, and brings the fire early."""
    protect(app, frame)
    world = app.screen.match.world
    if frame % _REARM_TICKS == 0:
        from game.rules.kinds import ITEMS

        from game.rules.weapons import equip

        turn = frame // _REARM_TICKS
        for number, tank in enumerate(world.tanks):
            if not (number and tank.weapon):
                equip(tank, ITEMS[(turn + 2 * number) % len(ITEMS)])
    if world.fire and world.fire.starts > _EARLY_FIRE_TICK:
        world.fire.starts = _EARLY_FIRE_TICK
