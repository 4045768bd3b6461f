"""The `ricochet` command."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from sim.errors import UserError, complain, printable

_COMMANDS = (
    "play",
    "run",
    "check",
    "export",
    "flash",
    "zip",
    "remove",
    "bench",
    "emulate",
    "tournament",
    "balance",
    "prove",
    "abuse",
)
_DEFAULT_COMMAND = "play"
_TOP_LEVEL_FLAGS = ("-h", "--help", "--version")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def build_parser(commands: Sequence[str] = _COMMANDS) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ricochet",
        description="Tanks, mazes and bouncing shells. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=version("ricochet-tanks"))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in commands:
        module = importlib.import_module(f"sim.cli.{name}")
        subparser = subparsers.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(subparser)
        subparser.set_defaults(execute=module.execute)
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0].startswith("-") and words[0] not in _TOP_LEVEL_FLAGS):
        words = [_DEFAULT_COMMAND, *words]
    # Loading every command would take longer than a short run.
    commands = words[:1] if words[0] in _COMMANDS else _COMMANDS
    options = build_parser(commands).parse_args(words)
    try:
        status: int = options.execute(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (UserError, OSError) as error:
        complain(error)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
