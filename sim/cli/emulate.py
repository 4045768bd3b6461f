"""Measure the game under real firmware on an emulated PyBadge."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from PIL import Image

from game.physics.units import SECOND
from game.save.record import WHOLE
from sim.board_model.drive_image import read_folder
from sim.board_model.emulator import MAX_RUN_SECONDS, emulate
from sim.board_model.faults import LINE_NUMBER_BYTES, Echo, GameFailed, with_line_numbers
from sim.board_model.run import Run
from sim.board_model.summary import summarise, summary_lines
from sim.cli import emulate_survey
from sim.cli import options as shared
from sim.errors import UserError, complain
from sim.firmware.display import enlarged
from sim.firmware.memory import ERASED, NVM_BYTES
from sim.machine.saves import record_in
from sim.machine.scenario import Scenario
from sim.packing.drive import drive_files

_DEFAULT_TICKS = 10 * SECOND
_MAX_LESS_HEAP_KB = 128


def seconds(text: str) -> float:
    if not 0 <= float(text) <= MAX_RUN_SECONDS:
        raise argparse.ArgumentTypeError(f"give from 0 to {MAX_RUN_SECONDS} seconds")
    return float(text)


def list_of_seconds(text: str) -> list[float]:
    return [seconds(part) for part in text.split(",")]


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--firmware", type=Path, required=True, metavar="FILE.elf", help="a PyBadge build")
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--ticks",
        type=shared.number(1, MAX_RUN_SECONDS * SECOND),
        metavar="N",
        help=f"how long to run after loading (default: the script's length, or {_DEFAULT_TICKS})",
    )
    length.add_argument("--seconds", type=seconds, metavar="S", help="how long, with the loading")
    shared.add_scenario_options(parser)
    add("--buttons", type=Path, metavar="FILE", help="a button script")
    add("--drive", type=Path, metavar="FOLDER", help="run this folder in place of the game")
    add(
        "--less-heap",
        type=shared.number(0, _MAX_LESS_HEAP_KB),
        metavar="KB",
        help="leave the game that much less heap than a PyBadge has",
    )
    add("--nvm", type=Path, metavar="FILE", help="keep the save here between runs")
    add("--screenshot", type=Path, metavar="FILE.png", help="save the last frame")
    add("--shot", type=list_of_seconds, default=[], metavar="S,S,...", help="save these too")
    add("--out", type=Path, metavar="FOLDER", help="where the shots go, as S.png")
    add("--scale", type=shared.number(1, 32), help="enlarge the pictures")
    add("--frames", type=Path, metavar="FILE.jsonl", help="write a JSON line for each frame")
    add(
        "--from",
        type=seconds,
        dest="from_s",
        metavar="S",
        help="summarise from S on (default: loaded)",
    )
    add("--profile", action="store_true", help="add the firmware's busiest functions")
    add("--json", action="store_true", help="print the summary as JSON")
    emulate_survey.add_options(parser)


def execute(options: argparse.Namespace) -> int:
    if emulate_survey.is_wanted(options):
        parser = argparse.ArgumentParser()
        configure(parser)
        return emulate_survey.execute(options, parser.parse_args(["--firmware", ""]))
    _check(options)
    recording = shared.recording_from(options)
    script = recording.script
    if options.seconds is None:
        script = script.fitted(options.ticks or script.ticks or _DEFAULT_TICKS)
    drive = read_folder(options.drive) if options.drive else drive_files()
    less_bytes = 1024 * (options.less_heap or 0)
    scenario = _scenario(options, recording.scenario)
    start = partial(emulate, options.firmware, scenario, script, options.seconds)
    run = start(
        shots=options.shot,
        drive=drive,
        less_heap_bytes=less_bytes,
        profile=options.profile,
        profile_from=options.from_s,
        echo=Echo(drive),
    )
    _save(options, run)
    summary = summarise(run, options.from_s)
    print(json.dumps(summary, indent=2) if options.json else "\n".join(summary_lines(summary)))
    if run.explanation:
        complain(run.explanation)
    if run.has_traceback and not options.drive:
        failure = GameFailed(run, drive)
        again = with_line_numbers(failure, partial(_run_with_lines, start, less_bytes))
        if again is not failure:
            complain(f"in a second run, with line numbers, {again}")
    return int(run.failed)


def _run_with_lines(start: Callable[..., Run], less_bytes: int) -> None:
    drive = drive_files(has_all_lines=True)
    less_bytes -= LINE_NUMBER_BYTES
    run = start(drive=drive, less_heap_bytes=less_bytes, stops_at_traceback=True)
    if run.failed:
        raise GameFailed(run, drive)


def _check(options: argparse.Namespace) -> None:
    shared.check_scenario_options(options)
    for path in filter(None, (options.screenshot, options.frames, options.nvm)):
        shared.check_output(path)
    if bool(options.shot) != bool(options.out):
        raise UserError("--shot and --out go together")
    if options.scale and not (options.screenshot or options.shot):
        raise UserError("--scale needs --screenshot or --shot")
    if options.seconds is not None and max([options.from_s or 0, *options.shot]) > options.seconds:
        raise UserError("--from and --shot must be within --seconds")
    if options.out:
        options.out.mkdir(parents=True, exist_ok=True)


def _scenario(options: argparse.Namespace, scenario: Scenario) -> Scenario:
    if options.nvm and (options.replay or scenario.save):
        raise UserError("a recording has its own save; leave out --nvm")
    if options.nvm and options.nvm.exists():
        if options.nvm.stat().st_size != NVM_BYTES:
            raise UserError(f"{options.nvm} is not a save of {NVM_BYTES} bytes")
        return replace(scenario, save=options.nvm.read_bytes())
    return scenario


def _save(options: argparse.Namespace, run: Run) -> None:
    def save_picture(picture: Image.Image, path: Path) -> None:
        enlarged(picture, options.scale or 1).save(path, "PNG")

    for time, picture in run.pictures.items():
        save_picture(picture, options.out / f"{time:.12g}.png")
    if options.screenshot:
        save_picture(run.last_picture, options.screenshot)
    if options.frames:
        options.frames.write_text("".join(f"{json.dumps(asdict(each))}\n" for each in run.frames))
    if options.nvm:
        # The file is replaced atomically, so that a full disk leaves the old save.
        draft = options.nvm.with_name(f".{options.nvm.name}.tmp")
        # The game notes at the end of nvm that it has a file, and the drive is not kept.
        rest = b"" if record_in(run.save).state == WHOLE else run.nvm[len(run.save) :]
        draft.write_bytes((run.save + rest).ljust(NVM_BYTES, ERASED))
        draft.replace(options.nvm)
