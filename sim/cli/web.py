"""Write the game as a web site, to play in a browser or to publish."""

import argparse
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from sim.cli.flash import add_levels_option
from sim.cli.options import number
from sim.errors import UserError, printable

_DEFAULT_FOLDER = Path("site")
# A browser keeps a save for each port, so this one must not change from run to run.
_DEFAULT_PORT = 8160


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=_DEFAULT_FOLDER,
        help=f"where to write it (default: {_DEFAULT_FOLDER})",
    )
    add_levels_option(parser)
    then = parser.add_mutually_exclusive_group()
    then.add_argument("--serve", action="store_true", help="serve it on this machine, and open it")
    then.add_argument(
        "--bench",
        action="store_true",
        help="measure its size, start and frame rate in Chromium; exits with 1 if one misses",
    )
    parser.add_argument(
        "--port", type=number(1, 65535), help=f"for --serve (default: {_DEFAULT_PORT})"
    )


def execute(options: argparse.Namespace) -> int:
    from sim.flashing.packs import pack_files
    from sim.web.site import check_folder, site_files, write_site

    if options.port and not options.serve:
        raise UserError("--port needs --serve")
    folder = options.folder.expanduser()
    check_folder(folder)
    packs = pack_files(options.levels)
    print("Building the site ...", flush=True)
    write_site(folder, site_files(packs))
    print(f"Wrote {printable(folder)}. To publish it, copy that folder to any web host.")
    if options.serve:
        _serve(folder, options.port or _DEFAULT_PORT)
    return _bench(folder) if options.bench else 0


def _serve(folder: Path, port: int) -> None:
    from sim.web.server import serving

    with serving(folder, port) as address, suppress(KeyboardInterrupt):
        print(f"Playing at {address} until you press Ctrl+C.", flush=True)
        webbrowser.open(address)
        while True:
            time.sleep(1)


def _bench(folder: Path) -> int:
    from sim.web.benchmark import measure

    figures = measure(folder)
    for figure in figures:
        print(figure)
    return 0 if all(figure.is_met for figure in figures) else 1
