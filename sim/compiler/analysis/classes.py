"""The program's classes: their bases and their members."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from sim.compiler.analysis.usage import Usage
from sim.compiler.program import Program
from sim.compiler.symbols import is_builtin, is_builtin_error, is_member, is_outside, source_name
from sim.compiler.trees import bound_by, name_of, walk_scope

CONSTRUCTOR = "__init__"


@dataclass(eq=False)
class Class:
    node: ast.ClassDef
    # Those of its bases that are the program's own.
    bases: list["Class"] = field(default_factory=list)
    has_foreign_base: bool = False
    # The nodes in its body that bind each member.
    members: dict[str, list[ast.AST]] = field(default_factory=lambda: defaultdict(list))

    @cached_property
    def lineage(self) -> list["Class"]:
        """Itself and its ancestors."""
        return list(dict.fromkeys([self, *(one for base in self.bases for one in base.lineage)]))

    @cached_property
    def is_foreign(self) -> bool:
        """Whether it extends a class from outside, such as `Exception`."""
        return any(one.has_foreign_base for one in self.lineage)

    @cached_property
    def is_error(self) -> bool:
        return any(
            is_builtin_error(name_of(base)) for one in self.lineage for base in one.node.bases
        )

    @cached_property
    def is_linear(self) -> bool:
        return all(len(one.node.bases) <= 1 for one in self.lineage)

    @cached_property
    def member_names(self) -> set[str]:
        return {name for one in self.lineage for name in one.members}

    def searched_for(self, name: str) -> list["Class"]:
        """The classes that a look-up may try. Pythons differ on the order of several bases."""
        for count, one in enumerate(self.lineage, 1):
            if name in one.members and self.is_linear:
                return self.lineage[:count]
        return self.lineage

    def method(self, name: str) -> ast.FunctionDef | None:
        """Its own member of that name, if that is one `def` without a decorator."""
        match self.members.get(name):
            case [ast.FunctionDef(decorator_list=[]) as node]:
                return node
        return None


def find_classes(program: Program, usage: Usage) -> dict[ast.ClassDef, Class]:
    nodes = (node for found in usage.nodes.values() for node in found)
    classes = {node: Class(node) for node in nodes if type(node) is ast.ClassDef}
    by_symbol = {node.name: one for node, one in classes.items() if usage.bindings[node.name] == 1}
    for node, found in classes.items():
        for base in node.bases:
            symbol = name_of(base.value if isinstance(base, ast.Attribute) else base)
            if name_of(base) in by_symbol and symbol != node.name:
                found.bases.append(by_symbol[symbol])
            elif is_builtin(symbol) or is_outside(symbol):
                found.has_foreign_base |= symbol != "object"
            else:
                cause = "a base must be the name of a class, which nothing else is assigned to"
                raise program.refusal(base, cause)
        for part in walk_scope(node.body):
            if (member := bound_by(part)) and is_member(member):
                found.members[source_name(member)].append(part)
    return classes
