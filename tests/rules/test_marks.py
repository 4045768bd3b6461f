"""The table of marks."""

from game.physics.tiles import SPECIAL
from game.rules.marks import ENEMY, LETTERS, MARKS, SENTRY, TERRAIN, mark_of_tile
from game.rules.tank_specs import LEVEL_SPECS
from sim.packing.art import read_art
from sim.packing.asset_text import AssetText
from sim.paths import BOARD_ROOT
from tests.view.pixels import colour_of


def test_the_marks_in_old_saves_keep_their_numbers():
    assert LETTERS.startswith(".o%#P123456789^>v<+x")


def test_each_mark_has_a_letter_of_its_own_in_either_case():
    assert len(set(LETTERS.lower())) == len(MARKS)
    assert ":" not in LETTERS


def test_each_tile_leads_back_to_its_mark():
    for number, mark in enumerate(MARKS):
        assert mark.role != TERRAIN or mark_of_tile(mark.tile) == number


def test_a_mark_that_is_flipped_twice_is_itself_again():
    for mark in MARKS:
        for axis, letter in enumerate(mark.flips):
            assert MARKS[LETTERS.index(letter)].flips[axis] == mark.letter


def test_each_special_tile_has_one_picture():
    path = BOARD_ROOT / "game/assets/art/tiles.txt"
    images = read_art(AssetText(path.name, path.read_bytes())).images
    looks = sorted(mark.tile // SPECIAL for mark in MARKS if mark.tile >= SPECIAL)
    assert looks == list(range(1, len(images)))


def test_a_map_shows_each_tank_and_sentry_in_the_main_colour_of_its_picture():
    for mark in MARKS:
        if mark.role in (ENEMY, SENTRY):
            sheet = "sentry" if mark.role == SENTRY else "tanks/" + LEVEL_SPECS[mark.variant].name
            assert tuple(mark.colour.to_bytes(3, "big")) == colour_of(sheet, 2)
