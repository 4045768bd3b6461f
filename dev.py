"""Sets up a private environment, then runs the game or its checks. Needs only Python 3.11+.

python3 dev.py               opens the game; other words go to `ricochet`, as in `dev.py flash`
python3 dev.py web --serve   opens it in a browser
python3 dev.py test          runs the tests; other words go to pytest
python3 dev.py lint          runs ruff, mypy and, for the web page, Biome
"""

# An older Python must get as far as `main`, which tells its user what is needed.
from __future__ import annotations

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("RICOCHET_VENV", ROOT / ".venv"))
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
BIOME = "@biomejs/biome@2.6.12"


def call(program: str, *words: str, folder: Path | None = None) -> None:
    """Runs one of the environment's programs, and ends this one if it fails."""
    status = subprocess.call([str(PROGRAMS / program), *words], cwd=folder)
    if status:
        sys.exit(status)


def spell_paths_in_ascii(site_packages: Path) -> None:
    """The editable install names its folder in UTF-8, which Python 3.11 reads as the locale's."""
    for file in site_packages.glob("*ricochet_tanks.pth"):
        lines = [
            line if line.isascii() else f"import sys; sys.path.append({line!a})"
            for line in file.read_text(encoding="utf-8").splitlines()
        ]
        file.write_text("\n".join(lines), encoding="ascii")


def install(extra: str) -> None:
    """Installs the project, unless that was done since pyproject.toml last changed."""
    stamp = ENVIRONMENT / f"installed-{extra}.toml"
    project = (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == project:
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr)
    site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(ENVIRONMENT)}))
    spell_paths_in_ascii(site_packages)  # Or an earlier install could keep pip from starting.
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    call("python", "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}[{extra}]")
    spell_paths_in_ascii(site_packages)
    stamp.write_bytes(project)


def main(words: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Ricochet needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
            "Install one from https://www.python.org/downloads/ and run dev.py with it."
        )
    if words[:1] == ["test"]:
        install("dev")
        call("pytest", *words[1:], folder=ROOT)
    elif words == ["lint"]:
        install("dev")
        call("ruff", "check", folder=ROOT)
        call("ruff", "format", "--check", folder=ROOT)
        call("circuitpython_setboard", "pybadge")
        call("mypy", folder=ROOT)
        # npx looks for Node.js on the path.
        os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
        call("npx", "--yes", BIOME, "ci", "--error-on-warnings", folder=ROOT / "sim" / "web")
    elif words[:1] == ["web"]:
        install("dev" if "--bench" in words else "web")
        call("ricochet", *words)
    else:
        install("bench")
        call("ricochet", *words)


if __name__ == "__main__":
    main(sys.argv[1:])
