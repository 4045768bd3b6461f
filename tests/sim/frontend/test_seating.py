import pytest

from sim.firmware.boards import BITS, BOARDS
from sim.firmware.pins import Wiring
from sim.frontend.key_sets import CHANGEABLE, KeySets
from sim.frontend.legends import player_legends, solo_legend
from sim.frontend.seating import Seating
from sim.machine.script import spell_buttons

RELEASED_KEYS = {
    "UP": "UP W",
    "DOWN": "DOWN S",
    "LEFT": "LEFT A",
    "RIGHT": "RIGHT D",
    "A": "X L SPACE",
    "B": "Z K",
    "START": "RETURN KP_ENTER",
    "SELECT": "BACKSPACE Q",
}


@pytest.fixture
def wiring():
    return Wiring(BOARDS["pybadge"])


def tick(seating, wiring):
    buttons = seating.take() | seating.plug(wiring)
    wiring.hold(buttons)
    return spell_buttons(buttons)


def share(seating, wiring, is_shared=True):
    """The game opens or closes the bus."""
    tick(seating, wiring)
    wiring.pins["SCL"].claimed = is_shared
    tick(seating, wiring)


def words(legend):
    return " ".join(" ".join([*entry.caps, entry.words]) for entry in legend)


@pytest.mark.parametrize(("button", "keys"), RELEASED_KEYS.items())
def test_alone_every_key_and_gamepad_works_the_handheld(wiring, button, keys):
    seating = Seating(has_keyboard=True)
    seating.add_gamepad("pad")
    assert tick(seating, wiring) == "P2.PLUG+P3.PLUG"
    for key in keys.split():
        seating.hold_key(key, True)
        seating.hold_key(key, False)
        assert [tick(seating, wiring) for _ in range(2)] == [button, "-"]
    seating.hold("pad", 0, BITS[button])
    assert tick(seating, wiring) == button


def test_a_shared_game_has_a_seat_for_each_half_of_the_keyboard_and_each_gamepad(wiring):
    seating = Seating(has_keyboard=True)
    for pad in "ab":
        seating.add_gamepad(pad)
    share(seating, wiring)
    for key in ("W", "V", "LEFT", "L"):
        seating.hold_key(key, True)
    seating.hold("a", 0, BITS["B"])
    seating.hold("b", 0, BITS["START"])
    assert tick(seating, wiring) == "UP+A+P2.LEFT+P2.A+P3.B+P4.START"
    assert list(map(words, player_legends(seating))) == [
        "Blue WASD drive V fire (A) B mine (B)",
        "Red Arrows drive L fire (A) K mine (B)",
        "Gold gamepad",
        "Violet gamepad",
        "Enter pause",
    ]


def test_a_button_held_as_sharing_begins_or_ends_is_no_new_press(wiring):
    seating = Seating(has_keyboard=True)
    seating.add_gamepad("pad")
    seating.hold("pad", 0, BITS["A"])
    share(seating, wiring)
    seating.hold("pad", 0, BITS["A"] | BITS["UP"])
    assert tick(seating, wiring) == "A+P3.UP"
    share(seating, wiring, False)
    seating.hold("pad", 0, BITS["UP"])
    assert tick(seating, wiring) == "P3.UP"


@pytest.mark.parametrize(
    ("has_keyboard", "pads", "seats"),
    [(True, None, [2, 3, 1, 0]), (False, None, [1, 2, 3, 0]), (True, 1, [1, 0, 1, 0])],
)
def test_gamepads_take_empty_seats_first(has_keyboard, pads, seats):
    seating = Seating(has_keyboard, pads)
    for number in range(4):
        seating.add_gamepad(number)
    assert list(seating.gamepads.values()) == seats


def test_a_gamepad_comes_back_to_its_seat(wiring):
    seating = Seating(has_keyboard=True)
    for pad in "ab":
        seating.add_gamepad(pad)
    share(seating, wiring)
    seating.hold("a", 0, BITS["UP"])
    seating.remove_gamepad("a")
    assert [tick(seating, wiring) for _ in range(2)][-1] == "-"
    assert sorted(wiring.socket) == [0, 2]
    seating.add_gamepad("a again")
    assert tick(seating, wiring) == "P3.PLUG"


def test_a_phone_has_no_pad_until_a_key_is_pressed(wiring):
    seating = Seating(has_keyboard=False)
    share(seating, wiring)
    assert not (wiring.socket or seating.is_shared)
    seating.hold_key("X", True)
    assert tick(seating, wiring) == "A+P2.PLUG"


def test_changed_keys_are_kept_and_leave_no_button_without_one():
    keys = KeySets()
    for button, key in zip(("UP", "LEFT", "DOWN", "RIGHT", "A"), "ESDFX", strict=True):
        assert keys.change(0, button, key)
    assert keys.change(1, "B", "X")
    kept = KeySets()
    assert set(kept.bindings.values()) >= set(CHANGEABLE)
    assert words(solo_legend(kept)[:3]) == "Arrows ESDF move Space K L A, fire X Z B B, mine"
    kept.reset()
    assert not (kept.are_changed or KeySets().are_changed)


@pytest.mark.parametrize(
    "key", ["RETURN", "ESCAPE", "P", "F5", "LCTRL", "METALEFT", "CAPSLOCK", ""]
)
def test_a_key_with_another_use_is_refused(key):
    keys = KeySets()
    assert not (keys.change(0, "A", key) or keys.are_changed)


def test_a_damaged_file_of_keys_loses_only_its_bad_lines(data_folder):
    usual = KeySets().bindings
    (data_folder / "keys.txt").write_bytes(b"\xff\0\r\n1 a m\r\n2 A N\n0 B RETURN\n0 START J\n0 UP")
    assert KeySets().bindings.items() ^ usual.items() == {("L", (1, "A")), ("M", (1, "A"))}
