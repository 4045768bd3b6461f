"""Each mode is played with a person's presses, and its replays repeat it tick for tick."""

import pytest

from game.save import sections
from game.save.options import load_options, pack_options
from sim.replay.recorder import Recorder
from tests.screens.kit import into, save_with
from tests.screens.level_kit import text_with
from tests.sim.replay.kit import Worlds, busy_presses, worlds_of

ENEMIES = [("P", 2, 2), ("4", 16, 10), ("5", 10, 2), ("x", 18, 12)]


def options(**values):
    chosen = load_options(b"")
    vars(chosen).update(values)
    return save_with({sections.OPTIONS: pack_options(chosen)})


def in_level(*marks, head=""):
    files = {"levels/a.txt": text_with(*marks, head=head)}
    return {"files": files, "settings": {"RICOCHET_START": "/levels/a.txt", "RICOCHET_SEED": 1}}


# Each has the machine's arguments, the presses that lead into play, and how many replays it gives.
PLAYS = {
    "arcade": ({}, [*into("Arcade"), "A"], 1),
    "duel": ({"nvm": options(rivals=3, skill=2, steering=1, crates=0)}, [*into("Duel"), "A"], 2),
    "two buttons": ({"nvm": options(party_rivals=2, skill=2)}, [*into("Party"), "A", "A"], 2),
    "campaign": ({}, [*into("Campaign"), "A"], 1),
    "trick": ({}, [*into("Trick shot"), "A"], 2),
    "level": (in_level(*ENEMIES), [], 2),
    "puzzle": (in_level(("P", 2, 2), ("x", 18, 12), ("x", 1, 12), head="par: 1"), [], 2),
    "practice": (in_level(("P", 2, 2), ("#", 4, 2), ("#", 2, 4)), [], 1),
    "built-in pack": (
        {"settings": {"RICOCHET_START": "/built-in/Hall of Mirrors/Mission 3"}},
        [],
        1,
    ),
}


def played(handheld, arguments, presses, ticks, players=1):
    machine = handheld(drawing=False, **{"settings": {"RICOCHET_SEED": 3}, **arguments})
    recorder, worlds = Recorder(machine), Worlds(machine)
    machine.run(2)
    for buttons in presses:
        machine.tap(buttons)
        machine.run(8)
    match = machine.app.screen.match
    for number, buttons in enumerate(busy_presses(1, ticks, players)):
        if getattr(machine.app.screen, "match", None) is not match:
            break
        if number == ticks // 3:
            machine.tap("START")
            machine.run(40, "LEFT")
            machine.tap("START")
        machine.run(1, buttons)
    return recorder, worlds


@pytest.mark.parametrize("name", PLAYS)
def test_the_last_round_and_the_whole_play_replay_exactly(handheld, name):
    arguments, presses, count = PLAYS[name]
    recorder, worlds = played(handheld, arguments, presses, 1200)
    replays = recorder.replays()
    assert len(replays) >= count and len(worlds) > 100
    assert worlds_of(replays[-1]) == worlds
    last = worlds_of(replays[0])
    assert last and last == worlds[-len(last) :]
