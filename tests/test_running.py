"""The suite on a machine that lacks a program, as a developer and as CI see it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
import pytest

@pytest.mark.needs("mcopy", "gcc")
def test_with_programs(): pass

def test_plain(): pass
"""
NO_PROGRAMS = "\nshutil.which = lambda program: None\n"


@pytest.mark.parametrize(
    ("in_ci", "status", "words"),
    [
        ("", 0, "install these (Debian's names): gcc mtools"),
        ("true", 1, "no test may be skipped. Skipped: needs the system packages: gcc mtools"),
    ],
)
def test_a_missing_program_skips_a_test_and_in_ci_fails_it(tmp_path, in_ci, status, words):
    shutil.copy(Path(__file__).with_name("running.py"), tmp_path / "conftest.py")
    with (tmp_path / "conftest.py").open("a") as conftest:
        conftest.write(NO_PROGRAMS)
    (tmp_path / "test_some.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "--numprocesses=auto", "test_some.py"]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"CI": in_ci}, capture_output=True, text=True
    )
    assert done.returncode == status
    assert words in done.stdout and "1 passed" in done.stdout
