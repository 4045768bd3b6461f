"""What the tests of the data folder share."""

from sim.frontend import userdata
from sim.frontend.playthrough import with_data_folder
from sim.frontend.save_folder import read_copies
from sim.machine.saves import record_in
from sim.machine.scenario import Scenario

WALLS, PITS = (bytes([mark]) * 280 for mark in (3, 1))


def start():
    return with_data_folder(Scenario())


def stored():
    return record_in(read_copies().newest).sections


def put_level(name, text):
    path = userdata.levels_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
