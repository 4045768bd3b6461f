"""What the Share dialog offers: each offer has a title, and a link or a file or both."""

from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from game.rules.level_file import LevelError, read_level_file
from sim.errors import UserError
from sim.frontend.playthrough import Playthrough
from sim.machine.recording import Recording
from sim.web.runtime import links
from sim.web.runtime.bundle import Bundle
from sim.web.runtime.drops import safe_name
from sim.web.runtime.files import slot_levels
from sim.web.runtime.playing import LastRun, drawing

Json = dict[str, Any]


def download(name: str, data: bytes) -> Json:
    return {"name": name, "base64": b64encode(data).decode()}


def offers(playthrough: Playthrough, run: LastRun, bundle: Bundle) -> Iterator[Json]:
    machine = playthrough.machine
    if drawn := drawing(machine):
        yield level_offer(drawn.text().encode(), "Your drawing")
    else:
        files = machine.drive.files
        on_drive = [bytes(files[path]) for path in files if path.startswith("/levels/")]
        if level := run.level_among([*slot_levels().values(), *on_drive, *bundle.built_in_levels]):
            yield level_offer(level, "This level")
    if run.arcade_seed is not None:
        yield {
            "kind": "arcade",
            "title": f"Arcade seed {run.arcade_seed:06}",
            "note": "Whoever opens it gets the same arenas, and can try to beat your score.",
            "link": links.arcade_link(run.arcade_seed),
        }
    if run.first_tick:
        yield _replay_offer(playthrough.recording, run)


def level_offer(data: bytes, untitled: str) -> Json:
    offer: Json = {"kind": "level", "title": untitled, "file": download("level.txt", data)}
    try:
        file = read_level_file(BytesIO(data))
        if name := file.keys.get("name"):
            offer |= {"title": name, "file": download(f"{safe_name(name)}.txt", data)}
        file.level()
    except LevelError as error:
        return offer | {"note": f"Not playable yet: {error.cause}."}
    return offer | {"note": "The whole level is in the link.", "link": links.level_link(data)}


def _replay_offer(whole: Recording, run: LastRun) -> Json:
    script = whole.script.fitted(min(whole.script.ticks, run.last_tick))
    recording = Recording(whole.scenario, script)
    seconds = (script.ticks - run.first_tick) // 60
    offer: Json = {
        "kind": "replay",
        "title": f"Replay of this run ({seconds // 60}:{seconds % 60:02})",
        "note": "It carries a copy of your save and levels, which the game needs to repeat it.",
        "file": download("ricochet-replay.txt", str(recording).encode()),
    }
    try:
        return offer | {"link": links.replay_link(recording, run.first_tick)}
    except UserError as error:
        return offer | {"note": str(error)}
