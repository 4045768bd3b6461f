import pygame
import pytest

from sim.machine.script import spell_buttons
from sim.window.controls import Controls


@pytest.fixture
def controls(unseen_display):
    return Controls(lambda position: 0)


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
    send(controls, pygame.CONTROLLERDEVICEADDED, device_index=99)
    send(controls, pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=pygame.CONTROLLER_BUTTON_A)
    for axis, value in (
        (pygame.CONTROLLER_AXIS_LEFTX, -30000),
        (pygame.CONTROLLER_AXIS_LEFTY, 900),
    ):
        send(controls, pygame.CONTROLLERAXISMOTION, instance_id=3, axis=axis, value=value)
    assert ticks(controls, 1) == ["LEFT+A"]
    send(controls, pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
    assert ticks(controls, 1) == ["-"]
