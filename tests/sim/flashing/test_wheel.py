"""The wheel has to carry the whole game, since an installed `ricochet` has no checkout."""

import os
import shutil
import subprocess
import sys

from sim.packing.drive import drive_files
from sim.paths import BOARD_ROOT
from tests.sim.flashing.kit import EDITION, fill, outside_backups


def test_flash_from_a_built_wheel(tmp_path):
    def python(*words, **environment):
        command = [sys.executable, *words]
        subprocess.run(command, check=True, cwd=tmp_path, env=os.environ | environment)

    python("-m", "build", "--wheel", "--outdir", "dist", BOARD_ROOT)
    (wheel,) = (tmp_path / "dist").iterdir()
    site = tmp_path / "site"
    shutil.unpack_archive(wheel, site, "zip")
    # Shows that the files came from the wheel, though the checkout is installed too.
    marker = b"FROM_THE_WHEEL = True\n"
    fill(site, {"sim/drive/code.py": (site / "sim/drive/code.py").read_bytes() + marker})
    drive = fill(tmp_path / "drive", {})
    python("-m", "sim", "flash", drive, PYTHONPATH=str(site))
    flashed = outside_backups(drive)
    assert marker in flashed["code.py"]
    built = drive_files()
    differing = {path for path in flashed | built if flashed.get(path) != built.get(path)}
    assert differing == {"code.py", EDITION, "saves/ricochet.sav"}
