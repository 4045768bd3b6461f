"""How a match or a round begins: a few named fields, which are all that a replay knows of it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Annotated, Any, ClassVar, Self, get_type_hints

from game.modes.mission import MAX_LIVES
from game.rules.rng import MAX_STATE
from game.rules.tank_specs import DUELLISTS
from sim.firmware.boards import MAX_PADS
from sim.machine import Machine
from sim.machine.scenario import parse_number
from sim.replay.steering import STEERINGS

MAX_PLAYERS = 1 + MAX_PADS
# A replay holds no more than this many hours of play.
MAX_HOURS = 6
MAX_TICKS = MAX_HOURS * 60 * 60 * 60

# It reads a field's text, or raises ValueError with the cause.
Parser = Callable[[str], Any]


def number(low: int, high: int) -> Parser:
    return lambda text: parse_number(text, low, high)


def one_of(words: Collection[str]) -> Parser:
    def parse(text: str) -> str:
        if text not in words:
            raise ValueError(f"{text[:24]!r} is not one of {', '.join(words)}")
        return text

    return parse


def per_player(parse_one: Parser) -> Parser:
    def parse(text: str) -> tuple[Any, ...]:
        if text.count(",") >= MAX_PLAYERS:
            raise ValueError(f"there are at most {MAX_PLAYERS} players")
        return tuple(parse_one(part.strip()) for part in text.split(","))

    return parse


COLOURS = [spec.name for spec in DUELLISTS]
Colours = Annotated[tuple[str, ...], per_player(one_of(COLOURS))]
Flag = Annotated[int, number(0, 1)]
Lives = Annotated[int, number(1, MAX_LIVES)]
# Arenas and missions go on without end, but the save counts them in two bytes.
Place = Annotated[int, number(1, 0xFFFF)]


@dataclass(frozen=True, kw_only=True)
class Start:
    """A mode subclasses this, and the package lists it. Each field names its parser.

    The fields are part of the replay's format, so a new one needs a default.
    """

    # This is the mode's name in a replay.
    mode: ClassVar[str]
    # These are the names of the mode's subclasses of `Match`.
    matches: ClassVar[tuple[str, ...]]
    # If this is set, the fields hold all that one round leaves to the next.
    has_separate_rounds: ClassVar[bool] = True

    # There is an entry for each human, in the order of their tanks.
    steering: Annotated[tuple[str, ...], per_player(one_of(STEERINGS))] = ("turn",)
    # This is the state of the match's random numbers.
    dice: Annotated[int, number(1, MAX_STATE)]
    round: Annotated[int, number(1, MAX_TICKS)] = 1

    @classmethod
    def fits(cls, play: Any) -> bool:
        return type(play.match).__name__ in cls.matches

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        """Returns the mode's own fields, for the `Play` whose next round is about to be made."""
        raise NotImplementedError

    def make_match(self, machine: Machine) -> Any:
        """Returns the match. It is made of the machine's modules, and any seed will do."""
        raise NotImplementedError

    def screen_name(self, machine: Machine, match: Any) -> str:
        return self.mode

    def follows(self, earlier: "Start") -> bool:
        """Says whether this match is the next in the run that the earlier one was part of."""
        return False

    def news_since(self, earlier: "Start") -> list[str]:
        """Returns lines for the banner, about what was chosen on the pages between the two."""
        return []

    @property
    def title(self) -> str:
        """What a player calls this round, as part of a sentence."""
        return f"round {self.round}"

    def alone(self) -> Self:
        """Returns the same start for one player."""
        return self

    @classmethod
    def of(cls, machine: Machine, play: Any) -> Self:
        match = play.match
        return cls(dice=match.rng.state, round=match.round + 1, **cls.describe(machine, play))

    @classmethod
    def parse(cls, texts: Mapping[str, str]) -> Self:
        """Raises ValueError. A field that only another version knows is ignored."""
        hints, values = get_type_hints(cls, include_extras=True), {}
        for field in fields(cls):
            key = field.name.replace("_", " ")
            try:
                if key in texts:
                    values[field.name] = hints[field.name].__metadata__[0](texts[key])
                elif field.default is MISSING:
                    raise ValueError("this line is missing")
            except ValueError as cause:
                raise ValueError(f"{key}: {cause}") from None
        return cls(**values)

    def texts(self) -> dict[str, str]:
        """Returns what `parse` reads, without the fields that have their defaults."""
        return {
            field.name.replace("_", " "): _text_of(value)
            for field in fields(self)
            if (value := getattr(self, field.name)) != field.default
        }

    def make_play(self, machine: Machine) -> Any:
        """Returns the screen, which leads to the main menu. Call it from a route."""
        app, match = machine.app, self.make_match(machine)
        match.rng.state, match.round = self.dice, self.round - 1
        name = self.screen_name(machine, match)
        play = machine.load("game.screens.play").Play(app, name, match, type(app).go_home)
        play.run = getattr(match, "run", None)
        return play


def make_seats(machine: Machine, colours: tuple[str, ...]) -> list[Any]:
    return [machine.load("game.modes.seats").Seat(COLOURS.index(colour)) for colour in colours]


def _text_of(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
