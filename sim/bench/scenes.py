"""The scenes that are measured, and what each may cost."""

from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

from sim.machine.scenario import Scenario
from sim.machine.script import parse_script

FRAME_MS = 16.7
# A fifth of the frame is left for the error of the estimate.
STRESS_P99_MS = 13.3
# The board has 146,600 bytes when code.py starts, and 32 KB must stay free.
HEAP_KEPT_BYTES = 146_600 - 32 * 1024

_FOUR_TANKS = "human,hard,hard,hard"
_FIGHTING = "40 UP\n2 UP+A\n25 UP+RIGHT\n2 A\n10 LEFT\n2 A\n30 UP+LEFT\n2 B\n25 DOWN\n2 A"
_FULLEST = "/levels/fullest.txt"
_FULLEST_TEXT = Path(__file__).with_name("fullest.txt").read_bytes()
_AIMING = "100 RIGHT\n2 A\n60 LEFT\n20 -"


@dataclass(frozen=True)
class Scene:
    name: str
    scenario: Scenario
    # A button script, which repeats.
    script: str = "1 -"
    # The name of a function of `guest.directors`.
    director: str = "leave_alone"
    frames: int = 1200
    p99_ms: float | None = None
    # More files for the drive, or other versions of the game's.
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def buttons(self) -> bytes:
        """What is held in each frame."""
        return bytes(islice(cycle(parse_script(self.script)), self.frames))


def level_scene(name: str, scenario: Scenario) -> Scene:
    return Scene(name, scenario, _FIGHTING, "protect")


def _maze(seed: int, tanks: str = "") -> Scenario:
    return Scenario(start="maze", seed=seed, tanks=tanks)


SCENES = {
    scene.name: scene
    for scene in (
        Scene("stress", Scenario(start="stress", seed=1), p99_ms=STRESS_P99_MS),
        Scene("duel", _maze(1, _FOUR_TANKS), _FIGHTING, frames=2400),
        Scene("weapons", _maze(2, _FOUR_TANKS), _FIGHTING, "arsenal", frames=2400),
        Scene("campaign", _maze(3), _FIGHTING, "campaign"),
        Scene("trick", _maze(4), _AIMING, "trick"),
        level_scene("fullest", Scenario(start=_FULLEST, files={_FULLEST: _FULLEST_TEXT})),
    )
}
