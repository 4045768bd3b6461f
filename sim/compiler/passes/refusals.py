"""Refuses what the other passes cannot follow, and says what to write instead."""

import ast
import sys
from collections.abc import Iterator
from string import Formatter
from typing import Any

from sim.compiler.analysis.classes import CONSTRUCTOR
from sim.compiler.analysis.flow import BINDING_DECORATORS, binding_of
from sim.compiler.analysis.library import BY_NAME
from sim.compiler.analysis.outside import OPERATOR_METHODS, PROTOCOL_METHODS, STANDARD_MODULES
from sim.compiler.analysis.usage import Usage
from sim.compiler.front.directives import LOADER
from sim.compiler.front.lowering import TYPING_MODULES
from sim.compiler.program import Fetch, Program, Statement
from sim.compiler.symbols import (
    is_global,
    is_member,
    is_module,
    is_outside,
    is_special,
    module_of,
    outside_symbol,
    source_name,
)
from sim.compiler.trees import bound_by, name_of, statements, walk_scope

_IN_A_TABLE = "the compiler renames variables. Keep the values in a dict"
_BUILTINS = {
    **dict.fromkeys(("globals", "locals", "eval", "exec", "compile"), _IN_A_TABLE),
    "vars": "write `x.__dict__`",
    "dir": "write `x.__dict__`, or `hasattr`",
    "__import__": "write an import inside a function",
    "slice": "write the slice between the brackets",
    "__class__": "name the class",
}
_MODULES = {
    **dict.fromkeys(TYPING_MODULES, "the board has no typing. Use it only in annotations"),
    "builtins": "use a builtin by its own name",
    "__main__": "import what you need from a module of its own",
}
_SYNTAX = {
    **dict.fromkeys(
        (ast.AsyncFunctionDef, ast.Await, ast.AsyncFor, ast.AsyncWith),
        "`async` is not supported. Write a generator",
    ),
    ast.Match: "the board has no `match`. Write `if` and `elif`",
    ast.TryStar: "the board has no `except*`. Write `except`",
}
_ONLY_CALLED = (*BY_NAME, "type", "super")
_SPECIAL_METHODS = {CONSTRUCTOR, *PROTOCOL_METHODS, *OPERATOR_METHODS}
_SPECIAL_READS = {"__class__", "__dict__", "__name__", "__cause__", "__context__", "__traceback__"}
_SYS_MODULES = outside_symbol("sys", "modules")


def run(program: Program) -> None:
    usage = Usage(program)
    for statement, nodes in usage.nodes.items():
        allowed = _allowed_in(nodes)
        for node in nodes:
            if node not in allowed and (cause := _cause(node, statement, usage, program)):
                raise program.refusal(node, cause)
    for node, cause in _patterns_with_attributes(usage):
        raise program.refusal(node, cause)


def _allowed_in(nodes: list[Any]) -> set[ast.AST]:
    """Nodes that are fine where they stand, but not elsewhere."""
    allowed: set[ast.AST] = set()
    for node in nodes:
        if type(node) is ast.Attribute:
            is_of_sys = name_of(node.value) == outside_symbol("sys") and node.attr != "modules"
            if is_of_sys or _is_super(node.value) and getattr(node.value, "args", None):
                allowed.add(node.value)
        elif type(node) is ast.ClassDef:
            for method in (one for one in node.body if isinstance(one, ast.FunctionDef)):
                if len(method.decorator_list) == 1 and binding_of(method.decorator_list[0]):
                    allowed.add(method.decorator_list[0])
                attributes = (one for one in walk_scope(method.body) if type(one) is ast.Attribute)
                allowed.update(one.value for one in attributes if _is_super(one.value))
    return allowed


