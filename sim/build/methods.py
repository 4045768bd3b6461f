"""Makes a function of each method whose every call is sure to reach it.

The firmware looks for a method in the object's table first, and a miss there tries every slot.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping

from sim.build.attributes import with_ancestors
from sim.build.bindings import BY_NAME
from sim.build.kinds import Foreign, Instance, Kind, Kinds, Named
from sim.build.model import ATTRIBUTE, BUILTIN, GLOBAL, Shape, mark
from sim.build.statements import UNKNOWN
from sim.build.syntax import nodes_in
from sim.build.trees import Forest, Tree, subject_of

# A class's symbol, and the name of one of its attributes.
Member = tuple[str, str]
_SUPER = mark(BUILTIN, "super")


class Methods:
    def __init__(
        self, kinds: Kinds, shapes: Mapping[str, Shape], own: Container[str], strings: set[str]
    ) -> None:
        """`own` has the names that no foreign type uses, and `strings` all that `getattr` could."""
        self._strings = strings
        self._kinds = kinds
        self._own = own
        self._shapes = shapes
        self._lines = {symbol: with_ancestors(symbol, shapes) for symbol in shapes}
        self._bases = {base for shape in shapes.values() for base in shape.bases}
        self._declarers: dict[str, list[str]] = defaultdict(list)
        for symbol, shape in shapes.items():
            for name in shape.attributes:
                self._declarers[name].append(symbol)
        # Families with a base that is foreign, unknown or one of several.
        self._open = {
            symbol
            for line in self._lines.values()
            if not all(found in shapes and _has_a_plain_base(shapes[found]) for found in line)
            for symbol in line
        }

    def flatten(
        self,
        forest: Forest,
        kept: Callable[[Member, int], bool],
        can_use: Callable[[str, str], bool],
    ) -> None:
        """`kept` is told of a method's calls. `can_use` says if one chunk may import another."""
        methods = {
            member: (tree, node)
            for tree in forest.trees
            for node in (tree.node.body if isinstance(tree.node, ast.ClassDef) else ())
            if isinstance(node, ast.FunctionDef) and _stands_alone(node)
            if (member := (tree.statement.defines[0], subject_of(ATTRIBUTE, node.name)))[1]
            if member[0] not in self._open
        }
        names = {name for _, name in methods}
        calls: dict[Member, list[ast.Call]] = defaultdict(list)
        staying: set[Member] = set()
        for user in forest.trees:
            for members, call in self._mentions(user, methods, names):
                for member in members & methods.keys():
                    if call and len(members) == 1 and can_use(user.chunk, methods[member][0].chunk):
                        calls[member].append(call)
                    else:
                        staying.add(member)
        for member, (tree, node) in methods.items():
            if member in calls and member not in staying and not kept(member, len(calls[member])):
                _make_function(forest, tree, node, ".".join(member), calls[member])

    def _mentions(
        self, tree: Tree, methods: Mapping[Member, tuple[Tree, ast.FunctionDef]], names: set[str]
    ) -> Iterator[tuple[set[Member], ast.Call | None]]:
        """All that each use of these names could mean, and its call if that is a plain one."""
        calls: dict[ast.expr, ast.Call] = {}
        for node in nodes_in(tree.node):
            if isinstance(node, ast.Call):
                calls[node.func] = node
                if subject_of(BUILTIN, getattr(node.func, "id", "")) in BY_NAME:
                    kind = self._kinds.of_receiver(tree.statement.module, node)
                    yield from ((self._meant(kind, name), None) for name in names & self._strings)
            elif isinstance(node, ast.Name) and (name := subject_of(ATTRIBUTE, node.id)) in names:
                yield self._meant(None, name), None
            elif (
                type(node) is ast.Attribute and (name := subject_of(ATTRIBUTE, node.attr)) in names
            ):
                if getattr(getattr(node.value, "func", None), "id", "") == _SUPER:
                    yield {(base, name) for base in self._bases}, None
                else:
                    kind = self._kinds.of_receiver(tree.statement.module, node)
                    members, call = self._meant(kind, name), calls.get(node)
                    if call and not kind:
                        members = {
                            m for m in members if m not in methods or _fits(call, methods[m][1])
                        }
                    yield members, call if self._is_an_object(kind, name) else None

    def _meant(self, kind: Kind, name: str) -> set[Member]:
        declarers = self._declarers[name]
        if isinstance(kind, Foreign) or isinstance(kind, Named) and ":" not in kind.symbol:
            return set()
        if kind and kind.symbol in self._shapes:
            below = [one for one in declarers if {kind.symbol, UNKNOWN} & {*self._lines[one]}]
            above = [one for one in self._lines[kind.symbol] if one in declarers]
            declarers = below + above[:1]
        return {(symbol, name) for symbol in declarers}

    def _is_an_object(self, kind: Kind, name: str) -> bool:
        """Whether the receiver is surely an object of the program's, and not a class or module."""
        if isinstance(kind, Instance) and kind.symbol not in self._open:
            return True
        return name in self._own and not isinstance(kind, Named)


def _has_a_plain_base(shape: Shape) -> bool:
    return len(shape.bases) <= 1 and all(":" in base for base in shape.bases)


def _stands_alone(method: ast.FunctionDef) -> bool:
    names = [node.id for node in nodes_in(method) if isinstance(node, ast.Name)]
    needs_class = _SUPER in names or any(subject_of(ATTRIBUTE, name) for name in names)
    return bool(method.args.args) and not method.decorator_list and not needs_class


def _fits(call: ast.Call, method: ast.FunctionDef) -> bool:
    """Whether the method might take these arguments, with or without its object among them."""
    if call.keywords or method.args.vararg or any(type(a) is ast.Starred for a in call.args):
        return True
    most = len(method.args.args)
    return most - 1 - len(method.args.defaults) <= len(call.args) <= most


def _make_function(
    forest: Forest, tree: Tree, method: ast.FunctionDef, symbol: str, calls: list[ast.Call]
) -> None:
    assert isinstance(tree.node, ast.ClassDef)
    tree.node.body.remove(method)
    method.name = mark(GLOBAL, symbol)
    forest.trees.insert(forest.trees.index(tree), Tree(tree.chunk, tree.statement, method))
    for call in calls:
        assert isinstance(call.func, ast.Attribute)
        call.args.insert(0, call.func.value)
        call.func = ast.Name(method.name, ast.Load())
