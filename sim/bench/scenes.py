"""The scenes of play that are measured."""

from dataclasses import replace
from random import Random

from game.modes.arcade import objectives
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.catalogue import MISSIONS, TRICKS
from handheld import keys
from sim.bench.players import arsenal, piloted, protect, scripted
from sim.bench.recorder import Kind, Scene
from sim.bench.saves import (
    BOSS_LEVEL,
    FULLEST_LEVEL,
    MIRRORS_LEVEL,
    piloted_run,
    run_with_everything,
    with_full_save,
)
from sim.firmware.boards import MAX_PADS, PLAYER_SHIFT
from sim.machine.scenario import Scenario
from sim.machine.script import Script, parse_script
from sim.packing.own_pack import load_arena

USUAL_SEED = 1
FULLEST_PATH = "/levels/fullest.txt"

_FOUR_TANKS = "human,hard,hard,hard"
_FIGHTING = "40 UP\n2 UP+A\n25 UP+RIGHT\n2 A\n10 LEFT\n2 A\n30 UP+LEFT\n2 B\n25 DOWN\n2 A"
# As fast as the gun reloads, on the move, with a dash and a mine.
_BLAZING = "2 UP+A\n8 UP+RIGHT\n" * 6 + "2 UP+B\n" + "2 A\n8 LEFT\n" * 3 + "2 B\n2 DOWN+A\n8 DOWN"
# Ten presses a second, while circling one way and then the other.
_HAMMERING = "3 UP+LEFT+A\n3 UP\n" * 20 + "3 UP+RIGHT+A\n3 UP\n" * 20
# A run can reach this build, which puts the most in the air.
_STRONG_BUILD = "Fork,Fork,Trident,Tail gun,Shrapnel,Slingshot,Shockwave,Turncoat,Sights,Bounty"
# With these seeds, a tank of the stress scene has a laser for most of the time.
_LASER_SEED = 604117
_MASHED_SEED = 24
_MASHED_STRETCHES = 400
_MAX_MASHED_TICKS = 6
_MASHED_BUTTONS = (("UP", "UP", "DOWN", ""), ("LEFT", "RIGHT", ""), ("A", ""), ("B", "", "", ""))
_TICKS_BETWEEN_PLAYERS = 31
_AIMING = "100 RIGHT\n2 A\n60 LEFT\n20 -"
# This far past the thirty, a mission has four of the strongest enemies and two sentries.
_FULLEST_MISSION = 120
_BUSIEST_TRICK = 34
_MORE_KEYS = b"par: 9\n" + b"".join(b"note %d: %s\n" % (key, b"n" * 179) for key in range(8))
# On its third time round, a boss attacks almost without a break.
_BOSS_ARENAS = {"bastion": 35, "ram": 40, "prism": 45}
_LATE_ARENAS = [number for number in range(26, 70) if number % ARENAS_PER_BOSS]
# The pilot starts late in each mode, where play is busiest.
_PILOTS_ARENAS = range(2 * ARENAS_PER_BOSS + 1, 3 * ARENAS_PER_BOSS + 1)
_PILOTS_MISSIONS = range(MISSIONS - 10, MISSIONS + 10)
_PILOTS_FRAMES = 2000


def level_scene(name: str, scenario: Scenario) -> Scene:
    return Scene(name, scenario, scripted(_FIGHTING, meddle=protect))


def scripted_scenes(seed: int = USUAL_SEED) -> list[Scene]:
    title = Scenario(seed=seed)
    stress = Scenario(start="stress", seed=seed)
    maze = Scenario(start="maze", seed=seed, tanks=_FOUR_TANKS)
    last_levels = with_full_save(title, mission=MISSIONS, trick=_BUSIEST_TRICK)
    scenes = [
        Scene("stress", stress, scripted("1 -"), Kind.STAGED),
        Scene("stress-play", stress, scripted(_FIGHTING), Kind.STAGED),
        Scene("duel", maze, scripted(_FIGHTING), frames=1800),
        Scene("weapons", maze, scripted(_FIGHTING, meddle=arsenal), frames=1800),
        Scene("finale", last_levels, scripted(_FIGHTING, "Campaign", meddle=protect)),
        Scene("trick", last_levels, scripted(_AIMING, "Trick shot"), frames=600),
        level_scene("fullest", _level(seed, FULLEST_LEVEL)),
        level_scene("fullest-par", _level(seed, _MORE_KEYS + FULLEST_LEVEL)),
        level_scene("mirrors", _level(seed, MIRRORS_LEVEL)),
        level_scene("fullest-boss", _level(seed, BOSS_LEVEL)),
        level_scene("fullest-survive", _level(seed, b"goal: survive 999\n" + MIRRORS_LEVEL)),
    ]
    blazing = scripted(_BLAZING, "Arcade", "Continue", meddle=protect)
    for name, number in {"arcade": _busiest_arena(seed), **_BOSS_ARENAS}.items():
        scenario = with_full_save(title, run_with_everything(seed, number))
        scenes.append(Scene(name, scenario, blazing, Kind.STAGED))
    return scenes + _shared_scenes(seed) + _heaviest_scenes(seed)


