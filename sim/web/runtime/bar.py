"""The bar by the screen, and the address. Both name what a link has led to, while it lasts."""

from dataclasses import replace
from typing import Any

from sim.errors import printable
from sim.frontend.pausing import is_play
from sim.replay.replay import Replay
from sim.web.runtime import links, today
from sim.web.runtime.links import ArcadeLink, LevelLink, Link, ReplayLink, StartLink
from sim.web.runtime.playing import RunSoFar

# No dropped file gets a name with a capital letter, so this one hides none of the visitor's.
LINKED_LEVEL = "/levels/Shared level!.txt"
# Whoever comes to one of these has gone on from the link to their own game.
_OWN_SCREENS = ("mainmenu", "arcademenu", "editor")


class Bar:
    def __init__(self, link: Link | None, address: str) -> None:
        """`address` is the link as the visitor gave it."""
        self.link = link
        # Once a linked level is kept, this is its path on the drive.
        self.kept_path = ""
        self._opened = link
        self._opened_address = address
        # This says how the visitor's score stands to the one to beat.
        self._standing = ""

    @property
    def mode(self) -> dict[str, Any]:
        link = self.link
        address = self._opened_address if link == self._opened else ""
        if isinstance(link, ArcadeLink) and link != self._opened:
            address = links.arcade_link(link)
        can_keep = isinstance(link, LevelLink) and not self.kept_path
        return {"text": self._text, "link": address, "canKeep": can_keep}

    def watch(self, screen: Any, run: RunSoFar | None) -> list[str]:
        """Call it after each tick, with the last run. Returns what to tell the visitor."""
        if isinstance(self.link, ReplayLink):
            return []
        if run and screen.run:
            self.link = self._link_to(run.link)
            return self._compare(run)
        if screen.name in _OWN_SCREENS or (is_play(screen) and not self._leads_to(screen)):
            self.link = None
        return []

    def _link_to(self, run: ArcadeLink) -> ArcadeLink | None:
        """A friend's run or Today's is named even if it is continued from the menu."""
        opened = self._opened
        if isinstance(opened, ArcadeLink) and replace(opened, score_to_beat=0) == run:
            return opened
        return run if self.link or today.day_of(run) else None

    def _leads_to(self, play: Any) -> bool:
        if isinstance(self.link, LevelLink):
            return LINKED_LEVEL in play.after[1]
        return isinstance(self.link, StartLink)

    def _compare(self, run: RunSoFar) -> list[str]:
        wanted = self.link.score_to_beat if isinstance(self.link, ArcadeLink) else 0
        if not wanted:
            standing = note = ""
        elif run.score > wanted:
            standing, note = f"You beat {wanted:,}!", f"You have beaten {wanted:,} points!"
        elif run.is_over:
            standing = f"{wanted:,} stands"
            note = f"You scored {run.score:,}, so {wanted:,} is not beaten yet."
        else:
            standing, note = f"To beat: {wanted:,}", f"The score to beat is {wanted:,}."
        is_news, self._standing = standing != self._standing, standing
        return [note] if is_news and note else []

    @property
    def _text(self) -> str:
        match self.link:
            case LevelLink(name=name):
                return f"Shared level: {printable(name) or 'no name'}"
            case ArcadeLink(seed) as run:
                what = "Today's run" if today.day_of(run) == today.today() else "Arcade run"
                return " · ".join(filter(None, (self._standing, f"{what}, seed {seed:06}")))
            case ReplayLink(Replay() as replay):
                return f"Replay from {printable(replay.parts[0].start.title)}"
            case ReplayLink():
                return "Replay"
            case StartLink(start):
                return f"Your turn, from {printable(start.title)}"
        return ""