def _is_super(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and name_of(node.func) == "super"


def _cause(node: Any, statement: Statement, usage: Usage, program: Program) -> str | None:
    kind = type(node)
    if (symbol := bound_by(node)) and is_member(symbol):
        return _cause_in_member(source_name(symbol))
    if kind is ast.Name:
        return _cause_in_name(node, statement, usage, program)
    if kind is ast.Attribute:
        return _cause_in_attribute(node, usage)
    if kind is ast.Call:
        if _is_super(node):
            return "use `super()` only as `super().name`, directly in a method"
        if name_of(node.func) in _ONLY_CALLED and any(
            type(one) is ast.Starred for one in node.args
        ):
            return f"give `{name_of(node.func)}` its arguments one by one"
        if name_of(node.func) == "type" and len(node.args) != 1:
            return "make a class with a `class` statement"
        if name_of(node.func) in ("iter", "next") and len(node.args) > 1:
            return f"the board's `{name_of(node.func)}` takes only one argument. Write a loop"
    elif kind is ast.ClassDef and node.decorator_list:
        return (
            "a class cannot have a decorator. Write a plain class, and register it below by a call"
        )
    elif kind is ast.ClassDef and node.keywords:
        return "the compiler cannot follow a metaclass. Write a plain class"
    elif kind is ast.Dict and None in node.keys:
        return "the board has no `{**a}`. Write `dict(a)`, and then `update` it"
    elif kind in (ast.List, ast.Tuple, ast.Set) and _spreads(node):
        return "the board has no `[*a, b]`. Write `list(a) + [b]`"
    elif kind is ast.FunctionDef and node.args.posonlyargs:
        return "the board has no `/` among parameters. Leave it out"
    elif kind is ast.Import or kind is ast.ImportFrom:
        module = node.module if kind is ast.ImportFrom else node.names[0].name
        if module == "sys" and LOADER not in statement.module.directives:
            return "import `sys` at the top of the module"
        return _cause_in_import(module, node.names[0].name, program)
    elif kind is ast.Try and any(type(one) is Fetch for one in statements(node.body)):
        caught = (name_of(one.type) for one in node.handlers)
        if "ImportError" in caught:
            return "the program's own modules are always there. Import this one outside the `try`"
    return _SYNTAX.get(kind)


def _spreads(node: ast.List | ast.Tuple | ast.Set) -> bool:
    return any(type(one) is ast.Starred and type(one.ctx) is ast.Load for one in node.elts)


def _cause_in_member(name: str) -> str | None:
    if is_special(name) and name not in _SPECIAL_METHODS:
        return f"the compiler cannot follow `{name}`. Write a plain method or a property"
    return _cause_in_mangling(name)


def _cause_in_mangling(name: str) -> str | None:
    if name.startswith("__") and not is_special(name):
        return f"the board does not keep `{name}` private to its class. Write `{name[1:]}`"
    return None


def _cause_in_name(
    node: ast.Name, statement: Statement, usage: Usage, program: Program
) -> str | None:
    symbol = node.id
    if is_outside(symbol):
        if symbol in (_SYS_MODULES, outside_symbol("sys")):
            if LOADER in statement.module.directives:
                return None
            return "the build's modules are not the source's. Use `sys.modules` only in the loader"
        return _cause_in_import(module_of(symbol), source_name(symbol), program)
    if is_global(symbol) and is_module(symbol):
        return f"a module is not a value once built. Use its names: `{module_of(symbol)}.name`"
    if symbol in _BUILTINS:
        return f"`{symbol}` cannot be used: {_BUILTINS[symbol]}"
    if symbol in BINDING_DECORATORS:
        return f"use `{symbol}` only as the one decorator of a method"
    if symbol in _ONLY_CALLED and node not in usage.calls:
        return f"`{symbol}` can only be called. Wrap it in a lambda"
    if is_special(symbol):
        return f"a built module has no `{symbol}`. Write its value"
    return None


def _cause_in_import(module: str, name: str, program: Program) -> str | None:
    if module in _MODULES:
        return _MODULES[module]
    if module == "collections" and name not in ("deque", "OrderedDict"):
        return "of `collections`, import only deque and OrderedDict, by name. Write a small class"
    if module not in STANDARD_MODULES and module not in program.firmware_names:
        if module in sys.stdlib_module_names:
            return f"the board has no module {module}. Write what you need of it in plain Python"
        return f"neither the program nor the board has a module {module}. Check its name"
    return None


def _cause_in_attribute(node: ast.Attribute, usage: Usage) -> str | None:
    name = node.attr
    if not is_special(name):
        return _cause_in_mangling(name)
    if not isinstance(node.ctx, ast.Load):
        return f"`{name}` cannot be assigned. Define it in a class"
    if name == CONSTRUCTOR and node not in usage.calls:
        return f"`{name}` can only be called. Use the class itself"
    if name not in _SPECIAL_METHODS and name not in _SPECIAL_READS:
        return f"the build has no `{name}`. Keep what you need in an attribute of your own"
    return None


def _patterns_with_attributes(usage: Usage) -> Iterator[tuple[ast.AST, str]]:
    """Such as "{0.name}", which the board does not support.

    If the program calls `format` on anything but a literal, any of its strings may be a pattern.
    """
    nodes = [node for found in usage.nodes.values() for node in found]
    attributes = (one for one in nodes if type(one) is ast.Attribute)
    patterns = [one.value for one in attributes if one.attr in ("format", "format_map")]
    for node in patterns if all(type(one) is ast.Constant for one in patterns) else nodes:
        if type(node) is ast.Constant and isinstance(node.value, str) and _has_dot(node.value):
            yield node, "the board cannot read an attribute in a pattern. Write an f-string"


def _has_dot(pattern: str) -> bool:
    try:
        parts = list(Formatter().parse(pattern))
    except ValueError:
        return False
    return any(
        "." in (field or "") or _has_dot(spec or "") for _, field, spec, _ in parts if pattern
    )
