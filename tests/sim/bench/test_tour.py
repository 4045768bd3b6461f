"""The scenes that go from screen to screen, as the simulator records and replays them."""

from dataclasses import replace
from io import BytesIO

import pytest

from game.rules.level_file import LevelError, read_level_file
from sim.bench import drives
from sim.bench.guest.reports import NEW_ROUND
from sim.bench.recorder import Visit
from sim.bench.scenes import pilot_scenes
from sim.bench.tour import rounds_scene, tour_scene, touring
from sim.bench.walks import EVERY_SCREEN, files_scene, walk_scene
from sim.bench.worst_files import GOOD_KINDS, worst_files
from sim.errors import UserError
from sim.machine import Crash


def replay(scene, files=None):
    """What the director reported."""
    with scene.simulated("print", files, drawing=False) as machine:
        machine.run(100_000)
        assert machine.halted
        return [int(line) for line in machine.console.splitlines() if line.isdigit()]


@pytest.mark.parametrize(
    "scene", [tour_scene(1), walk_scene(1), walk_scene(2)], ids=lambda s: s.name
)
def test_the_tour_and_the_walks_come_to_every_screen_and_can_be_replayed(scene):
    visits = scene.recording.visits
    assert {visit.screen for visit in visits} == EVERY_SCREEN
    assert {Visit("mainmenu", False), Visit("arcade", True), Visit("demo", True)} <= set(visits)
    assert replay(scene)


def test_the_match_without_end_is_played_for_its_rounds():
    assert replay(rounds_scene(1)).count(NEW_ROUND) == 20


def test_the_pilot_plays_every_mode():
    last = {scene.name: scene.recording.visits for scene in pilot_scenes(3)}
    played = {visit.screen for visits in last.values() for visit in visits if visit.is_play}
    assert played == {"arcade", "duel", "campaign", "trick", "mission"}
    assert Visit("partybriefing", False, is_shared=True) in last["pilot-party"]


def test_each_good_kind_of_file_is_played_and_edited():
    visits = files_scene(1).recording.visits
    assert sum(visit.is_play for visit in visits) == len(GOOD_KINDS)
    assert visits.count(Visit("editor", False)) == len(GOOD_KINDS)


def test_the_worst_files_are_at_the_limits_and_only_the_bad_ones_are_refused():
    files = worst_files()
    assert len(files) == 250
    for path, data in files.items():
        assert 253 <= len(path.rpartition("/")[2].encode()) <= 255
        try:
            read_level_file(BytesIO(data)).level()
        except LevelError:
            assert " bad-" in path
        else:
            assert " bad-" not in path and len(data) > 1840


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title press A\noptions stop", "expected options, and came to mainmenu"),
        ("title press A\nmainmenu choose Picnic", "on the screen mainmenu, and cannot find Picnic"),
    ],
)
def test_a_tour_that_goes_astray_says_where(text, cause):
    with pytest.raises(UserError, match=cause):
        replay(replace(tour_scene(1), player=touring(text)))


def test_a_replay_that_comes_to_another_screen_fails():
    scene = replace(tour_scene(1), player=touring("title press A"))
    turns = scene.recording.turns.replace(b"mainmenu", b"options")
    with pytest.raises(Crash, match="the simulator came to options, and this run to mainmenu"):
        replay(scene, drives.directed(drives.director_source(), "print", turns))
