"""`--arena N` starts an arcade run part of the way in, for practice."""

import json

from sim.cli.main import main
from sim.machine import Machine
from sim.machine.recording import Recording, parse_recording
from sim.machine.scenario import Scenario


def test_it_starts_in_that_arena_with_no_upgrades(capsys):
    assert main(["run", "--arcade", "7", "--arena", "10", "--ticks", "200", "--trace"]) == 0
    last = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (last["screen"], last["round"], last["upgrades"]) == ("arcade", 10, [])


def test_such_a_run_is_neither_saved_nor_scored():
    with Machine.of(Scenario(start="arcade", seed=7, arena=2), False, False) as machine:
        machine.run(200)
        blank = bytes(machine.nvm)
        machine.app.screen.match.scoring.total.value = 5000
        while machine.app.screen.name != "result":
            machine.run(60)
        assert bytes(machine.nvm) == blank


def test_a_recording_keeps_the_arena():
    scenario = Scenario(start="arcade", seed=7, arena=15)
    assert parse_recording(str(Recording(scenario))).scenario == scenario
