"""Opens each mode's play. Each imports what it needs, and none of this stays in the heap."""

from __future__ import annotations

from micropython import const

from game.modes import HUMAN
from game.screens import Controls
from game.screens.play import Play
from handheld import keys

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App, Screen

_RESULT = "menus.result.Result"
_NAMES = ["easy", "normal", "hard"]


def duel(app: App, people: int = 1) -> Play:
    """A duel or a party, as its set-up menu has it."""
    from game.modes.duel import Duel
    from game.save.progress import CRATES, GOAL, PARTY_RIVALS, RIVALS, SENTRIES, SKILL

    numbers = app.numbers
    others = [_NAMES[numbers[SKILL]]] * numbers[RIVALS if people == 1 else PARTY_RIVALS]
    drivers = [HUMAN] * people + others
    match = Duel(app.seed(), drivers, numbers[GOAL], numbers[CRATES] > 0, numbers[SENTRIES] > 0)
    if people == 1:
        return Play(app, match, ("menus.settings.DuelSetup",), (_RESULT, "duel", match))
    from game.screens.party import TwoButtons

    # Each person holds one end of the handheld.
    controls: list[Controls] = [
        TwoButtons(keys.DIRECTIONS, keys.SELECT),
        TwoButtons(keys.B, keys.A),
    ]
    return Play(app, match, ("menus.settings.PartySetup",), (_RESULT, "duel", match), controls)


def maze(app: App, seed: int, drivers: list[str]) -> Play:
    """Duel rounds without end."""
    from game.modes.duel import ENDLESS, Duel

    if not 2 <= len(drivers) <= 4 or set(drivers) - set(_NAMES) - {HUMAN}:
        raise ValueError("RICOCHET_TANKS must name 2 to 4 of human, easy, normal and hard")
    return Play(app, Duel(seed, drivers, ENDLESS), ("title.Title",))


def campaign(app: App, number: int, *state: int) -> Play:
    """From one checkpoint to the next. `state` is the lives and kills so far, if any."""
    from game.modes.campaign import Campaign

    match = Campaign(app.seed(), number, *state)
    return Play(app, match, ("menus.campaign.CampaignMenu",), (_RESULT, "campaign", match))


def trick(app: App, number: int) -> Play:
    from game.modes.levels import load_trick
    from game.modes.trick import Trick

    match = Trick(number, load_trick(number))
    back = "menus.tricks.TrickMenu", number - 1
    # There is nowhere to drive, so left and right turn whatever the steering option says.
    return Play(app, match, back, (_RESULT, "trick", match, number), [Controls()])


def file(app: App, path: str, seed: int) -> Screen:
    """A level file on the drive; or else it goes on to say what is wrong with that."""
    from game.modes.levels import mode_for
    from game.rules.level_file import try_level

    level = try_level(path)
    back = "menus.levels.LevelList", path
    if not isinstance(level, str):
        return Play(app, mode_for(seed, level), back, (_RESULT, "level", path))
    text = path.split("/")[-1][-46:] + "\n" + level
    app.go("menus.notice.Notice", "Bad level", text, [("Back",) + back])
    return app.screen
