"""The start of a mission of the campaign, a puzzle or a level file, for one player or two."""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import Annotated, Any, Self

from game.assets.levels import hall_name, mission_name, trick_name
from game.modes.catalogue import HALL_MISSIONS, MISSIONS, TRICKS
from game.physics.headings import HEADINGS
from game.rules.level_file import LevelError, LevelFile, read_level_file
from sim.machine import Machine
from sim.machine.saves import levels_in_slots, record_in, unpack_slot
from sim.replay.starts.start import Colours, Lives, Place, Start, make_seats, number

# The game plays a drawing that has no file from this path, and a built-in level from another.
_SLOTS_FOLDER = "/slots/"


def _parse_level(text: str) -> str:
    try:
        file = read_level_file(BytesIO(text.encode()), all_keys=False)
        file.level()
    except LevelError as error:
        raise ValueError(error.cause) from None
    return file.text()


@dataclass(frozen=True, kw_only=True)
class MissionStart(Start):
    """What the modes that play one level share."""

    # If two people play, these are their colours.
    pair: Colours = ()
    # A puzzle's next try starts from the last aim.
    aim: Annotated[int | None, number(0, HEADINGS - 1)] = None

    def __post_init__(self) -> None:
        if len(self.pair) not in (0, 2):
            raise ValueError("a pair has two colours")

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        mission = play.match
        players = mission.level.starts[:2] if mission.pair else []
        pair = tuple(start.spec.name for start in players)
        return {"pair": pair, "aim": getattr(mission, "last_aim", None)}

    @property
    def built_in(self) -> str:
        """The level's name among the game's own, or else empty."""
        raise NotImplementedError

    def make_mission(self, machine: Machine) -> Any:
        raise NotImplementedError

    def make_match(self, machine: Machine) -> Any:
        mission = self.make_mission(machine)
        mission.last_aim = self.aim
        if self.pair:
            machine.load("game.modes.pair").Pair(mission, make_seats(machine, self.pair))
        return mission

    def alone(self) -> Self:
        return replace(self, pair=())

    def _load_level(self, machine: Machine) -> Any:
        return machine.load("game.assets.levels").load_level(machine.app.pack, self.built_in)


@dataclass(frozen=True, kw_only=True)
class CampaignStart(MissionStart):
    mode = "campaign"
    matches = ("CampaignMission",)
    has_separate_rounds = False

    mission: Place
    lives: Lives

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        mission = play.match
        return super().describe(machine, play) | {
            "mission": mission.number,
            "lives": mission.lives.value,
        }

    @property
    def built_in(self) -> str:
        return mission_name(self.mission) if self.mission <= MISSIONS else ""

    def make_mission(self, machine: Machine) -> Any:
        make_level = machine.load("game.modes.frontier").make_mission
        level = self._load_level(machine) if self.built_in else make_level(self.mission)
        campaign = machine.load("game.modes.campaign")
        return campaign.CampaignMission(0, self.mission, level, self.lives)

    def follows(self, earlier: Start) -> bool:
        if not isinstance(earlier, CampaignStart):
            return False
        return (earlier.pair, earlier.mission + 1) == (self.pair, self.mission)

    @property
    def title(self) -> str:
        return f"mission {self.mission}"


@dataclass(frozen=True, kw_only=True)
class TrickStart(MissionStart):
    mode = "trick"
    matches = ("Trick",)

    puzzle: Annotated[int, number(1, TRICKS)]

    @classmethod
    def fits(cls, play: Any) -> bool:
        return super().fits(play) and isinstance(_source_of(play), int)

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        return super().describe(machine, play) | {"puzzle": _source_of(play)}

    @property
    def built_in(self) -> str:
        return trick_name(self.puzzle)

    @property
    def title(self) -> str:
        return f"try {self.round} at puzzle {self.puzzle}"

    def make_mission(self, machine: Machine) -> Any:
        return machine.load("game.modes.trick").Trick(0, self._load_level(machine))


@dataclass(frozen=True, kw_only=True)
class LevelStart(MissionStart):
    """A level file, a drawing, or a mission of the built-in pack."""

    mode = "level"
    matches = ("Mission", "Practice", "Trick")

    # The text has only what the game reads, so no comment and no file's name.
    level: Annotated[str, _parse_level] = ""
    hall_mission: Annotated[int, number(1, HALL_MISSIONS)] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.level or self.hall_mission):
            raise ValueError("the level is missing")

    @classmethod
    def fits(cls, play: Any) -> bool:
        source = _source_of(play)
        return super().fits(play) and (isinstance(source, str) or hasattr(source, "data"))

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        fields, source = super().describe(machine, play), _source_of(play)
        if not isinstance(source, str):
            file = unpack_slot(source.data)
        elif machine.drive.is_file(source):
            file = read_level_file(BytesIO(machine.drive.read(source)), all_keys=False)
        elif source.startswith(_SLOTS_FOLDER):
            file = levels_in_slots(record_in(machine.save))[int(source.split()[-1]) - 1]
        else:
            return fields | {"hall_mission": int(source.split()[-1])}
        return fields | {"level": file and file.text()}

    @property
    def built_in(self) -> str:
        return hall_name(self.hall_mission) if self.hall_mission else ""

    @property
    def file(self) -> LevelFile | None:
        return read_level_file(BytesIO(self.level.encode())) if self.level else None

    @property
    def title(self) -> str:
        name = self.file and self.file.keys.get("name")
        return f"try {self.round} at {name or 'a level'}"

    def make_mission(self, machine: Machine) -> Any:
        read = machine.load("game.rules.level_file").read_level_file
        data = BytesIO(self.level.encode())
        level = self._load_level(machine) if self.built_in else read(data).level()
        return machine.load("game.modes.custom").mode_for(0, level)

    def screen_name(self, machine: Machine, match: Any) -> str:
        return str(match.screen_name)


def _source_of(play: Any) -> Any:
    """Returns the puzzle's number, the file's path or the draft, from the route's data."""
    _, data = play.after
    return next((one for one in data if one is not play.match), None)
