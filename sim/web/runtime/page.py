"""What the page's script calls: the game, and a request for each thing that its dialogs do."""

import json
from base64 import b64decode
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from sim.errors import UserError, printable
from sim.frontend.level_folder import level_files
from sim.frontend.save_folder import replace_save
from sim.frontend.synthesis import SAMPLE_RATE
from sim.web.runtime import drops, files, links, saves, sharing
from sim.web.runtime.bundle import Bundle
from sim.web.runtime.controls import key_of
from sim.web.runtime.game import Game
from sim.web.runtime.links import ArcadeLink, LevelLink, ReplayLink
from sim.web.runtime.sharing import Json, download
from sim.web.runtime.storage import Shelf, Storage


class Page:
    sample_rate = SAMPLE_RATE
    max_dropped_files = drops.MAX_DROPPED_FILES
    max_dropped_bytes = drops.MAX_BYTES

    def __init__(self, bundle_path: str, shelf: Shelf) -> None:
        self._storage = Storage(shelf)
        self.game = Game(Bundle(Path(bundle_path)), self._storage)

    def ask(self, request: str, arguments: str) -> str:
        """Calls the method of that name. The arguments and the answer are JSON."""
        try:
            return json.dumps({"answer": getattr(self, request)(*json.loads(arguments))})
        except (UserError, OSError) as error:
            return json.dumps({"error": printable(error)})
        finally:
            self._storage.keep()

    def open(self, link: str) -> Json:
        """Starts as the end of a link says. A bad link leaves the game as it was."""
        self.game.start(links.parse_link(link) if link else None)
        return self._mode()

    def restart(self) -> Json:
        self.game.start(self.game.link)
        return self._mode()

    def own_try(self) -> str:
        """The link with which to play what a replay has shown, or else an empty one."""
        return next((one["link"] for one in self.offers() if _is_playable(one)), "")

    def todays_link(self) -> str:
        return links.arcade_link(_todays_seed())

    def offers(self) -> list[Json]:
        game = self.game
        return list(sharing.offers(game.playthrough, game.last_run, game.bundle))

    def drop(self, dropped: dict[str, str]) -> Json:
        """Adds the levels among these files, which are in base64, and plays the first."""
        drop = drops.read_drop({path: b64decode(text) for path, text in dropped.items()})
        paths = self._keep_levels(drop.packs)
        if paths or drop.replay:
            self.game.start(drop.replay, paths[0] if paths else "")
        return {
            "added": len(paths),
            "mode": self._mode() if paths or drop.replay else None,
            "problems": list(map(printable, drop.problems)),
        }

    def keep_linked_level(self) -> None:
        if isinstance(link := self.game.link, LevelLink):
            drop = drops.Drop()
            drop.add_level("", f"{drops.safe_name(link.name)}.txt", link.data)
            self._keep_levels(drop.packs)

    def listing(self) -> Json:
        """The visitor's levels and packs."""
        self.game.save_now()
        levels = files.own_levels()
        filed = {path.removeprefix("/levels/") for path in level_files()}
        packs = Counter(path.partition("/")[0] for path in levels if "/" in path)
        return {
            "packs": [{"name": name, "count": count} for name, count in packs.items()],
            "levels": [
                sharing.level_offer(data, name) | {"name": name, "isFile": name in filed}
                for name, data in levels.items()
                if "/" not in name
            ],
        }

    def levels_zip(self, pack: str) -> Json:
        return download(f"{pack or 'ricochet-levels'}.zip", files.levels_zip(pack))

    def play(self, name: str) -> Json:
        """Plays the level file of this name, or the first level of this pack."""
        paths = [path for path in level_files() if path.split("/")[2] == name]
        self.game.start(None, min(paths))
        return self._mode()

    def remove(self, name: str) -> Json:
        self.game.stop()
        files.remove_levels(name)
        return self.open("")

    def list_saves(self) -> Json:
        self.game.save_now()
        return saves.listing() | {"trouble": self._storage.trouble}

    def load_save(self, name: str, text: str) -> Json:
        """The save that was there, if any, joins the earlier ones."""
        save = saves.checked_save(name, b64decode(text))
        self.game.stop()
        had_other = replace_save(save)
        return {"mode": self.open(""), "hadOther": had_other}

    def remove_save(self, name: str) -> None:
        saves.remove_earlier(name)

    def at_stake(self) -> Json | None:
        """The question to ask before the game is started afresh, if that would end anything."""
        return self.game.at_stake()

    def keys(self) -> Json:
        return self.game.controls.describe_keys()

    def name_keys(self, letters: dict[str, str]) -> None:
        """Takes the letter on each key of this keyboard, by the key's position."""
        caps = {key_of(code): letter.upper() for code, letter in letters.items()}
        self.game.controls.seating.keys.caps = caps

    def change_key(self, side: int, button: str, code: str) -> bool:
        return self.game.controls.seating.keys.change(side, button, key_of(code))

    def reset_keys(self) -> bool:
        self.game.controls.seating.keys.reset()
        return True

    def _keep_levels(self, packs: dict[str, dict[str, bytes]]) -> list[str]:
        return drops.keep_levels(packs, self.game.bundle.packs) if packs else []

    def _mode(self) -> Json:
        """What the bar above the screen says."""
        match self.game.link:
            case LevelLink(name=name):
                return {"kind": "level", "text": f"Shared level: {printable(name) or 'no name'}"}
            case ArcadeLink(seed):
                what = "Today's run" if seed == _todays_seed() else "Arcade run"
                return {"kind": "arcade", "text": f"{what}, seed {seed:06}"}
            case ReplayLink(recording):
                warning = recording.warning and f"Note that {recording.warning}."
                return {"kind": "replay", "text": "Replay", "warning": warning}
        return {"kind": "own", "text": ""}


def _todays_seed() -> int:
    """The day is that of UTC, so it is the same everywhere."""
    return links.seed_of_day(datetime.now(UTC).date())


def _is_playable(offer: Json) -> bool:
    return offer["kind"] != "replay" and "link" in offer
