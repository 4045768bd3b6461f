"""Turns the events of gamepads into the handheld's buttons."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from sim.firmware.boards import BITS
from sim.frontend.bindings import AXIS_BITS, PLAIN_PAD_BITS, PlainAxes, stick_bit
from sim.frontend.seating import Seating

_MAPPED_BITS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: BITS["UP"],
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: BITS["DOWN"],
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: BITS["LEFT"],
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: BITS["RIGHT"],
    pygame.CONTROLLER_BUTTON_A: BITS["A"],
    pygame.CONTROLLER_BUTTON_B: BITS["B"],
    pygame.CONTROLLER_BUTTON_X: BITS["B"],
    pygame.CONTROLLER_BUTTON_START: BITS["START"],
    pygame.CONTROLLER_BUTTON_BACK: BITS["SELECT"],
}
_PLAIN_NOTICE = "{} is an unknown gamepad: its buttons 1 to 4 are A, B, SELECT and START"
_MAPPED_AXIS_RANGE = 32768


class Gamepads:
    def __init__(self, seating: Seating, announce: Callable[[str], None]) -> None:
        self._seating = seating
        self._hold = seating.hold
        self._announce = announce
        # A pad sends events only while it is open.
        self._mapped: list[controller.Controller] = []
        self._plain: dict[int, pygame.joystick.JoystickType] = {}
        self._plain_axes: defaultdict[int, PlainAxes] = defaultdict(PlainAxes)
        pygame.joystick.init()
        controller.init()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                # The pad may have been unplugged again already.
                with suppress(RuntimeError):
                    self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._seating.remove_gamepad(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._hold(
                    event.instance_id, event.button, _MAPPED_BITS.get(event.button, 0) * is_down
                )
            case pygame.CONTROLLERAXISMOTION if event.axis < len(AXIS_BITS):
                bit = stick_bit(event.axis, event.value / _MAPPED_AXIS_RANGE)
                self._hold(event.instance_id, ("axis", event.axis), bit)
            # A mapped pad sends the plain events as well.
            case _ if getattr(event, "instance_id", None) in self._plain:
                self._handle_plain(event, event.instance_id)

    def _handle_plain(self, event: pygame.Event, pad: int) -> None:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                is_down = event.type == pygame.JOYBUTTONDOWN
                self._hold(pad, event.button, PLAIN_PAD_BITS.get(event.button, 0) * is_down)
            case pygame.JOYHATMOTION:
                rightward, upward = event.value
                for axis, amount in enumerate((rightward, -upward)):
                    self._hold(pad, ("hat", event.hat, axis), stick_bit(axis, amount))
            case pygame.JOYAXISMOTION if event.axis < len(AXIS_BITS):
                bit = self._plain_axes[pad].bit(event.axis, event.value)
                self._hold(pad, ("axis", event.axis), bit)

    def _open(self, index: int) -> None:
        pad = pygame.joystick.Joystick(index)
        self._seating.add_gamepad(pad.get_instance_id())
        if controller.is_controller(index):
            self._mapped.append(controller.Controller(index))
        else:
            self._plain[pad.get_instance_id()] = pad
            self._announce(_PLAIN_NOTICE.format(repr(pad.get_name())))
