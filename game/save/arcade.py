"""The arcade's part of the save: the runs under way, the high scores and the career."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.career import Career
from game.modes.arcade.high_scores import HighScore, pack_scores, row_for, unpack_scores
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.run import WINNING_ARENA, last_played
from game.modes.arcade.run_record import pack_run, unpack_run
from game.save import sections

if TYPE_CHECKING:
    from game.modes.arcade.run import Run

MAX_RUNS = len(sections.RUN_TAGS)
_FIRST_INITIALS = b"AAA"


class ArcadeSave:
    def __init__(self, saved: dict[int, bytes]) -> None:
        runs = [unpack_run(saved.get(tag, b"")) for tag in sections.RUN_TAGS]
        # No two runs have one seed. The latest to be played comes first.
        self.runs = [run for run in runs if run]
        self.scores = unpack_scores(saved.get(sections.HIGH_SCORES, b""))
        self.career = Career(saved.get(sections.CAREER, b""))
        if sections.CAREER not in saved:
            self._recall_career()
        for run in self.runs:
            run.has_aiming_line = run.has_aiming_line or self.needs_aiming_line()
        self.has_drawn = any(saved.get(tag) for tag in sections.SLOT_TAGS)
        self._as_loaded = self._pack()

    def needs_aiming_line(self) -> bool:
        """The line stays until the first boss has been beaten, and to the end of that run."""
        return bool(self.career.arenas_won < ARENAS_PER_BOSS)

    def run_of(self, seed: int) -> Run | None:
        for run in self.runs:
            if run.seed == seed:
                return run
        return None

    def keep(self, run: Run) -> None:
        """A run that has won nothing is not worth a write, nor the room."""
        if run.arena > 1:
            self._drop(run)
            self.runs.insert(0, run)

    def end(self, run: Run) -> int | None:
        """Drops the run and enters its score. Returns its row of the high scores, if any."""
        self._drop(run)
        row = row_for(self.scores, run.score)
        if row is not None:
            initials = self.scores[0].initials if self.scores else _FIRST_INITIALS
            entry = HighScore(initials, run.score, last_played(run), run.seed, run.tank, run.rank)
            self.scores.insert(row, entry)
        return row

    def changes(self) -> dict[int, bytes]:
        """Returns the sections to write, which are none if nothing has changed."""
        packed = self._pack()
        return packed if packed != self._as_loaded else {}

    def _drop(self, run: Run) -> None:
        self.runs = [other for other in self.runs if other.seed != run.seed]

    def _pack(self) -> dict[int, bytes]:
        packed = {sections.HIGH_SCORES: pack_scores(self.scores)}
        packed[sections.CAREER] = self.career.pack()
        for index, tag in enumerate(sections.RUN_TAGS):
            packed[tag] = pack_run(self.runs[index]) if index < len(self.runs) else b""
        return packed

    def _recall_career(self) -> None:
        """Up to 2.2.0 a save had no career, so this takes what its scores and its run show."""
        for entry in self.scores:
            # A run that ended in the last boss's arena may have won it, and is taken to have.
            arenas_won = entry.arena if entry.arena == WINNING_ARENA else entry.arena - 1
            self.career.note_run(arenas_won, entry.score)
        for run in self.runs:
            self.career.note_run(run.arena - 1, run.score)
