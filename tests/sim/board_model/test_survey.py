"""What is made of the emulator's records, on made-up ones."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image

from sim.bench.budgets import Cost, report_of
from sim.bench.estimate import FIT, frame_ms
from sim.bench.frames import Work
from sim.bench.guest import reports
from sim.bench.report import Counts
from sim.bench.scenes import all_scenes
from sim.board_model.comparison import differences, refit
from sim.board_model.directed import Tick, ticks_of
from sim.board_model.run import HeapSample, Mark
from sim.board_model.scenes import Measured
from sim.board_model.survey import Survey
from sim.board_model.table import table_lines
from sim.board_model.targets import misses_of
from sim.board_model.tours import Change, Rounds, Toured
from sim.firmware.display import Refresh

BLACK = Image.new("RGB", (2, 2))
COUNTS = Counts(
    play={number: Work(reports.PLAYED, 90_000 * number, 0, 1, number % 3) for number in range(9)},
    refreshes=[[Refresh(layers=1 + number)] for number in range(9)],
    heap_kept_bytes=FIT.heap_bytes - 30_000,
    last_picture=BLACK,
)


def board(slowdown=1.0, underruns=0, free=30_000):
    """One that takes this many times what the benchmark says."""
    costs = {}
    for number, work in COUNTS.play.items():
        cost = frame_ms(work, COUNTS.refreshes[number])
        costs[number] = Cost(slowdown * cost.logic, slowdown * cost.drawing, slowdown * cost.sound)
    play = {n: Tick(reports.PLAYED, cost, 0, underruns, 0, free) for n, cost in costs.items()}
    scene = all_scenes()["stress-play"]
    return Measured(scene, report_of(scene, costs, 0, free), play, free, 9000, 2000, BLACK)


def toured(*changes):
    laps = [
        Change("a", "mainmenu", False, False, False, 0.1, 40_000 - 16 * lap) for lap in range(5)
    ]
    to_play = Change("mainmenu", "duel", False, True, False, 0.4, 30_000)
    return Toured([to_play, *changes, *laps], 9000, 30_000, [0.3], 2000)


def test_the_directors_time_and_heap_are_left_out_of_a_tick():
    marks = [
        Mark(reports.TURN, 1.0, 900, 50, 0, 5000),
        Mark(reports.HEAP_IN_PLAY, 1.1, 990, 50, 5, 5100),
        Mark(reports.TURN, 1.2, 997, 53, 6, 5116),
        Mark(reports.PLAYED, 1.3, 999, 53, 6, 5200),
    ]
    heap = [HeapSample(0.5, 10), HeapSample(1.05, 700), HeapSample(1.4, 20)]
    run = SimpleNamespace(marks=marks, heap=heap, audio_underruns=[1.05, 1.15], nvm_writes=[0.2])
    assert ticks_of(run, director_bytes=64) == [
        Tick(reports.HEAP_IN_PLAY, Cost(900, 50, 0), 5000, 0, 1, 764),
        Tick(reports.PLAYED, Cost(7, 3, 1), 16, 1, 0, 764),
    ]


def test_a_survey_within_its_targets_has_a_table_and_no_misses():
    survey = Survey(5, [board()], 0.9, toured(), Rounds([0.2] * 4, [90, 99, 70, 80]), files=40)
    table = "\n".join(table_lines(survey))
    assert "| 0 | 0 | 30,000 | 30,000 | 9,000 |" in table
    assert "| menu → play | 0.40–0.40 s (mainmenu → duel) | 0.5 s |" in table
    assert "| between rounds | 0.20–0.30 s |" in table
    assert "over 4 rounds | 19 bytes" in table and "over 4 changes of screen | 64 bytes" in table
    assert not list(misses_of(survey)) and "Missed" not in table


@pytest.mark.parametrize(
    ("part", "miss"),
    [
        ({"title_seconds": 1.01}, "the title answers: 1.01 s"),
        ({"files": 41}, "files on the drive: 41"),
        ({"scenes": [board(underruns=1)]}, "the sound has 9 gaps"),
        ({"scenes": [board(free=24_575)]}, "24,575 bytes of heap are free"),
        ({"tour": toured(Change("a", "b", False, False, False, 0.21, 0))}, "menu → menu"),
        ({"tour": toured(Change("a", "b", False, True, False, 0.51, 0))}, "menu → play"),
        ({"tour": toured(Change("a", "b", False, False, True, 0.71, 0))}, "its save included"),
        ({"tour": replace(toured(), least_paused_bytes=24_575)}, "on the tour, paused"),
    ],
)
def test_each_target_can_be_missed(part, miss):
    survey = Survey(5, **part)
    (found,) = misses_of(survey)
    assert miss in found and f"- {found}" in table_lines(survey)


def test_on_the_board_a_missed_p99_is_a_miss():
    slow = board(slowdown=14 / board().report.worst_ms)
    miss = f"stress-play: p99 is {slow.report.p99_ms} ms, over 13.3"
    assert list(misses_of(Survey(5, [slow]))) == [miss]


def test_the_benchmark_is_held_to_the_boards_times_and_picture():
    assert not list(differences(board(slowdown=1.15), COUNTS))
    assert "mean_ms is off by -20%" in next(differences(board(slowdown=1.25), COUNTS))
    red = replace(board(), last_picture=Image.new("RGB", (2, 2), "red"))
    assert list(differences(red, COUNTS)) == ["the simulator's last picture is not the board's"]


def test_a_refit_finds_the_constants_that_the_board_follows():
    assert refit([(board(), COUNTS)]) == FIT
    slow = refit([(board(slowdown=2, free=29_000), COUNTS)])
    assert slow.fuel_per_ms == pytest.approx(FIT.fuel_per_ms / 2, abs=1)
    assert (slow.drawing_scale, slow.note_ms) == (2 * FIT.drawing_scale, 2 * FIT.note_ms)
    assert slow.heap_bytes == FIT.heap_bytes - 1000
