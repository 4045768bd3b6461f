"""The `ricochet` command."""

import argparse
import importlib
import io
import os
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from typing import NoReturn

from sim.errors import UserError, complain, printable

# Each command is a module of this package, and its docstring is the command's help.
_COMMANDS_BY_HEADING = {
    "commands for players": ("play", "web", "flash", "zip", "remove", "check", "export"),
    "commands for developers": (
        "run",
        "bench",
        "emulate",
        "tournament",
        "balance",
        "prove",
        "abuse",
    ),
}
_COMMANDS = [name for names in _COMMANDS_BY_HEADING.values() for name in names]
_DEFAULT_COMMAND = "play"
_TOP_LEVEL_FLAGS = ("-h", "--help", "--version")
_HELP_WIDTH = 79
_HELP_INDENT = 14


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def build_parser(commands: Sequence[str] = _COMMANDS) -> argparse.ArgumentParser:
    modules = {name: importlib.import_module(f"sim.cli.{name}") for name in commands}
    summaries = {name: module.__doc__ or "" for name, module in modules.items()}
    parser = _Parser(
        prog="ricochet",
        usage="%(prog)s [-h] [--version] [COMMAND] ...",
        description="\n".join(_description(summaries)),
        epilog="`ricochet COMMAND --help` lists a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=version("ricochet-tanks"))
    subparsers = parser.add_subparsers(
        prog="ricochet", required=True, metavar="COMMAND", help=argparse.SUPPRESS
    )
    for name, module in modules.items():
        subparser = subparsers.add_parser(name, description=summaries[name])
        module.configure(subparser)
        subparser.set_defaults(execute=module.execute)
    return parser


def _description(summaries: Mapping[str, str]) -> Iterator[str]:
    """Lists the commands under their headings, since argparse has only one list of them."""
    yield "Tanks, mazes and bouncing shells. With no command, opens the game."
    for heading, names in _COMMANDS_BY_HEADING.items():
        yield f"\n{heading}:"
        for name in filter(summaries.__contains__, names):
            yield textwrap.fill(
                summaries[name],
                _HELP_WIDTH,
                initial_indent=f"  {name}".ljust(_HELP_INDENT),
                subsequent_indent=" " * _HELP_INDENT,
            )


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A path may have letters that the output's encoding lacks. Standard error does the same.
        sys.stdout.reconfigure(errors="backslashreplace")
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
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (UserError, OSError) as error:
        complain(error)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
