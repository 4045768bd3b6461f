from game.modes.arcade.high_scores import HighScore, pack_scores, unpack_scores
from game.save import sections
from game.save.level_results import stars_in, with_result
from game.save.options import load_options, pack_options
from game.save.progress import load_progress, pack_progress
from sim.frontend.merge import merge

WALLS, PITS, PLAYERS = (bytes([mark]) * 280 for mark in (3, 1, 4))


def progress(stars=b"", medals=b"", **numbers):
    made = load_progress({sections.STARS: stars, sections.MEDALS: medals})
    vars(made).update(numbers)
    return pack_progress(made)


def options(**values):
    made = load_options(b"")
    vars(made).update(values)
    return {sections.OPTIONS: pack_options(made)}


def scores(*entries):
    table = [HighScore(initials, score, 1, 1) for initials, score in entries]
    return {sections.HIGH_SCORES: pack_scores(table)}


def test_progress_adds_up():
    base = progress(b"\1", duels_won=[5, 0, 0])
    ours = progress(b"\3\1", b"\1", furthest_mission=9, most_kills=2, duels_won=[6, 0, 0])
    theirs = progress(b"\2\2", b"\4", furthest_mission=4, most_kills=30, duels_won=[6, 1, 0])
    both = progress(b"\3\2", b"\5", furthest_mission=9, most_kills=30, duels_won=[7, 1, 0])
    assert merge(base, ours, theirs).sections == merge(base, theirs, ours).sections == both


def test_two_windows_that_each_win_a_duel_have_won_two():
    won = progress(duels_won=[1, 0, 0])
    assert load_progress(merge({}, won, won).sections).duels_won == [2, 0, 0]


def test_each_option_is_as_it_was_last_changed():
    merged = merge({}, options(volume=1, goal=2), options(mute=1, goal=9))
    assert merged.sections == options(volume=1, mute=1, goal=2)


def test_high_scores_go_into_one_table_and_initials_make_no_second_entry():
    base = scores((b"AAA", 50))
    merged = merge(base, scores((b"OUR", 50), (b"OUR", 10)), scores((b"THY", 70), (b"AAA", 50)))
    table = unpack_scores(merged.sections[sections.HIGH_SCORES])
    assert [(one.initials, one.score) for one in table] == [
        (b"THY", 70),
        (b"OUR", 50),
        (b"OUR", 10),
    ]


def test_each_level_file_keeps_its_better_result():
    ours = with_result(with_result(b"", b"ours", 1), b"both", 3)
    theirs = with_result(with_result(b"", b"both", 2), b"thrs", 2)
    tag = sections.LEVEL_RESULTS
    merged = merge({}, {tag: ours}, {tag: theirs}).sections[tag]
    assert [stars_in(merged, key) for key in (b"ours", b"both", b"thrs")] == [1, 3, 2]


def test_a_slot_that_both_drew_in_displaces_their_drawing():
    slot = sections.SLOT + 2
    merged = merge({slot: PLAYERS}, {slot: WALLS}, {slot: PITS})
    assert merged.sections == {slot: WALLS} and merged.displaced_drawings[2].marks == PITS


def test_clearing_a_slot_clears_only_the_drawing_that_was_seen():
    base, redrawn = {sections.SLOT: WALLS}, {sections.SLOT: PITS}
    assert merge(base, {}, base).sections == merge(base, base, {}).sections == {}
    assert merge(base, {}, redrawn).sections == merge(base, redrawn, {}).sections == redrawn
