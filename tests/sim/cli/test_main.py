import pytest

from sim.cli.main import main


def test_the_help_shows_a_players_commands_and_then_the_developers(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    players, developers = capsys.readouterr().out.split("commands for developers:")
    assert "\n  play " in players and "\n  flash " in players and "bench" not in players
    assert "\n  bench " in developers and "\n  emulate " in developers
