"""Art, sound and level files on their way into the pack."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim.errors import UserError
from sim.machine import Crash
from sim.packing.assets import CUES_FILE, is_asset, pack_assets
from sim.packing.drive import read_sources
from sim.packing.layout import CHECKSUMS_FILE, PACK_FILE, checksums_of

ASSETS = {
    path: data for path, data in read_sources().items() if is_asset(path) or path == CUES_FILE
}
ART, DOTS = "game/assets/art/a.txt", "game/assets/art/dots.txt"
THEME, TANK = "game/assets/art/themes/a.txt", "game/assets/art/tanks/a.txt"
EFFECTS, JINGLE = "game/assets/sounds/effects.txt", "game/assets/sounds/a.txt"
TUNE, PIECES = "game/assets/sounds/music/yard.txt", "game/assets/arenas/yard.txt"
TUNE_HEAD = "ticks 6\nrows 4\nvoice saw 2 legato\n"
WING = "wings A\n" + "PP\n" * 2 + "..\n" * 12
LEVEL = "game/levels/campaign/01.txt"
HEAD = "size 4 1\ncolours 000000 ffffff\n"
FIELD = "\n".join(["." * 20, ".P" + "." * 18, *["." * 20] * 12])
FAULTS = [
    (ART, "", "1: expected a line that starts with 'size'"),
    (ART, "# A note\n\nsize 4", "3: 'size' takes 2 numbers"),
    (ART, "size 4 -1", "1: size must be 1 to 512, not '-1'"),
    (ART, "size 300 1\ncolours 000000\n" + "." * 300, "1: a picture over 255 pixels needs"),
    (ART, "size 4 1\ncell 3 1", "2: the size must be a whole number of images"),
    (ART, "size 4 1\n....", "2: expected a line that starts with 'colours'"),
    (ART, "size 4 1\ncolours #000000", "2: a picture has 1 to 16 colours, each RRGGBB with no #"),
    (ART, "size 4 1\ncolours" + " 000000" * 17, "2: a picture has 1 to 16 colours"),
    (ART, "size 4 1\ncolours 000000 red", "2: 'red' is not a colour"),
    (ART, "size 4 1\ncolours 000000 ff00ff", "2: the display takes ff00ff for transparent"),
    (ART, HEAD + "\n.1.", "4: row is 3 wide, not 4"),
    (ART, HEAD + ".12.", "3: '2' is not one of this picture's 2 colours"),
    (ART, HEAD + ".1\x1b.", "3: '\\x1b' is not one of"),
    (ART, HEAD + "....\n....", "4: 2 rows, not 1"),
    (ART, (HEAD + "....").encode("utf-16"), "1: not plain text; save it as UTF-8"),
    (DOTS, f"size 4 1\ncolours{' 000000' * 5}\n1234", "3: each image of this sheet must be at"),
    (THEME, HEAD + "....", "3: each image of this sheet must be 8 x 8"),
    (TANK, "size 33 1\ncolours 000000\n" + "." * 33, "3: each image of this sheet must be at most"),
    (EFFECTS, "a saw 60:1\nb sine 60:1", "2: a sound is a name, one of square, saw"),
    (EFFECTS, "a saw", "1: a sound is a name"),
    (EFFECTS, "a" * 300 + " saw 60:1", "1: a sound's name has at most 32 letters"),
    (EFFECTS, "a saw 60:1\na noise 60:1", "2: 'a' began as saw, and a sound has one wave"),
    (EFFECTS, "a saw 60", "1: '60' is not a step"),
    (EFFECTS, "a saw 101:1", "1: a pitch must be 24 to 100, not '101'"),
    (EFFECTS, "a saw 60:0", "1: a step's ticks must be 1 to 60"),
    (EFFECTS, "a saw 60:1:10", "1: a volume must be 1 to 9"),
    (EFFECTS, ("a saw" + " 60:1" * 50 + "\n") * 2, "2: 'a' has over 96 steps"),
    (JINGLE, "lead saw 60:1", "1: a jingle has two voices"),
    (JINGLE, "lead saw 60:4\nbass saw 40:3", "2: the lead lasts 4 ticks and the bass 3"),
    (TUNE, "ticks 2", "1: a row lasts at least 3 ticks"),
    (TUNE, "ticks 20\nrows 16", "2: rows must be 1 to 12"),
    (TUNE, TUNE_HEAD + "voice saw 2", "4: 'voice' takes one of square"),
    (TUNE, TUNE_HEAD + "a C#4:3 # Short", "4: this pattern lasts 3 rows, not 4"),
    (TUNE, TUNE_HEAD + "a H4:4", "4: 'h4:4' is not a note"),
    (TUNE, TUNE_HEAD + "a C4:5", "4: a note's rows are one of 1, 2, 3, 4, 6"),
    (TUNE, TUNE_HEAD + "a C2:2 G4:2", "4: a pattern spans at most 30 semitones"),
    (TUNE, TUNE_HEAD + "a C4:4\na D4:4", "5: 'a' must be a new name"),
    (TUNE, TUNE_HEAD + "a C4:4", "4: a tune needs a 'play' line"),
    (TUNE, TUNE_HEAD + "a C4:4\nplay a", "5: 'a' is not a bar"),
    (TUNE, TUNE_HEAD + "a C4:4\nplay a/b", "5: there is no pattern 'b'"),
    (TUNE, TUNE_HEAD + "a C4:4\nplay a/a-40", "5: 'a/a-40' goes outside the range"),
    (TUNE, TUNE_HEAD + "a C4:4\nplay" + " a/a" * 300, "5: the tune takes over 256 bytes"),
    (PIECES, "wings Battlements", "1: a name is up to 8 letters"),
    (PIECES, "wings A B\n..", "2: expected 14 rows, each of 2 pieces"),
    (PIECES, "wings A\n..\n###", "3: in A, this row is 3 tiles wide"),
    (PIECES, "wings A\n.?", "2: in A, '?' is not a mark"),
    (PIECES, WING.replace("PP", "P.", 1), "15: in A, the P in row 1 is not two tiles by two"),
    (PIECES, WING.replace("P", "E"), "15: in A, a wing has one spot for the player"),
    (PIECES, WING + "centres B\n" + "#.\n" * 14, "30: in B, the terrain must be the same when"),
    (PIECES, WING + "centres B\n" + "##\n" * 14, "30: two wings and a centre are 6 tiles wide"),
    (LEVEL, "name: A\n" + FIELD.replace("P", "?"), "3: stray character '?' in column 2"),
    (LEVEL, "name: A\nmedal time: soon\n" + FIELD, "2: medal time is in seconds"),
]
WAYS_TO_SAVE = {
    "Windows": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "old Mac": lambda data: data.replace(b"\n", b"\r"),
    "trailing blanks": lambda data: data.replace(b"\n", b" \t\n") + b"\n\n",
    "no last line end": bytes.rstrip,
    "tabs": lambda data: data.replace(b" ", b"\t"),
    "indented": lambda data: data.replace(b"\n", b"\n  "),
    "Latin-1 comment": lambda data: b"# caf\xe9\n" + data,
    "line separator in a comment": lambda data: "# one\u2028two\n".encode() + data,
}


@pytest.mark.parametrize(("path", "text", "message"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_is_given_with_its_file_line_and_cause(path, text, message):
    with pytest.raises(UserError, match="^" + re.escape(f"{path}:{message}")):
        pack_assets({path: text if isinstance(text, bytes) else text.encode()})


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_art_and_sound_read_the_same_however_they_were_saved(way):
    files = {path: data for path, data in ASSETS.items() if path.startswith("game/assets/")}
    saved = files | {path: WAYS_TO_SAVE[way](files[path]) for path in filter(is_asset, files)}
    assert pack_assets(saved) == pack_assets(files)


def test_letter_case_and_a_zero_for_a_dot_make_no_difference():
    usual = {ART: b"size 2 1\ncell 1 1\ncolours 000000 abcdef\n.1", EFFECTS: b"a saw 60:1:6"}
    other = {ART: b"Size 2 1\nCELL 1 1\nColours 000000 ABCDEF\n01", EFFECTS: b"a Saw 60:1"}
    usual[CUES_FILE] = other[CUES_FILE] = b"A = 0"
    assert pack_assets(other) == pack_assets(usual) != pack_assets({ART: usual[ART]})


@pytest.mark.parametrize(
    ("cues", "message"),
    [("A = 0\nB = 1", "effects.txt: there is no b, which"), ("A = 1", "cues.py: A must be 0")],
)
def test_a_sound_that_is_missing_or_misnumbered_is_refused(cues, message):
    with pytest.raises(UserError, match=message):
        pack_assets({EFFECTS: b"a saw 60:1", CUES_FILE: cues.encode()})


@given(
    st.sampled_from(
        [DOTS, EFFECTS, TUNE, PIECES, "game/assets/art/tanks/red.txt", "game/assets/sounds/win.txt"]
    ),
    st.integers(0, 2000),
    st.integers(0, 9),
    st.binary(max_size=4) | st.text("0129af.:# \n", max_size=4).map(str.encode),
)
def test_any_slip_is_packed_or_refused_with_its_place(path, at, lost, typed):
    data = ASSETS[path]
    at %= len(data)
    try:
        assert pack_assets({path: data[:at] + typed + data[at + lost :]})
    except UserError as error:
        assert re.fullmatch(re.escape(path) + r":\d+: .+", str(error))
        assert str(error).isprintable()


@pytest.mark.parametrize("damage", ["empty", "cut short", "a picture short"])
def test_the_game_says_to_flash_again_if_its_pack_is_damaged(handheld, damage):
    pack = pack_assets({path: data for path, data in ASSETS.items() if "title" not in path})
    kept = {"empty": 0, "cut short": 7000, "a picture short": len(pack)}[damage]
    # With checksums that match, the damage gets past the check at the start.
    files = {PACK_FILE: pack[:kept]}
    with pytest.raises(Crash, match="Flash the game again"):
        handheld(files=files | {CHECKSUMS_FILE: checksums_of(files)}).run(2)
