"""Each mode is played with a person's presses, and its replays repeat it tick for tick."""

import pytest

from game.save import sections
from game.save.options import load_options, pack_options
from handheld import keys
from sim.machine.scenario import Scenario
from sim.machine.trace import match_of
from sim.replay.recorder import Recorder
from tests.screens.kit import into, save_with, wait_until
from tests.screens.level_kit import text_with
from tests.sim.replay.kit import Worlds, busy_presses, worlds_of

PATH = "/levels/a.txt"
ENEMIES = [("P", 2, 2), ("4", 16, 10), ("5", 10, 2), ("x", 18, 12)]


def options(**values):
    chosen = load_options(b"")
    vars(chosen).update(values)
    return save_with({sections.OPTIONS: pack_options(chosen)})


def in_level(*marks, head="", **more):
    return {"files": {PATH: text_with(*marks, head=head)}, "start": PATH, **more}


FOR_TWO = {"tanks": "human,human", "pads": 1}
PUZZLE = [("P", 2, 2), ("x", 18, 12), ("x", 1, 12)]
TEAMS = options(teams=1, own_shells_kill=1, pad_steering=0b101, party_sentries=1)
# Each has the machine's arguments, the presses that lead into play, and whether it has rounds.
PLAYS = {
    "arcade": ({}, [*into("Arcade"), "A"], False),
    "duel": ({"nvm": options(rivals=3, skill=2, steering=1, crates=0)}, [*into("Duel"), "A"], True),
    "two buttons": ({"nvm": options(party_rivals=2, skill=2)}, [*into("Party"), "A", "A"], True),
    "four in teams": (
        {"nvm": TEAMS, "pads": 3},
        [*into("Party"), "A", "A", "P2.A", "P3.A", "P4.A", "START"],
        True,
    ),
    "two pads and the computer": (
        {"nvm": options(party_rivals=2, skill=2), "pads": 3},
        [*into("Party"), "A", "P2.A", "P4.A", "START"],
        True,
    ),
    "campaign": ({}, [*into("Campaign"), "A"], False),
    "campaign for two": (
        {"pads": 3},
        [*into("Party"), "DOWN", "A", "P3.A", "P4.A", "START", "A"],
        False,
    ),
    "trick": ({}, [*into("Trick shot"), "A"], True),
    "level": (in_level(*ENEMIES), [], True),
    "boss": (in_level(("P", 2, 12), head="boss: prism"), [], True),
    "boss for two": (in_level(("P", 2, 12), head="boss: ram", **FOR_TWO), [], False),
    "holding out": (in_level(*ENEMIES[:3], head="goal: survive 30"), [], True),
    "puzzle": (in_level(*PUZZLE, head="par: 1"), [], True),
    "puzzle for two": (in_level(*PUZZLE, head="par: 1", **FOR_TWO), [], True),
    "practice": (in_level(("P", 2, 2), ("#", 4, 2), ("#", 2, 4)), [], False),
    "built-in pack": ({"start": "/built-in/Hall of Mirrors/Mission 3"}, [], False),
}


def recorded(handheld, presses, won_at=None, start="", tanks="", kit="", **arguments):
    settings = Scenario(seed=3, start=start, tanks=tanks, kit=kit).settings
    machine = handheld(drawing=False, settings=settings, **arguments)
    recorder, worlds = Recorder(machine), Worlds(machine, won_at)
    machine.run(2)
    for buttons in presses:
        machine.tap(buttons)
        machine.run(8)
    return machine, recorder, worlds


@pytest.mark.parametrize("name", PLAYS)
def test_the_last_round_and_the_whole_play_replay_exactly(handheld, name):
    arguments, presses, has_rounds = PLAYS[name]
    machine, recorder, worlds = recorded(handheld, presses, **arguments)
    match = machine.app.screen.match
    for tick, buttons in enumerate(busy_presses(1, 6000, players=4)):
        has_enough = len(worlds) > 400 and match.round > has_rounds and match.world.tick > 60
        if match.finished or has_enough:
            break
        if tick == 200:
            machine.tap("START")
            machine.run(60, "LEFT")
            machine.tap("START")
        machine.run(1, buttons)
    replays = recorder.replays()
    assert len(replays) > has_rounds and len(worlds) > 100
    assert worlds_of(replays[-1]) == worlds
    last = worlds_of(replays[0])
    assert last and last == worlds[-len(last) :]


@pytest.mark.parametrize(
    ("arguments", "presses", "place", "news"),
    [
        ({"start": "arcade", "kit": "3,2"}, [], "arena", "New: "),
        ({}, [*into("Campaign"), "A"], "mission", "Mission"),
    ],
)
def test_a_whole_run_goes_from_match_to_match(handheld, arguments, presses, place, news):
    machine, recorder, worlds = recorded(handheld, presses, won_at=30, **arguments)
    for buttons in busy_presses(2, 9000):
        if len(worlds.banners) == 6:
            break
        machine.run(1, buttons & ~keys.B if match_of(machine.app) else buttons & keys.A)
    machine.run(5, "UP")
    last, whole = recorder.replays()
    assert [part.start.title for part in whole.parts] == [f"{place} {n}" for n in range(1, 7)]
    replayed = worlds_of(whole, won_at=30)
    assert replayed == worlds and news in replayed.banners[1]
    assert worlds_of(last) == worlds[-last.presses.ticks :]


def test_a_round_that_has_only_just_begun_is_not_the_last(handheld):
    machine, recorder, _ = recorded(handheld, [], **in_level(*ENEMIES))
    match = machine.app.screen.match
    wait_until(machine, lambda: match.round == 2, limit=3000)
    machine.run(10)
    assert [replay.parts[0].start.round for replay in recorder.replays()] == [1]
    machine.run(1, "UP")
    assert [replay.parts[0].start.round for replay in recorder.replays()] == [2, 1]
