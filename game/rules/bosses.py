"""The bosses, as data. Play keeps only the plan of the boss that it fights, not this module."""

from game.rules.boss_plan import BEAM, CHARGE, FAN, SALVO, SPIRAL, BossPlan, Phase

# Bastion is artillery. It creeps forward, and shells the player out of cover.
BASTION = BossPlan(
    "bastion",
    speed=56,
    health=14,
    preferred_range=56,
    recovery_ticks=70,
    phases=(
        Phase((FAN, SALVO), strength=3, rest_ticks=130),
        Phase((SALVO, FAN, SPIRAL), strength=3, rest_ticks=100),
        Phase((SALVO, FAN, SPIRAL), strength=5, rest_ticks=90, combo=2),
    ),
)
# Ram is a bull. It is always coming, and a charge that misses leaves it dazed.
RAM = BossPlan(
    "ram",
    speed=100,
    health=12,
    preferred_range=0,
    recovery_ticks=100,
    phases=(
        Phase((CHARGE,), strength=0, rest_ticks=70),
        Phase((CHARGE, FAN, CHARGE), strength=5, rest_ticks=50, combo=2),
        Phase((SPIRAL, CHARGE, FAN, CHARGE), strength=5, rest_ticks=40, combo=3),
    ),
)
# Prism is a sniper. It darts about at a distance, and is open only briefly.
PRISM = BossPlan(
    "prism",
    speed=120,
    health=10,
    preferred_range=72,
    recovery_ticks=50,
    phases=(
        Phase((BEAM, FAN), strength=3, rest_ticks=90),
        Phase((FAN, BEAM), strength=3, rest_ticks=80),
        Phase((BEAM, SPIRAL, FAN), strength=4, rest_ticks=75, combo=2),
        Phase((BEAM, BEAM, SPIRAL, FAN), strength=5, rest_ticks=70, combo=2),
        Phase((BEAM, FAN, BEAM, SPIRAL), strength=5, rest_ticks=60, combo=2, banks=2),
    ),
)
# The Overlord fights as each of the others in turn.
OVERLORD = BossPlan(
    "overlord",
    speed=70,
    health=15,
    preferred_range=56,
    recovery_ticks=80,
    phases=(
        Phase((FAN, SALVO, SPIRAL), strength=3, rest_ticks=110),
        Phase((CHARGE, FAN), strength=3, rest_ticks=90),
        Phase((BEAM, CHARGE, BEAM, FAN), strength=4, rest_ticks=70, combo=2),
    ),
)

# A level file names its boss by one of these keys, which are the `BOSS_NAMES` of `level`.
BOSSES = {plan.spec.name: plan for plan in (BASTION, RAM, PRISM, OVERLORD)}

# A run meets the bosses in this order.
ARCADE_BOSSES = (BASTION, RAM, PRISM)
# Each time that a boss comes round again it is tougher, up to this many times.
_MAX_LAPS = 3
_HEALTH_PER_LAP = 6
_SPEED_PER_LAP = 16


def arcade_boss(number: int) -> BossPlan:
    """Returns the plan of a run's boss, counting from 0. Later laps have longer combos too."""
    laps, place = divmod(number, len(ARCADE_BOSSES))
    laps = min(laps, _MAX_LAPS)
    plan = ARCADE_BOSSES[place]
    phases = [
        Phase(phase.attacks, phase.strength, phase.rest_ticks, phase.combo + laps, phase.banks)
        for phase in plan.phases
    ]
    speed = plan.spec.speed + _SPEED_PER_LAP * laps
    health = plan.health + _HEALTH_PER_LAP * laps
    return BossPlan(
        plan.spec.name, speed, health, plan.preferred_range, plan.recovery_ticks, tuple(phases)
    )
