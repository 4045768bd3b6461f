"""A gamepad inside SDL itself, which reaches the window as a real one does."""

import ctypes

import pygame

_GAME_CONTROLLER = 1
_AXES, _BUTTONS = 6, 15
_sdl = ctypes.CDLL(pygame.base.__file__)
_sdl.SDL_JoystickOpen.restype = ctypes.c_void_p


class VirtualGamepad:
    def __init__(self):
        index = _sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        assert index >= 0
        self._handle = ctypes.c_void_p(_sdl.SDL_JoystickOpen(index))
        self._id = _sdl.SDL_JoystickInstanceID(self._handle)

    def hold(self, button, is_down=True):
        _sdl.SDL_JoystickSetVirtualButton(self._handle, button, is_down)

    def push(self, axis, value):
        _sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(value))

    def unplug(self):
        ids = [_sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(pygame.joystick.get_count())]
        _sdl.SDL_JoystickDetachVirtual(ids.index(self._id))
