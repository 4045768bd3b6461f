"""The scenes that are measured, and what each may cost."""

from dataclasses import dataclass, field
from pathlib import Path

from game.modes.arcade import aims
from game.modes.arcade.aims import ARENAS_A_BOSS
from game.modes.arcade.generator import make_arena
from game.modes.arcade.offers import UPGRADES
from game.modes.arcade.run import Run
from game.modes.catalogue import MISSIONS
from game.rules import upgrades
from sim.errors import UserError
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script

FRAME_MS = 16.7
# A fifth of the frame to spare.
STRESS_P99_MS = 13.3
LEAST_FREE_BYTES = 24 * 1024
USUAL_SEED = 1

_FOUR_TANKS = "human,hard,hard,hard"
_FIGHTING = "40 UP\n2 UP+A\n25 UP+RIGHT\n2 A\n10 LEFT\n2 A\n30 UP+LEFT\n2 B\n25 DOWN\n2 A"
# As fast as the gun reloads, on the move, with a dash and a mine.
_BLAZING = "2 UP+A\n8 UP+RIGHT\n" * 6 + "2 UP+B\n" + "2 A\n8 LEFT\n" * 3 + "2 B\n2 DOWN+A\n8 DOWN"
_AIMING = "100 RIGHT\n2 A\n60 LEFT\n20 -"
_BUSIEST_TRICK = 23
FULLEST = Path(__file__).with_name("fullest.txt").read_bytes()
FULLEST_PATH = "/levels/fullest.txt"
_MORE_KEYS = b"par: 9\n" + b"".join(b"note %d: %s\n" % (key, b"n" * 179) for key in range(8))
# From the third time round, a boss has its whole escort.
_BOSS_ARENAS = {"bastion": 35, "ram": 40, "prism": 45}
_LATE_ARENAS = [number for number in range(26, 70) if number % ARENAS_A_BOSS]


@dataclass(frozen=True)
class Scene:
    name: str
    scenario: Scenario
    # A button script, which repeats.
    script: str = "1 -"
    # Expressions in the names of `guest.setups`. Without a route, the scenario starts in play.
    meddle: str = "leave_alone"
    route: str = "None"
    # Of play. It ends sooner if its match does.
    frames: int = 1200
    p99_goal_ms: float | None = None
    # Other versions of the source's files.
    changes: dict[str, bytes] = field(default_factory=dict)

    @property
    def director(self) -> str:
        """As an expression."""
        buttons = bytes(parse_script(self.script))
        return f"SceneDirector({buttons!r}, {self.frames}, {self.meddle}, {self.route})"


def level_scene(name: str, scenario: Scenario) -> Scene:
    return Scene(name, scenario, _FIGHTING, "protect")


def all_scenes(seed: int = USUAL_SEED) -> dict[str, Scene]:
    title = Scenario(seed=seed)
    stress = Scenario(start="stress", seed=seed)
    maze = Scenario(start="maze", seed=seed, tanks=_FOUR_TANKS)
    arenas = {"arcade": _busiest_arena(seed), **_BOSS_ARENAS}
    scenes = [
        Scene("stress", stress),
        Scene("stress-play", stress, _FIGHTING, p99_goal_ms=STRESS_P99_MS),
        Scene("duel", maze, _FIGHTING, frames=1800),
        Scene("weapons", maze, _FIGHTING, "arsenal", frames=1800),
        Scene("finale", title, _FIGHTING, "protect", f"mission({MISSIONS})"),
        Scene("trick", title, _AIMING, route=f"trick({_BUSIEST_TRICK})", frames=600),
        level_scene("fullest", _level(seed, FULLEST)),
        level_scene("fullest-par", _level(seed, _MORE_KEYS + FULLEST)),
    ]
    for name, number in arenas.items():
        route = f"arena({seed}, {number}, {bytes(_run_with_everything(seed, number).levels)!r})"
        scenes.append(Scene(name, title, _BLAZING, "protect", route))
    return {scene.name: scene for scene in scenes}


def choose_scenes(names: list[str], seed: int) -> list[Scene]:
    """All of them, if none is named."""
    scenes = all_scenes(seed)
    for name in names:
        if name not in scenes:
            raise UserError(f"{name!r} is not a scene; use {', '.join(scenes)}")
    return [scenes[name] for name in names or scenes]


def _level(seed: int, text: bytes) -> Scenario:
    return Scenario(start=FULLEST_PATH, seed=seed, files={FULLEST_PATH: text})


def _run_with_everything(seed: int, arena: int) -> Run:
    run = Run(seed)
    run.arena = arena
    for upgrade in UPGRADES:
        if upgrade.number != upgrades.SPARE_TANK:
            run.levels[upgrade.number] = upgrade.most
    return run


def _busiest_arena(seed: int) -> int:
    """The one with the most tanks and sentries, of those whose enemies keep coming back."""

    def bustle(number: int) -> tuple[bool, int]:
        level, aim = make_arena(_run_with_everything(seed, number))
        return aim == aims.SURVIVE, len(level.starts) + len(level.patrols)

    return max(_LATE_ARENAS, key=bustle)
