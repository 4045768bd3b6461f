from sim.bench.frames import run_logic
from sim.bench.guest.reports import PLAYED
from sim.bench.players import scripted
from sim.bench.recorder import Scene
from sim.firmware.boards import BITS
from sim.machine.scenario import Scenario
from sim.paths import BOARD_ROOT

APP = (BOARD_ROOT / "game/app.py").read_text()
OPENS, TICKS = "        self.pack = Pack()\n", "        self.sound.tick()\n"
PRINT = "print('pads', self.extra.each[0].held, self.extra.each[1].held)"
READING_APP = (
    APP.replace("\nclass App:", "from handheld.pads import Pads\nclass App:")
    .replace(OPENS, f"{OPENS}        self.extra = Pads()\n")
    .replace(TICKS, f"{TICKS}        if self.extra.poll(): {PRINT}\n")
)
SCRIPT = "30 -\n" + "".join(f"1 P2.{name}+P3.A\n" for name in BITS) + "9 P3.UNPLUG\n99 -"
SCENE = Scene(
    "pads",
    Scenario(start="maze", tanks="easy,easy", pads=2),
    scripted(SCRIPT),
    frames=60,
    changes={"game/app.py": READING_APP.encode()},
)
PRINTED = [f"pads {bit} {BITS['A']}" for bit in BITS.values()]


def test_the_simulator_replays_the_pads():
    with SCENE.simulated("id", drawing=False) as machine:
        machine.run(1000)
        assert machine.console.splitlines() == PRINTED


def test_micropython_replays_the_pads_and_counts_them_and_reading_allocates_nothing():
    logic = run_logic(SCENE)
    assert logic.printed == PRINTED
    play = [work for work in logic.frames if work.report == PLAYED]
    assert (play[0].pads_read, play[-1].pads_read) == (2, 1)
    assert play[0].bytes_allocated == play[-1].bytes_allocated == 0
