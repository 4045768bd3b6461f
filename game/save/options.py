"""Every option: one record each."""

from __future__ import annotations

# The menus that an option can be in, a bit for each.
IN_OPTIONS = 1
IN_DUEL = 2
IN_PARTY = 4

# How a value is shown, unless it has names.
AS_NUMBER = ()
AS_BAR = ("",)
_OFF_ON = ("Off", "On")
# What the save holds at a place that no option has.
_UNUSED = 0xFF


class Option:
    def __init__(
        self,
        place: int,
        menus: int,
        name: str,
        hint: str,
        default: int,
        least: int = 0,
        most: int = 1,
        shown: tuple[str, ...] = _OFF_ON,
    ) -> None:
        # In the save's section. It is part of the format, so a new option takes a new one.
        self.place = place
        self.menus = menus
        self.name = name
        self.hint = hint
        self.least = least
        self.most = most
        self.shown = shown
        self.value = default


class Options:
    """The menus list them in this order."""

    def __init__(self) -> None:
        self.all: list[Option] = []
        add = self._add
        in_matches = IN_DUEL | IN_PARTY
        self.volume = add(Option(0, IN_OPTIONS, "Volume", "Effects and music", 3, 1, 5, AS_BAR))
        self.mute = add(Option(1, IN_OPTIONS, "Mute", "Also in the pause menu", 0))
        self.music = add(Option(12, IN_OPTIONS, "Music", "Tunes during play", 1))
        self.screen = add(Option(2, IN_OPTIONS, "Screen", "Dimmer lasts longer", 4, 1, 5, AS_BAR))
        self.lights = add(Option(3, IN_OPTIONS, "Lights", "They count your shells", 2, 0, 5, AS_BAR))
        self.steering = add(
            Option(4, IN_OPTIONS, "Steering", "Turn, or point and go", 0, shown=("Turn", "Point"))
        )
        self.aiming_line = add(Option(5, IN_OPTIONS, "Aiming line", "Shows where shots go", 0))
        self.rivals = add(
            Option(6, IN_DUEL, "Opponents", "Every tank for itself", 1, 1, 3, AS_NUMBER)
        )
        self.party_rivals = add(
            Option(11, IN_PARTY, "Computer tanks", "Besides the two of you", 0, 0, 2, AS_NUMBER)
        )
        self.skill = add(
            Option(7, in_matches, "Skill", "How well they fight", 0, 0, 2, ("Easy", "Normal", "Hard"))
        )
        self.goal = add(Option(8, in_matches, "First to", "Rounds to win a match", 5, 1, 9, AS_NUMBER))
        self.crates = add(Option(9, in_matches, "Crates", "Weapons by parachute", 1))
        self.sentries = add(Option(10, in_matches, "Sentries", "Saw blades on patrol", 1))

    def load(self, data: bytes) -> None:
        """A value that is missing or out of range keeps its default."""
        for option in self.all:
            if option.place < len(data) and option.least <= data[option.place] <= option.most:
                option.value = data[option.place]

    def pack(self) -> bytes:
        data = bytearray([_UNUSED] * (1 + max(option.place for option in self.all)))
        for option in self.all:
            data[option.place] = option.value
        return bytes(data)

    def _add(self, option: Option) -> Option:
        self.all.append(option)
        return option
