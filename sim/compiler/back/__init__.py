"""The back end: writes the trees as Python, and that as .mpy files."""
