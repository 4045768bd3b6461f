"""Refuses a route whose code or data the loader would forget while it is still in use."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from sim.errors import UserError

_ENTRY = "game.launch"
_PARTS = "game.loader.resident"
_COMMON_ROUTES = "game.loader.routes"


def check_routes(sources: Mapping[str, bytes]) -> None:
    """Raises UserError, with the place and what to write."""
    game = _Game(sources)
    for_good = game.loaded_by([_ENTRY])
    (play,) = (one for one in game[_PARTS].functions if one.name == "play")
    for_play = game.loaded_by(game.imported_in(play.body))
    modes = [name for name in game.paths if name.endswith(".routes") and name != _COMMON_ROUTES]
    for name in [_COMMON_ROUTES, *modes]:
        routes = game[name]
        kept = for_good | (for_play | game.loaded_by([name]) if name in modes else set())
        lazy = (node for route in routes.functions for node in ast.walk(route))
        screens = game.loaded_by(game.imported_in(lazy))
        _check_data(game, routes, kept, screens)
        for screen in map(game.__getitem__, sorted(screens)):
            _check_doors(screen)
            for node in screen.tree.body:
                if foreign := set(game.imported_in([node])).intersection(modes) - {name}:
                    cause = f"this is loaded while the mode of {min(foreign)} is not open"
                    raise screen.error(node, f"{cause}. Give `app.open_mode` a door to it")


class _Module:
    def __init__(self, name: str, path: str, source: bytes) -> None:
        self.name = name
        self.path = path
        self.tree = ast.parse(source)
        self.functions = [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        self.classes = {one.name: one for one in self.tree.body if isinstance(one, ast.ClassDef)}

    @cached_property
    def origins(self) -> dict[str, str]:
        """The module that each name comes from, whether or not only annotations use it."""
        blocks = [node.body if isinstance(node, ast.If) else [node] for node in self.tree.body]
        imports = [one for block in blocks for one in block if isinstance(one, ast.ImportFrom)]
        found = {alias.name: str(node.module) for node in imports for alias in node.names}
        return found | dict.fromkeys(self.classes, self.name)

    def classes_named_in(self, node: ast.expr) -> Iterator[tuple[str, str]]:
        for part in ast.walk(node):
            if isinstance(part, ast.Name) and part.id in self.origins:
                yield self.origins[part.id], part.id

    def error(self, node: ast.stmt, cause: str) -> UserError:
        return UserError(f"{self.path}:{node.lineno}: {cause}")


class _Game:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._sources = sources
        self._parsed: dict[str, _Module] = {}
        self.paths = {
            path.removeprefix("lib/").removesuffix(".py").replace("/", "."): path
            for path in sources
            if path.endswith(".py")
        }

    def __getitem__(self, name: str) -> _Module:
        if name not in self._parsed:
            self._parsed[name] = _Module(name, self.paths[name], self._sources[self.paths[name]])
        return self._parsed[name]

    def imported_in(self, nodes: Iterable[ast.AST]) -> Iterator[str]:
        for node in nodes:
            if isinstance(node, ast.ImportFrom):
                names = [str(node.module), *(f"{node.module}.{one.name}" for one in node.names)]
                yield from filter(self.paths.__contains__, names)

    def loaded_by(self, names: Iterable[str]) -> set[str]:
        loaded: set[str] = set()
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in loaded:
                loaded.add(name)
                waiting += self.imported_in(self[name].tree.body)
        return loaded

    def with_subclasses(
        self, module: str, name: str, among: set[str]
    ) -> Iterator[tuple[str, ast.ClassDef]]:
        if module in self.paths and name in self[module].classes:
            yield module, self[module].classes[name]
            for other in map(self.__getitem__, sorted(among)):
                for node in other.classes.values():
                    if any((module, name) in other.classes_named_in(base) for base in node.bases):
                        yield from self.with_subclasses(other.name, node.name, among)


def _check_data(game: _Game, routes: _Module, kept: set[str], screens: set[str]) -> None:
    for route in routes.functions:
        hints = [parameter.annotation for parameter in route.args.args if parameter.annotation]
        for module, name in (found for hint in hints for found in routes.classes_named_in(hint)):
            for home, node in game.with_subclasses(module, name, screens):
                methods = {one.name for one in node.body if isinstance(one, ast.FunctionDef)}
                if home not in kept and methods - {"__init__"}:
                    remedy = f"Add `from {home} import {node.name}` at the top of this file"
                    if routes.name == _COMMON_ROUTES:
                        remedy = "Pass a class with no methods, or move the route to a mode"
                    cause = f"{route.name} may be given a {node.name}, whose code is forgotten"
                    raise routes.error(route, f"{cause}. {remedy}")


def _check_doors(module: _Module) -> None:
    for function in module.functions:
        is_door = function.returns and ast.unparse(function.returns).startswith("Route[")
        if is_door and not function.args.args:
            match function.body[bool(ast.get_docstring(function)) :]:
                case [ast.ImportFrom(names=[alias]), ast.Return(ast.Name(name))] if (
                    name == alias.name
                ):
                    continue
            raise module.error(function, "a door may only import one route, and return it")
