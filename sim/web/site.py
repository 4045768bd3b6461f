"""Writes the static site.

All but three of its files are in folders that are named after their contents. So a browser can keep
them for good, and can never mix those of two versions.
"""

import hashlib
import html
import json
import re
import shutil
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution, version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from sim.errors import UserError
from sim.flashing.archive import write_zip
from sim.packing.drive import drive_files
from sim.packing.layout import README, Files
from sim.paths import BOARD_ROOT, TEXT_LIBRARY
from sim.web import pyodide
from sim.web.pictures import page_pictures
from sim.web.sources import write_sources

PAGE = Path(__file__).with_name("page")
_PRECOMPILER = Path(__file__).with_name("precompile.mjs")
_LOCK_FILE = "pyodide-lock.json"
_INDEX = "index.html"
_MANIFEST = "manifest.webmanifest"
_WORKER = "offline.js"
TEMPLATES = (_MANIFEST, _INDEX, _WORKER)
# Every site's index.html has this, by which it is told from somebody's own.
_SIGNATURE = b'<meta name="generator" content="Ricochet'
_NAMED_FOLDER = re.compile(r"(game|python)-[0-9a-f]{12}")
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="\{\{game\}\}/([^"]+)">')
_STEP = re.compile(r"^\d+\. (.+(?:\n +.+)*)", re.MULTILINE)
_BUNDLED_LIBRARIES = (
    "adafruit-blinka-displayio",
    "adafruit-circuitpython-typing",
    TEXT_LIBRARY,
    "typing-extensions",
)
_PYODIDE_NOTICE = f"""\
Pyodide {pyodide.VERSION}

It is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/, and its source is at
https://github.com/pyodide/pyodide. It holds CPython, which is under the Python Software Foundation
License, https://docs.python.org/3/license.html. This site's copy of the standard library is partly
compiled, and lacks some modules that the game does not use.
"""


def check_folder(folder: Path) -> None:
    """Raises UserError if the site would replace a file that is no part of an earlier one."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder for the site.")
    index = folder / _INDEX
    if index.is_file() and _SIGNATURE in index.read_bytes():
        return
    for name in TEMPLATES:
        if (folder / name).exists():
            raise UserError(f"{folder / name} is not Ricochet's. Name another folder for the site.")


def write_site(folder: Path, files: Files) -> None:
    """Replaces an earlier site there, and leaves any other file alone."""
    check_folder(folder)
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    current = {path.partition("/")[0] for path in files}
    for entry in folder.iterdir():
        if _NAMED_FOLDER.fullmatch(entry.name) and entry.name not in current:
            shutil.rmtree(entry)


def site_files(packs: Files) -> Files:
    """By path, each after those that it names. `packs` are level files by path on the drive."""
    runtime = pyodide.installed_folder()
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        work = Path(scratch)
        write_sources(work / "sources.zip", packs)
        compiling = pool.submit(pyodide.run_node, _PRECOMPILER, runtime, work)
        write_zip(work / "ricochet.zip", drive_files(), packs)
        compiling.result()
        python = {name: (runtime / name).read_bytes() for name in pyodide.RUNTIME_FILES}
        python[_LOCK_FILE] = _without_packages(python[_LOCK_FILE])
        python[pyodide.STANDARD_LIBRARY] = (work / pyodide.STANDARD_LIBRARY).read_bytes()
        game = {name: (work / name).read_bytes() for name in ("game.zip", "ricochet.zip")}
    page = {file.name: file.read_bytes() for file in sorted(PAGE.glob("[!.]*"))}
    templates = {name: page.pop(name) for name in TEMPLATES}
    game |= page | page_pictures() | {"licences.txt": _licences().encode()}
    return assemble(game, python, templates)


def assemble(game: Files, python: Files, templates: Files) -> Files:
    """Puts the first two in their folders, and fills in the `{{name}}`s of the templates."""
    python_folder = f"python-{_digest(python)}"
    game_folder = f"game-{_digest(game | python | templates)}"
    files = {f"{python_folder}/{name}": data for name, data in python.items()}
    files |= {f"{game_folder}/{name}": data for name, data in game.items()}
    listed = {
        path.partition("/")[2]: [path, len(data), _checksum(data)] for path, data in files.items()
    }
    styles = b"\n".join(game[name] for name in _STYLESHEET.findall(templates[_INDEX].decode()))
    values = {
        "game": game_folder,
        "version": html.escape(version("ricochet-tanks")),
        "steps": _steps(game["ricochet.zip"]),
        "files": html.escape(json.dumps(listed)),
        **_inlined("styles", styles),
        **_inlined("boot", game["boot.js"]),
    }
    files |= {name: _filled(templates[name], values) for name in (_MANIFEST, _INDEX)}
    values["checksums"] = " ".join(f"{path}:{_checksum(data)}" for path, data in files.items())
    return files | {_WORKER: _filled(templates[_WORKER], values)}


def _without_packages(lock_file: bytes) -> bytes:
    """Pyodide lists every package that it could fetch, and the game needs none."""
    return json.dumps(json.loads(lock_file) | {"packages": {}}).encode()


def _inlined(name: str, data: bytes) -> dict[str, str]:
    """Returns text for index.html, and the checksum by which its security policy allows that."""
    # A browser reads every kind of line end in a page as this one.
    text = data.decode().replace("\r\n", "\n")
    return {name: text, f"{name}_checksum": _checksum(text.encode())}


def _checksum(data: bytes) -> str:
    return b64encode(hashlib.sha256(data).digest()).decode()


def _steps(handheld_zip: bytes) -> str:
    """The numbered steps of the zip's own readme, as items of a list."""
    with ZipFile(BytesIO(handheld_zip)) as archive:
        steps = _STEP.findall(archive.read(README).decode())
    return "".join(f"<li>{html.escape(' '.join(step.split()))}</li>" for step in steps)


def _filled(template: bytes, values: Mapping[str, str]) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template.decode()).encode()


def _digest(files: Files) -> str:
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:12]


def _licences() -> str:
    parts = ["Ricochet\n\n" + (BOARD_ROOT / "LICENSE").read_text(encoding="utf-8"), _PYODIDE_NOTICE]
    for name in _BUNDLED_LIBRARIES:
        texts = [file for file in distribution(name).files or () if file.name == "LICENSE"]
        if not texts:
            raise UserError(f"{name} is installed without its licence. Reinstall it with pip.")
        parts.append(f"{name} {version(name)}\n\n{texts[0].read_text(encoding='utf-8')}")
    return f"\n{'-' * 79}\n\n".join(parts)
