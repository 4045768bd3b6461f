"""Drops the top-level functions, classes and values that nothing uses."""

import ast

from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.flow import binding_of
from sim.compiler.analysis.outside import OPERATOR_METHODS
from sim.compiler.analysis.usage import Usage
from sim.compiler.front.lowering import TYPING_MODULES
from sim.compiler.program import Program, Statement
from sim.compiler.symbols import is_builtin, is_outside, module_of, source_name
from sim.compiler.trees import children, defined_by, header, name_of


def run(program: Program, facts: Facts | None = None) -> None:
    """Without `facts`, a value that is made by a call stays, as the call may have effects."""
    usage = Usage(program)
    has_operators = any(source_name(symbol) in OPERATOR_METHODS for symbol in usage.bindings)

    def can_drop(statement: Statement) -> bool:
        if not defined_by(statement.node):
            return False
        if _is_harmless(statement.node, has_operators):
            return True
        return bool(
            facts
            and statement in facts.loading.runs
            and not facts.loading.has_effects(statement, True)
        )

    exports = [symbol for names in program.exports.values() for symbol in names.values()]
    waiting = [statement for statement in program.statements if not can_drop(statement)]
    waiting += [statement for symbol in exports for statement in usage.binders[symbol]]
    needed: set[Statement] = set()
    while waiting:
        statement = waiting.pop()
        if statement not in needed:
            needed.add(statement)
            for symbol in usage.globals_in(statement):
                waiting += usage.binders[symbol]
    program.remove(set(program.statements) - needed)


def _is_harmless(node: ast.AST, has_operators: bool) -> bool:
    """Whether running it does no more than make a value."""
    match node:
        case ast.Constant() | ast.Name():
            return True
        case ast.FunctionDef() if all(map(binding_of, node.decorator_list)):
            parts = header(node)[len(node.decorator_list) :]
        case ast.Lambda():
            parts = header(node)
        case ast.ClassDef(decorator_list=[], keywords=[]):
            parts = children(node)
        case ast.Assign() | ast.Tuple() | ast.List():
            parts = children(node)
        case ast.BinOp() | ast.UnaryOp(ast.USub() | ast.Invert()) if not has_operators:
            parts = children(node)
        case ast.Call(value) | ast.Subscript(value):
            return (
                _is_for_typing(value) or type(node) is ast.Subscript and is_builtin(name_of(value))
            )
        case _:
            return False
    return all(_is_harmless(part, has_operators) for part in parts)


def _is_for_typing(node: ast.expr) -> bool:
    symbol = name_of(node.value if isinstance(node, ast.Attribute) else node)
    return is_outside(symbol) and module_of(symbol) in TYPING_MODULES
