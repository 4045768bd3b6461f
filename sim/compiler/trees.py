"""Walks, copies, changes and makes syntax trees."""

import ast
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)
# What a rewrite puts in a node's place. Only a statement can become a list.
Change = Callable[[Any], ast.AST | list[ast.stmt]]

FUNCTIONS = (ast.FunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef)
LOAD, STORE = ast.Load(), ast.Store()
_LEAF_FIELDS = {"ctx", "op", "ops", "id", "attr", "arg", "name", "asname", "module", "level"}
_UNUSED_FIELDS = {"type_comment", "kind", "is_async", "conversion", "simple", "type_params"}


class _ChildFields(dict[type[ast.AST], tuple[str, ...]]):
    """For each kind of node, the fields that may hold other nodes."""

    def __missing__(self, kind: type[ast.AST]) -> tuple[str, ...]:
        fields = () if kind in (ast.Constant, ast.Global, ast.Nonlocal) else kind._fields
        self[kind] = tuple(field for field in fields if field not in _LEAF_FIELDS | _UNUSED_FIELDS)
        return self[kind]


_CHILD_FIELDS = _ChildFields()


def children(node: ast.AST) -> list[Any]:
    found: list[Any] = []
    for field in _CHILD_FIELDS[type(node)]:
        child = getattr(node, field, None)
        if type(child) is list:
            found += filter(None, child)
        elif child:
            found.append(child)
    return found


def walk(*roots: ast.AST) -> list[Any]:
    """Every node, each before its children. It is several times as quick as `ast.walk`."""
    nodes = list(roots)
    for node in nodes:
        if type(node) is not ast.Name and type(node) is not ast.Constant:
            nodes += children(node)
    return nodes


def walk_scope(roots: Iterable[ast.AST]) -> list[Any]:
    """Like `walk`, without the bodies of functions and classes."""
    nodes = list(roots)
    for node in nodes:
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            nodes += header(node)
        else:
            nodes += children(node)
    return nodes


def header(node: ast.FunctionDef | ast.Lambda | ast.ClassDef) -> list[ast.expr]:
    """The parts of a definition that belong to the scope around it."""
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases]
    defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
    return [*getattr(node, "decorator_list", ()), *defaults]


def blocks(node: ast.AST) -> list[list[Any]]:
    """The lists of statements, and of handlers, directly inside a statement."""
    found = (getattr(node, field, None) for field in ("body", "handlers", "orelse", "finalbody"))
    return [block for block in found if block]


def statements(block: Iterable[ast.stmt]) -> Iterator[Any]:
    """All the statements and handlers in a block, in the order of the text."""
    for node in block:
        yield node
        for inner in blocks(node):
            yield from statements(inner)


def parameters(function: ast.FunctionDef | ast.Lambda) -> list[ast.arg]:
    wanted = function.args
    gathering = filter(None, [wanted.vararg, wanted.kwarg])
    return [*wanted.posonlyargs, *wanted.args, *wanted.kwonlyargs, *gathering]


def bound_by(node: ast.AST) -> str | None:
    """The variable that this very node assigns or deletes, if any."""
    if isinstance(node, ast.Name):
        return None if type(node.ctx) is ast.Load else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)):
        return node.name
    return None


def rewrite(node: ast.AST, change: Change) -> Any:
    """Replaces each node, children first, by what `change` gives for it."""
    for field in _CHILD_FIELDS[type(node)]:
        child = getattr(node, field, None)
        if type(child) is list:
            changed: list[Any] = []
            for item in child:
                new = item and rewrite(item, change)
                changed += new if type(new) is list else [new]
            child[:] = changed
        elif child:
            setattr(node, field, rewrite(child, change))
    return change(node)


def clone(node: Node) -> Node:
    """A deep copy. `Findings.clone` makes one for which the analysis still has answers."""
    copy = type(node).__new__(type(node))
    vars(copy).update(vars(node))
    for field in _CHILD_FIELDS[type(node)]:
        child = getattr(node, field, None)
        if type(child) is list:
            setattr(copy, field, [item and clone(item) for item in child])
        elif child:
            setattr(copy, field, clone(child))
    return copy


def become(node: ast.expr, other: ast.expr) -> None:
    """Turns a node into another where it stands, for those who do not know its parent."""
    fields = dict(vars(other))
    vars(node).clear()
    node.__class__ = type(other)
    vars(node).update(fields)


def at(place: ast.AST, node: Node) -> Node:
    """Gives a new node the source line of an old one."""
    node.lineno = getattr(place, "lineno", 0)  # type: ignore[attr-defined]
    return node


def load(symbol: str) -> ast.Name:
    return ast.Name(symbol, LOAD)


def call(function: ast.expr, *arguments: ast.expr) -> ast.Call:
    return ast.Call(function, list(arguments), [])


def assign(place: ast.AST, symbol: str, value: ast.expr) -> ast.Assign:
    return at(place, ast.Assign([ast.Name(symbol, STORE)], value))


def name_of(node: ast.AST | None) -> str:
    """The variable that an expression is, or nothing if it is anything else."""
    return node.id if isinstance(node, ast.Name) else ""


def parse_at(place: ast.AST, text: str, **symbols: str) -> list[ast.stmt]:
    """Statements that the compiler writes itself. `symbols` stand in for names in the text."""
    body = ast.parse(text).body
    for node in walk(*body):
        at(place, node)
        for field in ("id", "name", "asname"):
            if getattr(node, field, None) in symbols:
                setattr(node, field, symbols[getattr(node, field)])
    return body


def is_literal(node: ast.AST) -> bool:
    """Whether the value is made once, as its chunk loads, and can never change."""
    if isinstance(node, ast.Tuple):
        return all(map(is_literal, node.elts))
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return isinstance(node.operand, ast.Constant) and isinstance(node.operand.value, int)
    return isinstance(node, ast.Constant)


def defined_by(node: ast.stmt) -> str:
    """The variable of a `def`, a `class` or a plain assignment."""
    if isinstance(node, ast.Assign):
        return name_of(node.targets[0]) if len(node.targets) == 1 else ""
    return node.name if isinstance(node, ast.FunctionDef | ast.ClassDef) else ""
