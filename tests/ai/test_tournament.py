from sim.cli.main import main
from sim.proofs.tournament import MAX_STALL_TICKS, play_pairing


def test_the_skills_rank_in_order_and_none_stalls():
    """A small sample, so the bounds are loose. `ricochet tournament` holds the real ones."""
    for skills, least in (
        (("hard", "easy"), 48),
        (("hard", "normal"), 38),
        (("normal", "easy"), 34),
    ):
        pairing = play_pairing(skills, 60, seed=0)
        assert pairing.records[0].wins >= least
        assert pairing.records[0].bank_kills >= 10
        assert all(record.longest_stall <= MAX_STALL_TICKS for record in pairing.records)


def test_the_command_fails_just_when_a_target_is_missed(capsys):
    status = main(["tournament", "--rounds", "2", "--jobs", "1"])
    out = capsys.readouterr().out
    assert out.count(": 2 rounds") == 6
    assert status == ("MISSED" in out)
