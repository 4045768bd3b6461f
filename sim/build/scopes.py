"""Finds what a name stands for at one place in a module, and how it is written in the build."""

import builtins
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sim.build.model import (
    ATTRIBUTE,
    BUILTIN,
    GLOBAL,
    Global,
    LazyImport,
    Meaning,
    Module,
    ModuleName,
    TypeOnly,
    mark,
    refusal,
)
from sim.errors import UserError

_NEED_SOURCE_NAMES = {"globals", "locals", "vars", "dir", "eval", "exec", "compile"}


def local_spelling(name: str) -> str:
    """Compiled code keeps no local's name. The ending only keeps it from hiding a global."""
    return f"{name}_L"


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


@dataclass
class Scope:
    spellings: dict[str, str | LazyImport | TypeOnly] = field(default_factory=dict)
    is_class: bool = False
    declared_global: set[str] = field(default_factory=set)
    # How many short names its parameters take, with those of the functions around it.
    parameters: int = 0


class Scopes:
    """The scopes around the place being translated, innermost last."""

    def __init__(self, module: Module, meanings_in: Callable[[str], dict[str, Meaning]]) -> None:
        self.module = module
        self.meanings_in = meanings_in
        self.stack: list[Scope] = []
        # Spellings whose value a call could change, through `global` or `nonlocal`.
        self.unsteady: set[str] = set()

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[None]:
        self.stack.append(scope)
        try:
            yield
        finally:
            self.stack.pop()

    def refuse(self, line: int, cause: str) -> UserError:
        return refusal(self.module.path, line, cause)

    def in_class_body(self) -> bool:
        return bool(self.stack) and self.stack[-1].is_class

    def find(self, name: str) -> str | LazyImport | Meaning | None:
        """A local's spelling, a global's meaning, or None for a builtin."""
        for scope in reversed(self.stack):
            if name in scope.declared_global:
                break
            if name in scope.spellings and (not scope.is_class or scope is self.stack[-1]):
                return scope.spellings[name]
        return self.module.meanings.get(name)

    def hides(self, name: str) -> bool:
        return any(name in scope.spellings for scope in self.stack)

    def store(self, name: str, line: int) -> str:
        """The spelling of a name that is being bound."""
        if self.in_class_body() and name not in self.stack[-1].declared_global:
            self.module.words.hiding.add(name)
            self.stack[-1].spellings[name] = self.attribute(name, line)
        found = self.find(name)
        if not isinstance(found, str | Global):
            raise self.refuse(line, f"{name} is imported, so it cannot also be assigned")
        return self.spell(name, found, line)

    def spell(self, name: str, found: str | LazyImport | Meaning | None, line: int) -> str:
        if isinstance(found, str):
            return found
        if isinstance(found, Global):
            if self.in_class_body():
                self.module.words.read_in_class.add(found.symbol)
            return mark(GLOBAL, found.symbol)
        if isinstance(found, ModuleName | LazyImport):
            raise self.refuse(line, f"the module {name} is used as a value; write {name}.<name>")
        if isinstance(found, TypeOnly):
            raise self.refuse(line, f"{name} is only for annotations, and the board lacks it")
        if name in _NEED_SOURCE_NAMES or name.startswith("__"):
            raise self.refuse(line, f"{name} cannot work, as the build merges and renames modules")
        if not hasattr(builtins, name):
            raise self.refuse(line, f"{name} is not defined")
        return mark(BUILTIN, name)

    def attribute(self, name: str, line: int) -> str:
        if name.startswith("__"):
            if is_private(name):
                raise self.refuse(line, f"the board does not mangle {name}; use one underscore")
            return name
        self.module.words.attributes.add(name)
        return mark(ATTRIBUTE, name)

    def member(self, module: str, name: str, line: int) -> Meaning:
        """What `name` stands for in another of the program's modules."""
        return member(self.meanings_in(module), module, name, self.module.path, line)


def member(meanings: dict[str, Meaning], module: str, name: str, path: str, line: int) -> Meaning:
    found = meanings.get(name)
    if found is None:
        raise refusal(path, line, f"{module} has no {name}")
    if isinstance(found, Global) and found.rebound:
        cause = f"{module} rebinds {name} with `global`, so no other module can use it"
        raise refusal(path, line, cause)
    return found
