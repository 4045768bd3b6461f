"""What the Share dialog offers: each offer has a title, and a link or a file or both."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any

from game.physics.units import SECOND
from game.rules.level_file import LevelError, read_level_file
from sim.errors import printable
from sim.replay.replay import Replay
from sim.web.runtime import links, today
from sim.web.runtime.drops import safe_name
from sim.web.runtime.game import Game
from sim.web.runtime.playing import RunSoFar

Json = dict[str, Any]
_REPLAY_KINDS = (("replay", "Replay of"), ("whole-replay", "Whole replay, from"))


def download(name: str, data: bytes) -> Json:
    return {"name": name, "base64": b64encode(data).decode()}


def offers(game: Game, site: str) -> Iterator[Json]:
    """`site` is the page's address, without a link."""
    if level := game.playing.level(game.last_start):
        yield level_offer(level, "This level", site)
    if run := game.playing.run:
        yield from _run_offers(run, site)
    for replay, (kind, lead) in zip(game.replays(), _REPLAY_KINDS, strict=False):
        yield {"kind": kind, **_replay_offer(replay, lead, site)}


def own_try(game: Game) -> str:
    """Returns the link with which to play what a replay has shown, or else an empty one."""
    start = game.last_start
    if run := game.playing.run:
        return links.arcade_link(replace(run.link, score_to_beat=run.score))
    if level := game.playing.level(start):
        return links.level_link(level)
    return links.start_link(start.alone()) if start else ""


def level_offer(data: bytes, untitled: str, site: str) -> Json:
    offer: Json = {"kind": "level", "title": untitled, "file": download("level.txt", data)}
    try:
        file = read_level_file(BytesIO(data))
        if name := file.keys.get("name"):
            offer |= {"title": printable(name), "file": download(f"{safe_name(name)}.txt", data)}
        file.level()
    except LevelError as error:
        return offer | {"note": f"Not playable yet: {error.cause}."}
    return offer | _link_if_short(site, links.level_link(data), "The whole level is in the link.")


def _run_offers(run: RunSoFar, site: str) -> Iterator[Json]:
    link = f"{site}#{links.arcade_link(replace(run.link, score_to_beat=run.score))}"
    if day := today.day_of(run.link):
        build = Counter(run.upgrades).items()
        lines = [
            f"Ricochet, {day.day} {day:%B %Y}",
            f"{run.score:,} points, arena {run.arena}",
            ", ".join(name + f" x{level}" * (level > 1) for name, level in build) or "No upgrades",
            link,
        ]
        note = "A few lines to paste into a chat."
        yield {"kind": "today", "title": "Today's run", "note": note, "text": "\n".join(lines)}
    challenge = f", and {run.score:,} points to beat" if run.score else ""
    yield {
        "kind": "arcade",
        "title": f"Arcade seed {run.link.seed:06}",
        "note": f"Whoever opens it gets the same arenas{challenge}.",
        "link": link,
    }


def _replay_offer(replay: Replay, lead: str, site: str) -> Json:
    minutes, seconds = divmod(-(-replay.presses.ticks // SECOND), 60)
    return {
        "title": f"{lead} {printable(replay.parts[0].start.title)} ({minutes}:{seconds:02})",
        "file": download("ricochet-replay.txt", str(replay).encode()),
        **_link_if_short(site, links.replay_link(replay), "It holds this play, and nothing else."),
    }


def _link_if_short(site: str, link: str | None, note: str) -> Json:
    if link and len(address := f"{site}#{link}") <= links.CHAT_CHARACTERS:
        return {"note": note, "link": address}
    return {"note": "Too long for a link in a chat. Send the file, to be dropped on this page."}
