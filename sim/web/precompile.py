"""Compiles all that the page's start would otherwise have to, which more than halves its time.

Only Pyodide's own Python can write its bytecode, so precompile.mjs runs this there, once, as the
site is written. It turns /sources.zip into /game.zip, and writes /python_stdlib.zip.
"""

import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_SOURCES = "/sources.zip"
# The largest parts of the standard library that a game has no use for.
_LEFT_OUT = tuple(
    """
    _pydatetime.py _pyio.py _pyrepl/ argparse.py asyncio/ bdb.py cmd.py compileall.py concurrent/
    configparser.py ctypes/ dbm/ difflib.py doctest.py encodings/big5 encodings/cp1 encodings/cp7
    encodings/cp8 encodings/iso encodings/koi encodings/mac fileinput.py fractions.py ftplib.py
    gettext.py html/ http/ imaplib.py logging/ mailbox.py mimetypes.py modulefinder.py
    multiprocessing/ optparse.py pdb.py pickle.py pickletools.py platform.py plistlib.py poplib.py
    profile.py pstats.py pydoc smtplib.py socketserver.py sqlite3/ statistics.py tarfile.py
    timeit.py tomllib/ trace.py unittest/ urllib/request.py uuid.py wave.py wsgiref/ xml/ xmlrpc/
    zoneinfo/
    """.split()  # noqa: SIM905
)
# The flag 1 tells Python not to check a .pyc file against its source, whose hash would follow.
_PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS = 2


def main() -> None:
    sys.path.append(_SOURCES)
    import_module("sim.web.runtime.page")
    from sim.machine.scenario import Scenario
    from sim.web.runtime.bundle import COMPILED, Bundle

    bundle = Bundle(Path(_SOURCES))
    # A short run compiles what may sleep, and stops the build if the game cannot start here.
    with bundle.switch_on(Scenario()) as machine:
        machine.run(2)
        for path, source in bundle.drive.items():
            if path.endswith(".py"):
                bundle.codes.plain(source, machine.drive.origin(path))
    game = _with_bytecode(_SOURCES, ("sim/",))
    _write("/game.zip", game | bundle.drive | {COMPILED: marshal.dumps(bundle.codes.cache)})
    library = next(path for path in sys.path if path.endswith(".zip"))
    _write("/python_stdlib.zip", _with_bytecode(library, _LEFT_OUT))


def _with_bytecode(archive: str, left_out: tuple[str, ...]) -> dict[str, bytes]:
    """Its files, with bytecode in place of each module that has been imported.

    Of the others, those whose paths start with one of `left_out` are dropped.
    """
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    files = {}
    with ZipFile(archive) as sources:
        for name in sources.namelist():
            data = sources.read(name)
            if f"{archive}/{name}" in imported:
                code = compile(data, name, "exec", optimize=_WITHOUT_DOCSTRINGS)
                files[f"{name}c"] = _PYC_HEADER + marshal.dumps(code)
            elif not name.startswith(left_out):
                files[name] = data
    return files


def _write(path: str, files: Mapping[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
