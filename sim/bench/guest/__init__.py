"""Files that run inside MicroPython, and so keep to its dialect."""
