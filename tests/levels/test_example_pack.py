"""The pack that docs/players/levels.md gives as its example."""

from sim.cli.main import main
from sim.paths import BOARD_ROOT
from sim.proofs.level_files import check_level

PACK = BOARD_ROOT / "docs/examples/Detours"


def test_all_eight_levels_pass_the_check(capfd):
    assert main(["check", str(PACK)]) == 0
    assert "8 of 8 levels passed" in capfd.readouterr().err


def test_each_puzzle_states_its_true_par_and_no_mission_draws_a_remark():
    levels = [check_level(path) for path in sorted(PACK.iterdir())]
    for puzzle, mission in zip(levels[::2], levels[1::2], strict=True):
        (remark,) = puzzle.remarks
        assert remark.startswith(f"true par {puzzle.level.par};")
        assert not mission.puzzle and not mission.remarks
