from hypothesis import given
from hypothesis import strategies as st

from game.physics.circles import MISS, meeting, overlaps

offsets = st.integers(-5000, 5000)
speeds = st.integers(-700, 700)


@given(offsets, offsets, st.integers(0, 5000))
def test_it_compares_squares(dx, dy, reach):
    assert overlaps(dx, dy, reach) == (dx**2 + dy**2 < reach**2)


def test_touching_is_not_overlapping():
    assert not overlaps(300, -400, 500)
    assert overlaps(300, -399, 500)


@given(offsets, offsets, speeds, speeds, st.integers(0, 60))
def test_a_meeting_is_the_closest_tick(dx, dy, vx, vy, ticks):
    squares = [(dx + vx * tick) ** 2 + (dy + vy * tick) ** 2 for tick in range(ticks + 1)]
    when = meeting(dx, dy, vx, vy, ticks, 2000)
    if min(squares) < 2000**2:
        assert when != MISS and squares[when] == min(squares)
    else:
        assert when == MISS
