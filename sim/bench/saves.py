"""The saves that the scenes start from."""

import struct
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

from game.modes.arcade import offers
from game.modes.arcade.career import Career
from game.modes.arcade.high_scores import MAX_ENTRIES, HighScore, pack_scores
from game.modes.arcade.rewards import move_on
from game.modes.arcade.run import WINNING_ARENA, Run
from game.modes.arcade.run_record import pack_run
from game.modes.catalogue import MAX_STARS, MISSIONS, TRICKS
from game.rules import upgrades
from game.rules.level_file import read_level_file
from game.save import sections
from game.save.drawing import MAX_SLOT_BYTES, Drawing, pack_drawing
from game.save.for_two import load_for_two, pack_for_two
from game.save.level_results import MAX_RESULTS_BYTES
from game.save.options import load_options, pack_options
from game.save.progress import load_progress, pack_progress
from game.save.record import WHOLE, Record
from sim.machine.scenario import Scenario
from sim.proofs.arcade import choose_at_random

FULLEST_LEVEL = Path(__file__).with_name("fullest.txt").read_bytes()
BOSS_LEVEL = Path(__file__).with_name("boss.txt").read_bytes()
MIRRORS_LEVEL = Path(__file__).with_name("mirrors.txt").read_bytes()
_HARD = 2
_POINTS_PER_ARENA = 1000
_RESULT = struct.Struct("<IB")


def with_full_save(
    scenario: Scenario, run: Run | None = None, mission: int = MISSIONS, trick: int = TRICKS
) -> Scenario:
    """Every section is as large as it gets, and the opponents are as many and as hard as can be.

    `mission` and `trick` are the ones that their menus open on.
    """
    options = load_options(b"")
    options.rivals, options.party_rivals, options.skill = 3, 2, _HARD
    progress = load_progress({})
    for_two = load_for_two(b"")
    progress.furthest_mission = for_two.furthest_mission = mission
    progress.stars[: trick - 1] = [MAX_STARS] * (trick - 1)
    scores = [HighScore(b"ACE", MAX_ENTRIES - row, 1, row, row) for row in range(MAX_ENTRIES)]
    runs = [run or piloted_run(scenario.seed, 2)]
    runs += [piloted_run(runs[0].seed ^ tag, 2) for tag in sections.RUN_TAGS[1:]]
    career = Career()
    career.note_run(WINNING_ARENA, 0)
    record = Record(WHOLE, 1)
    record.sections = {
        sections.OPTIONS: pack_options(options),
        **pack_progress(progress),
        sections.EARLIER_STARS: bytes(TRICKS),
        sections.HIGH_SCORES: pack_scores(scores),
        **dict(zip(sections.RUN_TAGS, map(pack_run, runs), strict=True)),
        sections.CAREER: career.pack(),
        sections.CAMPAIGN_FOR_TWO: pack_for_two(for_two),
        sections.LEVEL_RESULTS: _most_results(),
        **dict(enumerate(_largest_drawings(), sections.SLOT)),
    }
    save = b"".join(record.pack())
    return replace(scenario, save=save, save_file=save)


def run_with_everything(seed: int, arena: int) -> Run:
    run = Run(seed)
    run.arena = arena
    for upgrade in offers.UPGRADES:
        if upgrade.number != upgrades.SPARE_TANK:
            run.levels[upgrade.number] = upgrade.maximum
    return run


def piloted_run(seed: int, arena: int) -> Run:
    """With the upgrades that the pilot would have taken on the way to that arena."""
    run = Run(seed)
    while run.arena < arena:
        move_on(run)
        choose_at_random(run)
        run.score += _POINTS_PER_ARENA
    return run


def _most_results() -> bytes:
    chance = Random(0)
    count = MAX_RESULTS_BYTES // _RESULT.size
    return b"".join(_RESULT.pack(chance.getrandbits(32), MAX_STARS) for _ in range(count))


def _largest_drawings() -> list[bytes]:
    """They fill the room that the save has for drawings. Two are noise, which cannot be packed."""
    words = "城" * MAX_SLOT_BYTES
    keys = {"theme": "foundry", "name": words, "hint": words}
    fullest = read_level_file(BytesIO(FULLEST_LEVEL)).marks
    noise = bytes(1 + place % 3 for place in range(len(fullest)))
    return [pack_drawing(Drawing(marks, keys)) for marks in (fullest, noise, noise, fullest)]
