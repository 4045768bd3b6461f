"""What the page's script calls: the game, and a request for each thing that its dialogs do."""

import json
from base64 import b64decode
from pathlib import Path

from sim.errors import UserError, printable
from sim.frontend.save_folder import change_save, replace_save
from sim.frontend.synthesis import SAMPLE_RATE
from sim.web.runtime import drops, files, links, saves, sharing, today
from sim.web.runtime.bundle import Bundle
from sim.web.runtime.controls import key_of
from sim.web.runtime.game import Game
from sim.web.runtime.keeping import Kept, keep_levels
from sim.web.runtime.level_rows import level_rows
from sim.web.runtime.links import LevelLink, ReplayLink
from sim.web.runtime.sharing import Json, download
from sim.web.runtime.storage import Shelf, Storage


class Page:
    sample_rate = SAMPLE_RATE
    max_dropped_files = drops.MAX_DROPPED_FILES
    max_dropped_bytes = drops.MAX_BYTES

    def __init__(self, bundle_path: str, shelf: Shelf) -> None:
        self._storage = Storage(shelf)
        self._removed: list[files.Removed] = []
        self.game = Game(Bundle(Path(bundle_path)), self._storage)

    def ask(self, request: str, arguments: str) -> str:
        """Calls the method of that name. The arguments and the answer are JSON."""
        try:
            if self._storage.is_superseded:
                raise UserError("Another tab has your save. Take it back first.")
            return json.dumps({"answer": getattr(self, request)(*json.loads(arguments))})
        except (UserError, OSError) as error:
            return json.dumps({"error": printable(error)})
        finally:
            self._storage.keep()

    def open(self, link: str) -> Json:
        """Starts as the end of a link says. A bad link leaves the game as it was."""
        self.game.start(links.parse_link(link) if link else None, address=link)
        return self._mode()

    def restart(self) -> Json:
        self.game.start(self.game.link, address=self.game.bar.mode["link"])
        return self.game.bar.mode

    def own_try(self) -> str:
        return sharing.own_try(self.game)

    def todays_link(self) -> str:
        return links.arcade_link(today.run_of_day(today.today()))

    def offers(self, site: str) -> list[Json]:
        return list(sharing.offers(self.game, site))

    def drop(self, dropped: dict[str, str]) -> Json:
        """Adds the levels among these files, which are in base64, and plays the first."""
        drop = drops.read_drop({path: b64decode(text) for path, text in dropped.items()})
        self.game.save_now()
        kept = keep_levels(drop.packs, self.game.bundle.packs)
        restarts = kept.first_playable or kept.new or drop.replay
        if restarts:
            self.game.start(drop.replay, kept.first_playable)
        return {
            "news": self._news(kept),
            "mode": self._mode() if restarts else None,
            "problems": list(map(printable, drop.problems)),
        }

    def keep_linked_level(self) -> str:
        """Returns what to tell the visitor."""
        drop, link = drops.Drop(), self.game.link
        if isinstance(link, LevelLink):
            drop.add_level("", f"{drops.safe_name(link.name)}.txt", link.data)
        kept = keep_levels(drop.packs, self.game.bundle.packs)
        self.game.bar.kept_path = kept.first_playable
        return self._news(kept)

    def listing(self, site: str) -> list[Json]:
        """The visitor's packs and levels, with those whose removal can be undone."""
        self.game.save_now()
        return list(level_rows(self._removed, site))

    def levels_zip(self, pack: str) -> Json:
        """Of one pack, or else of all that the visitor has, laid out as on a handheld."""
        if pack:
            return download(f"{pack}.zip", files.zip_of(files.levels_named(pack)))
        return download(f"{drops.ALL_LEVELS}.zip", files.zip_of(files.own_levels(), "levels/"))

    def play(self, name: str) -> Json:
        """Plays the level file of this name, or the first level of this pack."""
        self.game.start(None, "/levels/" + min(files.levels_named(name)))
        return self._mode()

    def remove(self, name: str) -> Json:
        levels = files.levels_named(name)
        self.game.stop()
        self._removed.append(files.remove(name, levels))
        return self.open("")

    def put_back(self, removal: int) -> Json:
        """`removal` is the number that the listing gave."""
        self.game.stop()
        files.put_back(self._removed.pop(removal))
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

    def take_runs(self, name: str) -> Json:
        """Adds the runs of an earlier save to the one in use."""
        # A refusal must come while the game is still on, and stopping may change a run.
        saves.adding_runs_of(name)
        self.game.stop()
        change_save(saves.adding_runs_of(name))
        return self.open("")

    def give_up_save(self) -> str:
        """Saves and stops for good. Returns, as JSON, the save's file if it could not be stored."""
        self.game.stop()
        current = None if self._storage.has_save else saves.listing()["current"]
        self._storage.is_superseded = True
        return json.dumps(current and current["file"])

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

    def _news(self, kept: Kept) -> str:
        self._storage.keep()
        return kept.news(self._storage.unstored)

    def _mode(self) -> Json:
        """What the bar says of the game that has just been started, and any warning."""
        link = self.game.link
        warning = isinstance(link, ReplayLink) and link.recording.warning
        return self.game.bar.mode | {"warning": warning and f"Note that {warning}."}
