"""What the tests of the data folder share."""

from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.window import userdata
from sim.window.level_folder import level_files
from sim.window.save_folder import read_copies, record_in

WALLS, PITS = (bytes([mark]) * 280 for mark in (3, 1))


def start():
    nvm, file = read_copies()
    return Recording(Scenario(save=nvm, save_file=file, files=level_files()))


def stored():
    return record_in(read_copies().newest).sections


def put_level(name, text):
    path = userdata.levels_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
