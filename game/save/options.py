"""Every option: one record each, and a name to read its value by."""

from __future__ import annotations

# An option's `menus` has a bit for each menu that lists it.
IN_OPTIONS = 1
IN_DUEL = 2
IN_PARTY = 4
_IN_MATCHES = IN_DUEL | IN_PARTY

# An option's `shown` is the names of its values, or else one of these.
AS_NUMBER = ()
AS_BAR = ("",)
_OFF_ON = ("Off", "On")
# The save holds this byte at a place that no option has.
_UNUSED = 0xFF


class Options:
    """The value of each option. Play keeps only these in the heap, not the records below."""

    volume: int
    mute: int
    music: int
    screen: int
    lights: int
    steering: int
    aiming_line: int
    rivals: int
    party_rivals: int
    skill: int
    goal: int
    crates: int
    sentries: int
    party_sentries: int
    teams: int
    own_shells_kill: int
    pad_steering: int


class Option:
    def __init__(
        self,
        key: str,
        name: str,
        hint: str,
        place: int,
        default: int,
        menus: int = IN_OPTIONS,
        minimum: int = 0,
        maximum: int = 1,
        shown: tuple[str, ...] = _OFF_ON,
    ) -> None:
        # The key is the option's attribute in `Options`.
        self.key = key
        self.name = name
        self.hint = hint
        # The place is the option's byte in the save. It is part of the format, so a new option
        # takes a new place.
        self.place = place
        self.default = default
        self.menus = menus
        self.minimum = minimum
        self.maximum = maximum
        self.shown = shown


SKILL_LABELS = ("Easy", "Normal", "Hard")

# The menus list the options in this order.
# fmt: off
OPTIONS = (
    Option("volume", "Volume", "Effects and music",
           place=0, default=3, minimum=1, maximum=5, shown=AS_BAR),
    Option("mute", "Mute", "Also in the pause menu", place=1, default=0),
    Option("music", "Music", "Tunes in menus and play", place=12, default=1),
    Option("screen", "Screen", "Dimmer lasts longer",
           place=2, default=4, minimum=1, maximum=5, shown=AS_BAR),
    Option("lights", "Lights", "They count your shells",
           place=3, default=2, maximum=5, shown=AS_BAR),
    Option("steering", "Steering", "Turn, or point and go",
           place=4, default=0, shown=("Turn", "Point")),
    Option("aiming_line", "Aiming line", "Shows where shots go", place=5, default=0),
    Option("rivals", "Opponents", "Every tank for itself",
           place=6, default=1, menus=IN_DUEL, minimum=1, maximum=3, shown=AS_NUMBER),
    Option("party_rivals", "Computer tanks", "They take empty places",
           place=11, default=0, menus=IN_PARTY, maximum=2, shown=AS_NUMBER),
    Option("teams", "Teams", "Two sides score as one", place=14, default=0, menus=IN_PARTY),
    Option("skill", "Skill", "How well they fight",
           place=7, default=0, menus=_IN_MATCHES, maximum=2, shown=SKILL_LABELS),
    Option("goal", "First to", "Rounds to win a match",
           place=8, default=5, menus=_IN_MATCHES, minimum=1, maximum=9, shown=AS_NUMBER),
    Option("crates", "Crates", "Weapons by parachute", place=9, default=1, menus=_IN_MATCHES),
    Option("sentries", "Sentries", "Saw blades on patrol", place=10, default=1, menus=IN_DUEL),
    Option("party_sentries", "Sentries", "Saw blades on patrol",
           place=15, default=0, menus=IN_PARTY),
    Option("own_shells_kill", "Own shells", "What they do to you",
           place=16, default=0, menus=IN_PARTY, shown=("Spin", "Kill")),
    # Each pad has a bit here for Point steering. The party's lobby sets them.
    Option("pad_steering", "", "", place=17, default=0, menus=0, maximum=0b111),
)
# fmt: on


def load_options(data: bytes) -> Options:
    """A value that is missing or out of range gets its default."""
    options = Options()
    for option in OPTIONS:
        saved = data[option.place] if option.place < len(data) else _UNUSED
        setattr(
            options,
            option.key,
            saved if option.minimum <= saved <= option.maximum else option.default,
        )
    return options


def pack_options(options: Options) -> bytes:
    data = bytearray([_UNUSED] * (1 + max(option.place for option in OPTIONS)))
    for option in OPTIONS:
        data[option.place] = getattr(options, option.key)
    return bytes(data)