def _heaviest_scenes(seed: int) -> list[Scene]:
    """A laser's line and a maze full of echoes are what most often make a frame late."""
    laser, mashed = (Scenario(start="stress", seed=one) for one in (_LASER_SEED, _MASHED_SEED))
    echoes = Scenario(start="arcade", seed=seed, arena=_busiest_arena(seed), upgrades=_STRONG_BUILD)
    return [
        Scene("laser", laser, scripted("1 -"), Kind.STAGED),
        Scene("laser-mashed", mashed, scripted(_mashed(_MASHED_SEED)), Kind.STAGED),
        Scene("echoes", with_full_save(echoes), scripted(_HAMMERING, meddle=protect), Kind.STAGED),
    ]


def _mashed(seed: int) -> str:
    """Returns a script of buttons that are pressed at random."""
    chance = Random(seed)

    def stretch() -> str:
        ticks = chance.randint(1, _MAX_MASHED_TICKS)
        return f"{ticks} {'+'.join(filter(None, map(chance.choice, _MASHED_BUTTONS))) or '-'}"

    return "\n".join(stretch() for _ in range(_MASHED_STRETCHES))


def _shared_scenes(seed: int) -> list[Scene]:
    party = Scenario(start="maze", seed=seed, tanks="human,human,human,human", pads=MAX_PADS)
    rivals = replace(party, tanks="human,human,hard,hard")
    boss_level = replace(_level(seed, BOSS_LEVEL), tanks="human,human", pads=1)
    title = Scenario(seed=seed, pads=1)
    four, two = _for_each_player(_FIGHTING, 4), _for_each_player(_FIGHTING, 2)
    campaign = scripted(two, "Party", "Campaign for two", meddle=protect)
    scenes = [
        ("four", party, scripted(four)),
        ("four-weapons", party, scripted(four, meddle=arsenal)),
        ("two-and-rivals", rivals, scripted(two)),
        ("two-finale", with_full_save(title), campaign),
        ("two-frontier", with_full_save(title, mission=_FULLEST_MISSION), campaign),
        ("two-fullest-boss", boss_level, scripted(two, meddle=protect)),
    ]
    return [Scene(*scene, Kind.STAGED) for scene in scenes]


def _for_each_player(text: str, players: int) -> str:
    """Returns a script in which each player follows this one, from a different place in it."""
    ticks = list(parse_script(text))
    script = Script()
    for tick in range(len(ticks)):
        held = [ticks[tick - _TICKS_BETWEEN_PLAYERS * player] for player in range(players)]
        script.add(1, sum(one << PLAYER_SHIFT * player for player, one in enumerate(held)))
    return str(script)


def pilot_scenes(seed: int = USUAL_SEED) -> list[Scene]:
    """Real play in every mode. The seed also chooses the arena, the mission and the puzzle."""
    chance = Random(seed)
    saved = with_full_save(
        Scenario(seed=seed),
        piloted_run(seed, chance.choice(_PILOTS_ARENAS)),
        mission=chance.choice(_PILOTS_MISSIONS),
        trick=chance.randint(1, TRICKS),
    )
    modes = {
        "arcade": (saved, piloted(seed, "Arcade", "Continue")),
        "duel": (saved, piloted(seed, "Duel")),
        "campaign": (saved, piloted(seed, "Campaign")),
        "trick": (saved, piloted(seed, "Trick shot")),
        "party": (saved, piloted(seed, "Party", translate=_for_both_ends)),
        "level": (_level(seed, FULLEST_LEVEL), piloted(seed)),
    }
    return [Scene(f"pilot-{mode}", *modes[mode], frames=_PILOTS_FRAMES) for mode in modes]


def _for_both_ends(buttons: int) -> int:
    """In a party, both people drive and fire when the pilot would."""
    drive = keys.UP | keys.B if buttons & keys.UP else 0
    return drive | (keys.SELECT | keys.A if buttons & keys.A else 0)


def _level(seed: int, text: bytes) -> Scenario:
    return with_full_save(Scenario(start=FULLEST_PATH, seed=seed, files={FULLEST_PATH: text}))


def _busiest_arena(seed: int) -> int:
    """The one with the most tanks and sentries, of those whose enemies keep coming back."""

    def busyness(number: int) -> tuple[bool, int]:
        level, aim = load_arena(run_with_everything(seed, number))
        return aim == objectives.SURVIVE, len(level.starts) + len(level.sentry_spawns)

    return max(_LATE_ARENAS, key=busyness)
