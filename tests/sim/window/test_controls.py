from types import SimpleNamespace

import pygame
import pytest

from sim.frontend.seating import Seating
from sim.machine.script import spell_buttons
from sim.window.controls import Controls


@pytest.fixture
def notices():
    return []


@pytest.fixture
def controls(unseen_display, notices):
    seating = Seating(has_keyboard=True)
    controls = Controls(seating, lambda position: 0, notices.append)
    return SimpleNamespace(handle=controls.handle, take=seating.take)


@pytest.fixture
def unknown_pad(controls, monkeypatch):
    """Plugs in a pad that SDL has no mapping for, and gives its number."""
    pad = SimpleNamespace(get_instance_id=lambda: 7, get_name=lambda: "Odd Pad")
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: pad)
    send(controls, pygame.JOYDEVICEADDED, device_index=99)
    return 7


def send(controls, kind, **details):
    controls.handle(pygame.Event(kind, details))


def ticks(controls, count):
    return [spell_buttons(controls.take()) for _ in range(count)]


def test_taps_within_one_frame_each_last_a_tick(controls):
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        send(controls, kind, scancode=pygame.KSCAN_X)
    assert ticks(controls, 5) == ["A", "-", "A", "-", "-"]


def test_two_keys_for_one_button_hold_it_until_both_are_up(controls):
    for key in (pygame.KSCAN_UP, pygame.KSCAN_W, pygame.KSCAN_K):
        send(controls, pygame.KEYDOWN, scancode=key)
    send(controls, pygame.KEYUP, scancode=pygame.KSCAN_W)
    assert ticks(controls, 2) == ["UP+B", "UP+B"]


def test_a_gamepad_has_a_dead_zone_and_lets_go_when_unplugged(controls):
    send(controls, pygame.JOYDEVICEADDED, device_index=99)
    send(controls, pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=pygame.CONTROLLER_BUTTON_A)
    for axis, value in (
        (pygame.CONTROLLER_AXIS_LEFTX, -30000),
        (pygame.CONTROLLER_AXIS_LEFTY, 900),
    ):
        send(controls, pygame.CONTROLLERAXISMOTION, instance_id=3, axis=axis, value=value)
    assert ticks(controls, 1) == ["LEFT+A"]
    send(controls, pygame.JOYDEVICEREMOVED, instance_id=3)
    assert ticks(controls, 1) == ["-"]


def test_an_unknown_gamepad_plays_and_is_told_its_buttons(controls, unknown_pad, notices):
    send(controls, pygame.JOYBUTTONDOWN, instance_id=unknown_pad, button=0)
    send(controls, pygame.JOYHATMOTION, instance_id=unknown_pad, hat=0, value=(-1, 1))
    send(controls, pygame.JOYBUTTONDOWN, instance_id=unknown_pad + 1, button=1)
    assert ticks(controls, 1) == ["UP+LEFT+A"]
    assert notices == [
        "'Odd Pad' is an unknown gamepad: its buttons 1 to 4 are A, B, SELECT and START"
    ]


def test_an_axis_that_rests_at_one_end_holds_nothing(controls, unknown_pad):
    held = []
    for value in (-1.0, 0.0, 1.0):
        send(controls, pygame.JOYAXISMOTION, instance_id=unknown_pad, axis=1, value=value)
        held += ticks(controls, 1)
    assert held == ["-", "-", "DOWN"]
