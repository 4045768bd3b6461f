"""`--arena N` starts an arcade run part of the way in, for practice."""

import json

import pytest

from sim.cli.main import main
from sim.machine import Machine
from sim.machine.recording import Recording, parse_recording
from sim.machine.scenario import Scenario, parse_upgrades


def test_it_starts_in_that_arena_with_no_upgrades(capsys):
    assert main(["run", "--arcade", "7", "--arena", "10", "--ticks", "200", "--trace"]) == 0
    last = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (last["screen"], last["round"], last["upgrades"]) == ("arcade", 10, [])


def test_upgrades_are_named_as_in_the_trace_or_as_they_are_typed(capsys):
    command = ["run", "--arcade", "7", "--arena", "3", "--ticks", "9", "--trace", "--upgrades"]
    assert main([*command, "Fork,fork, tail-gun,Spare tank"]) == 0
    last = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (last["upgrades"], last["lives"]) == (["Fork", "Fork", "Tail gun", "Spare tank"], 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Catcher", "'Catcher' is not an upgrade; use Fork"), ("Dash,Dash", "at most 1 of Dash")],
)
def test_a_build_that_no_run_could_have_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_upgrades(text)


def test_such_a_run_is_neither_saved_nor_scored():
    with Machine.of(Scenario(start="arcade", seed=7, arena=2), False, False) as machine:
        machine.run(200)
        blank = bytes(machine.nvm)
        machine.app.screen.match.scoring.total.value = 5000
        while machine.app.screen.name != "result":
            machine.run(60)
        assert bytes(machine.nvm) == blank


def test_a_recording_keeps_the_start():
    scenario = Scenario(start="arcade", seed=7, arena=15, upgrades="Tail gun,Fork", kit="2,1")
    assert parse_recording(str(Recording(scenario))).scenario == scenario
