"""dev.py, which has to work before anything is installed."""

import ast
import os
import runpy
import subprocess
import sys
import venv
from pathlib import Path

import pytest

DEV = Path(__file__).parents[1] / "dev.py"
# As near to a Windows code page as every system has: .pth files are not read as UTF-8.
NARROW_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "1"}


def test_old_python_gets_as_far_as_the_version_check():
    ast.parse(DEV.read_bytes(), feature_version=(3, 7))
    functions = [value for value in runpy.run_path(DEV).values() if hasattr(value, "__code__")]
    annotations = [each for function in functions for each in function.__annotations__.values()]
    # Python 3.9 cannot evaluate `Path | None`.
    assert {type(annotation) for annotation in annotations} == {str}


def test_old_python_is_told_what_is_needed(monkeypatch):
    main = runpy.run_path(DEV)["main"]
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    monkeypatch.setattr(sys, "version", "3.9.6 (default)")
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer, and this is 3\.9\.6"):
        main([])


def test_checkout_in_a_path_with_accents_can_be_imported(tmp_path, monkeypatch):
    checkout, environment = tmp_path / "Ádám's café", tmp_path / "environment"
    checkout.mkdir()
    (checkout / "probe.py").touch()

    def pip(command, cwd):
        """Leaves what an editable install does."""
        site_packages = next(environment.rglob("site-packages"))
        (site_packages / "_editable_impl_ricochet_tanks.pth").write_bytes(str(checkout).encode())

    monkeypatch.setenv("RICOCHET_VENV", str(environment))
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)
    monkeypatch.setattr(subprocess, "call", pip)
    dev = runpy.run_path(DEV)
    dev["install"]("dev")
    command = [dev["PROGRAMS"] / "python", "-c", "import probe"]
    assert subprocess.run(command, cwd=tmp_path, env=os.environ | NARROW_LOCALE).returncode == 0
