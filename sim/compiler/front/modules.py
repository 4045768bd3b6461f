"""Finds and parses the program's modules, and says what each of their top-level names means."""

import ast
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib.util import resolve_name

from sim.compiler.front.directives import read_directives
from sim.compiler.front.lowering import lower
from sim.compiler.program import LINES_PER_MODULE, Directive, Module, Program, Refusal
from sim.compiler.symbols import global_symbol, outside_symbol
from sim.compiler.trees import COMPREHENSIONS, bound_by, statements, walk, walk_scope

Import = ast.Import | ast.ImportFrom


@dataclass
class Source:
    module: Module
    tree: ast.Module
    # What is added to a line's number to make a `lineno`.
    offset: int
    # How many places bind each global.
    bindings: Counter[str] = field(default_factory=Counter)
    # The globals that functions assign.
    rebound: set[str] = field(default_factory=set)
    # Those that are only another name for what a top-level import gives.
    aliases: dict[str, tuple[Import, ast.alias]] = field(default_factory=dict)
    meanings: dict[str, str | None] = field(default_factory=dict)

    def refusal(self, node: ast.AST, cause: str) -> Refusal:
        return Refusal(self.module.path, getattr(node, "lineno", 1) % LINES_PER_MODULE, cause)


class Sources:
    def __init__(self, files: Mapping[str, bytes], program: Program) -> None:
        """`files` are by path, and those in `lib/` are imported without it, as on the board."""
        self._files = files
        self._program = program
        self._paths: dict[str, str] = {}
        for path in files:
            name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
            self._paths[name.replace("/", ".")] = path
        for name in list(self._paths):
            for package in packages_of(name):
                self._paths.setdefault(package, f"{package.replace('.', '/')}/__init__.py")
        self._read: dict[str, Source] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._paths

    def __getitem__(self, name: str) -> Source:
        if name not in self._read:
            self._read[name] = self._parse(name)
        return self._read[name]

    def meaning(self, source: Source, name: str) -> str | None:
        """The symbol for a top-level name, unless the module does not have it."""
        if name in source.aliases:
            if name not in source.meanings:
                # An alias that leads back to itself has no meaning.
                source.meanings[name] = None
                source.meanings[name] = self.imported(source, *source.aliases[name])
            return source.meanings[name]
        return global_symbol(source.module.name, name) if name in source.bindings else None

    def imported(self, source: Source, node: Import, alias: ast.alias) -> str:
        """The symbol for one of the things that an import gives."""
        if alias.name == "*":
            raise source.refusal(node, "`import *` hides which names it binds. Name each one")
        if isinstance(node, ast.Import):
            if "." in alias.name and not alias.asname:
                package, _, last = alias.name.rpartition(".")
                raise source.refusal(node, f"write `from {package} import {last}`")
            own = alias.name in self
            return global_symbol(alias.name, "") if own else outside_symbol(alias.name)
        module = self.origin(source, node)
        if module not in self:
            return outside_symbol(module, alias.name)
        if self._is_submodule(source, module, alias.name):
            return global_symbol(f"{module}.{alias.name}", "")
        return self.attribute(source, node, module, alias.name)

    def attribute(self, user: Source, node: ast.AST, module: str, name: str) -> str:
        """The symbol for `module.name`, as another module uses it."""
        if name in self[module].rebound:
            cause = f"{module} rebinds {name} with `global`, so no other module may use it"
            raise user.refusal(node, f"{cause}. Make it an attribute of an object")
        symbol = self.meaning(self[module], name)
        if not symbol and f"{module}.{name}" in self:
            raise user.refusal(node, f"{name} is a module. Write `from {module} import {name}`")
        if not symbol:
            raise user.refusal(node, f"{module} has no {name}. Define it there, or import it")
        return symbol

    def loaded_by(self, source: Source, node: Import) -> Iterator[str]:
        """The program's own modules that an import names."""
        for alias in node.names:
            module = alias.name if isinstance(node, ast.Import) else self.origin(source, node)
            if isinstance(node, ast.ImportFrom) and self._is_submodule(source, module, alias.name):
                yield f"{module}.{alias.name}"
            elif module in self:
                yield module

    def origin(self, source: Source, node: ast.ImportFrom) -> str:
        package = source.module.name
        if not source.module.path.endswith("__init__.py"):
            package = package.rpartition(".")[0]
        try:
            return resolve_name("." * node.level + (node.module or ""), package)
        except ImportError:
            raise source.refusal(node, "this import leaves its package. Name the module") from None

    def _is_submodule(self, user: Source, package: str, name: str) -> bool:
        if f"{package}.{name}" not in self:
            return False
        return self[package] is user or name not in self[package].bindings

    def _parse(self, name: str) -> Source:
        path = self._paths[name]
        text = self._files.get(path, b"")
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(text, path)
        except (SyntaxError, ValueError) as error:
            cause = f"SyntaxError: {getattr(error, 'msg', error)}"
            raise Refusal(path, getattr(error, "lineno", None) or 1, cause) from None
        source = Source(Module(name, path), tree, len(self._program.paths) * LINES_PER_MODULE)
        self._program.modules[name] = source.module
        self._program.paths.append(path)
        for found, subject in read_directives(path, text, tree):
            directive = Directive(found.kind, found.argument, found.lineno + source.offset)
            if subject is tree:
                source.module.directives[found.kind] = directive
            else:
                self._program.directives[directive.lineno + 1] = directive
        lower(tree)
        _find_globals(source)
        return source


def packages_of(module: str) -> list[str]:
    """The packages that hold a module, the outermost first."""
    parts = module.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts))]


def bound_in(block: Iterable[ast.AST]) -> list[str]:
    """The names that a scope with this body binds, once for each place that does."""
    nodes = walk_scope(block)
    loops = (loop for node in nodes if isinstance(node, COMPREHENSIONS) for loop in node.generators)
    inner = set(walk(*(loop.target for loop in loops)))
    return [name for node in nodes if (name := bound_by(node)) and node not in inner]


def _find_globals(source: Source) -> None:
    body = source.tree.body
    source.bindings.update(bound_in(body))
    for function in statements(body):
        if isinstance(function, ast.FunctionDef):
            declarations = [one for one in statements(function.body) if type(one) is ast.Global]
            if declarations:
                declared = {name for one in declarations for name in one.names}
                source.rebound |= declared.intersection(bound_in(function.body))
    source.bindings.update(source.rebound)
    for node in body:
        if isinstance(node, Import):
            for alias in node.names:
                if source.bindings[name := str(bound_by(alias))] == 1:
                    source.aliases[name] = node, alias
