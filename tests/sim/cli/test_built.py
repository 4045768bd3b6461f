from sim.cli.main import main
from sim.machine import Machine
from sim.machine.scenario import Scenario


def test_a_built_game_loads_none_of_the_sources_modules():
    with Machine.of(Scenario(start="arcade"), drawing=False, built=True) as machine:
        machine.run(5)
        assert machine.app.screen.name == "arcade"
        assert [name for name in machine.modules if "." in name] == ["game.launch"]


def test_run_gives_the_same_trace_and_picture_when_built(tmp_path, capsys):
    results = []
    for options in ([], ["--built"]):
        picture = tmp_path / "last.png"
        words = ["--maze", "3", "--tanks", "hard,normal", "--ticks", "300", "--trace"]
        assert main(["run", *words, "--screenshot", str(picture), *options]) == 0
        results.append((capsys.readouterr().out, picture.read_bytes()))
    assert results[0] == results[1]
    assert '"type": "shot"' in results[0][0]
