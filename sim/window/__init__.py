"""The desktop window: a handheld to look at, hear and press, with tools for developers."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Otherwise Windows stretches the window on a dense screen, which blurs it.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
