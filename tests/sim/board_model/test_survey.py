"""What is made of the emulator's records, on made-up ones."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image

from sim.bench.budgets import Cost, report_of
from sim.bench.estimate import FIT, frame_ms
from sim.bench.frames import Work
from sim.bench.guest import reports
from sim.bench.recorder import Kind, Visit
from sim.bench.report import Counts
from sim.bench.scenes import scripted_scenes
from sim.board_model.comparison import differences, refit
from sim.board_model.directed import Tick, ticks_of
from sim.board_model.journeys import Change, Journey, Pause
from sim.board_model.run import HeapSample, Mark
from sim.board_model.scenes import Measured
from sim.board_model.survey import Survey
from sim.board_model.table import table_lines
from sim.board_model.targets import misses_of
from sim.firmware.display import Refresh

BLACK = Image.new("RGB", (2, 2))
COUNTS = Counts(
    play={
        number: Work(reports.PLAYED, 90_000 * number, 0, 1, number % 3, 0) for number in range(9)
    },
    refreshes=[[Refresh(layers=1 + number)] for number in range(9)],
    heap_kept_bytes=FIT.heap_bytes - 30_000,
    last_picture=BLACK,
)


def board(slowdown=1.0, free=30_000):
    """One that takes this many times what the benchmark says."""
    costs = {}
    for number, work in COUNTS.play.items():
        cost = frame_ms(work, COUNTS.refreshes[number])
        costs[number] = Cost(slowdown * cost.logic, slowdown * cost.drawing, slowdown * cost.sound)
    play = {n: Tick(reports.PLAYED, cost, 0, 0, 0, free) for n, cost in costs.items()}
    scene = scripted_scenes()[0]
    return Measured(scene, report_of(scene, costs, 0, free), play, BLACK)


MENU, PLAY = Visit("mainmenu", False), Visit("duel", True)
PARTY, LEVEL_FOR_TWO = (Visit(name, True, is_shared=True) for name in ("duel", "mission"))


def toured(*changes, kind=Kind.TOUR, round_seconds=0.3, paused=30_000, visit=PLAY, gaps=()):
    laps = [Change(MENU, MENU, False, 0.1, 40_000 - 16 * lap) for lap in range(5)]
    to_play = Change(MENU, PLAY, False, 0.4, 30_000)
    return Journey(
        "tour",
        kind,
        [to_play, *changes, *laps],
        [round_seconds],
        [0],
        [Pause(paused, visit)],
        9216,
        gaps,
    )


def test_the_directors_time_is_left_out_of_a_tick_and_the_heap_withheld_is_added():
    marks = [
        Mark(reports.TURN, 1.0, 900, 50, 0, 5000),
        Mark(reports.HEAP_PAUSED, 1.1, 990, 50, 5, 5100),
        Mark(reports.TURN, 1.2, 997, 53, 6, 5116),
        Mark(reports.PLAYED, 1.3, 999, 53, 6, 5200),
    ]
    heap = [HeapSample(0.5, 10), HeapSample(1.05, 700), HeapSample(1.4, 20)]
    run = SimpleNamespace(
        marks=marks, heap=heap, audio_underruns=[1.05, 1.15], nvm_writes=[0.2], drive_erases=[0.3]
    )
    assert ticks_of(run, withheld_bytes=64) == [
        Tick(reports.HEAP_PAUSED, Cost(900, 50, 0), 5000, 0, 2, 764),
        Tick(reports.PLAYED, Cost(7, 3, 1), 16, 1, 0, 764),
    ]


def test_a_survey_within_its_budgets_has_a_table_and_no_misses():
    rounds = Journey("rounds", Kind.TOUR, [], [0.2] * 4, [90, 99, 70, 80], [], 20_000, [])
    survey = Survey(8192, [board()], [toured(), rounds], title_seconds=0.9)
    table = "\n".join(table_lines(survey))
    assert "| 0 of 9 | 29.3 |" in table
    assert "| A menu into play | 0.40 s (mainmenu → duel) | 1.1 s |" in table
    assert "| Free heap after any collection | 9.0 KB (tour) |" in table
    assert "over 4 rounds | 19 bytes" in table and "over 4 changes of screen | 64 bytes" in table
    assert "| Scenes with a fault, on 8 KB less heap | 0 of 2 | 0 |" in table
    assert not list(misses_of(survey)) and "Missed" not in table


@pytest.mark.parametrize(
    ("part", "miss"),
    [
        ({"title_seconds": 1.01}, "to the title: 1.01 s"),
        ({"failures": ["walk: the game failed"]}, "walk: the game failed"),
        ({"journeys": [toured(gaps=["editor"] * 2)]}, "Gaps in the sound: 2 (tour, editor)"),
        ({"scenes": [board(free=15_359)]}, "15,359 bytes of heap are free"),
        ({"journeys": [toured(Change(MENU, MENU, False, 0.66, 0))]}, "Menu to menu"),
        ({"journeys": [toured(Change(MENU, PLAY, False, 1.11, 0))]}, "A menu into play"),
        ({"journeys": [toured(Change(MENU, MENU, True, 1.51, 0))]}, "its save included"),
        ({"journeys": [toured(Change(PLAY, MENU, False, 1.51, 0))]}, "its save included"),
        ({"journeys": [toured(round_seconds=0.61)]}, "Between rounds"),
        ({"journeys": [toured(round_seconds=0.67)], "is_version_9": True}, "against 0.66 s"),
        (
            {"journeys": [toured(Change(MENU, MENU, False, 3.01, 0), kind=Kind.WORST_INPUTS)]},
            "worst inputs",
        ),
        ({"journeys": [toured(kind=Kind.WORST_INPUTS, paused=16_383)]}, "in any round, paused"),
        ({"journeys": [toured(paused=16_383, visit=LEVEL_FOR_TWO)]}, "in any round, paused"),
        (
            {"journeys": [toured(kind=Kind.WORST_INPUTS, paused=16_383, visit=PARTY)]},
            "in any round, paused",
        ),
    ],
)
def test_each_budget_can_be_missed(part, miss):
    survey = Survey(8192, **part)
    (found,) = misses_of(survey)
    assert miss in found and f"- {found}" in table_lines(survey)


def test_the_fullest_level_for_two_is_shown_as_a_miss_and_does_not_fail_the_check():
    survey = Survey(
        8192, journeys=[toured(kind=Kind.WORST_INPUTS, paused=13_312, visit=LEVEL_FOR_TWO)]
    )
    assert "| 13.0 KB (tour), a known miss | 16 KB |" in "\n".join(table_lines(survey))
    assert not list(misses_of(survey))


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
