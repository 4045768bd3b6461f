"""Combines two saves that have each moved on from the same one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from game.modes.arcade.high_scores import HighScore, pack_scores, unpack_scores
from game.rules.level_file import LevelFile
from game.save import sections
from game.save.level_results import with_results
from game.save.options import load_options, pack_options
from game.save.progress import load_progress, pack_progress
from sim.machine.saves import unpack_slot

# Sections are keyed by tag, and an empty one is left out.
Sections = dict[int, bytes]


@dataclass
class Merged:
    sections: Sections = field(default_factory=dict)
    # These are the other save's drawings, by slot, that ours have replaced.
    displaced_drawings: dict[int, LevelFile] = field(default_factory=dict)
    # This is true if anything else in the other save had to give way, such as an arcade run.
    displaces_more: bool = False


def merge(base: Sections, ours: Sections, theirs: Sections) -> Merged:
    """Returns their save, with all that ours has changed since the base."""
    merged = Merged()
    for tag in ours.keys() | theirs.keys():
        was, our, their = (save.get(tag, b"") for save in (base, ours, theirs))
        if our == was or their == was:
            data = their if our == was else our
        elif tag in _COMBINERS:
            data = _COMBINERS[tag](was, our, their)
        else:
            # If one side erased what the other changed, the change is kept.
            data = our or their
            if their and their != data:
                _note_displaced(merged, tag, their)
        if data:
            merged.sections[tag] = data
    return merged


def _note_displaced(merged: Merged, tag: int, data: bytes) -> None:
    slot = tag - sections.SLOT
    if 0 <= slot < sections.SLOTS and (level := unpack_slot(data)):
        merged.displaced_drawings[slot] = level
    else:
        merged.displaces_more = True


def _options(*versions: bytes) -> bytes:
    values = zip(*(pack_options(load_options(data)) for data in versions), strict=True)
    return bytes(their if our == was else our for was, our, their in values)


def _records(*versions: bytes) -> bytes:
    was, our, both = (load_progress({sections.RECORDS: data}) for data in versions)
    both.furthest_mission = max(both.furthest_mission, our.furthest_mission)
    both.most_kills = max(both.most_kills, our.most_kills)
    for skill in range(len(both.duels_won)):
        both.duels_won[skill] += max(0, our.duels_won[skill] - was.duels_won[skill])
        both.duels_lost[skill] += max(0, our.duels_lost[skill] - was.duels_lost[skill])
    return pack_progress(both)[sections.RECORDS]


def _stars(_: bytes, *versions: bytes) -> bytes:
    our, their = (load_progress({sections.STARS: data}).stars for data in versions)
    return bytes(map(max, our, their))


def _medals(_: bytes, *versions: bytes) -> bytes:
    our, their = (load_progress({sections.MEDALS: data}).medals for data in versions)
    return bytes(one | other for one, other in zip(our, their, strict=True))


def _high_scores(*versions: bytes) -> bytes:
    was, our, their = (
        Counter((one.initials, one.score, one.arena, one.seed) for one in unpack_scores(data))
        for data in versions
    )
    # An entry that we no longer have got its initials, or was pushed out by better ones.
    table = [HighScore(*entry) for entry in (their - (was - our) + (our - was)).elements()]
    return pack_scores(sorted(table, key=lambda one: -one.score))


# Each combiner is given three versions of a section: the base's, ours and theirs.
_COMBINERS: dict[int, Callable[[bytes, bytes, bytes], bytes]] = {
    sections.OPTIONS: _options,
    sections.RECORDS: _records,
    sections.STARS: _stars,
    sections.MEDALS: _medals,
    sections.HIGH_SCORES: _high_scores,
    sections.LEVEL_RESULTS: lambda _, ours, theirs: with_results(theirs, ours),
}
