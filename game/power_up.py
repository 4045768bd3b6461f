"""What boot.py does while no PC can hold the drive."""

from game.save.store import Store
from handheld.memory import Memory


def power_up() -> None:
    Store(Memory(booting=True)).prepare()
