"""Finds the art, tunes and arenas that the game names, so that none is missing on the board."""

import ast
from collections.abc import Iterator, Mapping

from game.modes.arcade.garage import StartingTank
from game.rules.boss_plan import BossPlan
from game.rules.tank_specs import TankSpec
from sim.errors import UserError

_ART = "game/assets/art/{}.txt"
_TUNE = "game/assets/sounds/music/{}.txt"
_ARENAS = "game/assets/arenas/{}.txt"
# These functions take the name of an asset. Each has the argument's position and the file's path.
_CALLS = {
    "load_picture": (1, _ART),
    "open_picture": (1, _ART),
    "show_backdrop": (1, _ART),
    "frames": (0, _ART),
    "glyphs": (0, _ART),
    "planes": (0, _ART),
    "Ending": (0, _ART),
    TankSpec.__name__: (0, _ART.format("tanks/{}")),
    StartingTank.__name__: (1, _ART.format("tanks/{}")),
    BossPlan.__name__: (0, _ART.format("bosses/{}")),
}
# These keyword arguments of those functions are names too.
_KEYWORDS = ("name", "sprites")
# A string that starts with this names a sheet, in the form in which the pack has it.
_FRAMES = "frames/"
# These variables hold several names, each of which stands for all of these files.
_VARIABLES = {"THEMES": (_ART.format("themes/{}"), _TUNE, _ARENAS), "TUNES": (_TUNE,)}


def check_named_art(sources: Mapping[str, bytes]) -> None:
    """Raises UserError for the first file that is named and is not among the `sources`."""
    for file, place in named_files(sources).items():
        if file not in sources:
            raise UserError(f"{place}: this names {file}, which is missing")


def named_files(sources: Mapping[str, bytes]) -> dict[str, str]:
    """Returns each file that the game's modules name, with a place where they do."""
    modules = [
        path for path in sorted(sources) if path.startswith("game/") and path.endswith(".py")
    ]
    return {
        file: f"{path}:{line}"
        for path in modules
        if any(word.encode() in sources[path] for word in [*_CALLS, *_VARIABLES])
        for line, file in _named_in(ast.parse(sources[path]))
    }


def _named_in(tree: ast.Module) -> Iterator[tuple[int, str]]:
    constants = {
        _name(node.targets[0]): node.value for node in tree.body if type(node) is ast.Assign
    }
    for node in ast.walk(tree):
        match node:
            case ast.Call(function, arguments) if _name(function) in _CALLS:
                place, pattern = _CALLS[_name(function)]
                patterns: tuple[str, ...] = (pattern,)
                values = arguments[place : place + 1]
                values += [one.value for one in node.keywords if one.arg in _KEYWORDS]
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value) if (
                _name(target) in _VARIABLES
            ):
                values, patterns = [value], _VARIABLES[_name(target)]
            case ast.Constant(str(text)) if text.startswith(_FRAMES):
                values, patterns = [ast.Constant(text.removeprefix(_FRAMES))], (_ART,)
            case _:
                continue
        for name in _strings(values, constants):
            yield from ((node.lineno, pattern.format(name)) for pattern in patterns)


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _strings(nodes: list[ast.expr], constants: dict[str, ast.expr]) -> Iterator[str]:
    """Yields the strings that these expressions may be, as far as the module spells them out."""
    for node in nodes:
        match node:
            case ast.Constant(str(text)) if text:
                yield text
            case ast.Name(name) if name in constants:
                yield from _strings([constants[name]], {})
            case ast.IfExp(_, one, other) | ast.BinOp(ast.Name() as one, _, ast.Tuple() as other):
                yield from _strings([one, other], constants)
            case ast.Tuple(items) | ast.List(items):
                yield from _strings(items, constants)
