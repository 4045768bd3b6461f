"""Puts one function's body in place of its call in another."""

import ast
from collections.abc import Container, Iterator

from sim.compiler.passes.arguments import arguments_of
from sim.compiler.passes.returns import always_leaves, without_returns
from sim.compiler.symbols import is_builtin, is_local, is_outside, local_symbol
from sim.compiler.trees import (
    SCOPES,
    assign,
    at,
    become,
    blocks,
    bound_by,
    clone,
    is_literal,
    load,
    name_of,
    parameters,
    walk,
    walk_scope,
)

# The first 16 take one byte at each use, and each takes room on a stack that is small.
MAX_LOCALS = 24


class Splicer:
    """The bodies that go into one caller share its temporaries, since they never run at once."""

    def __init__(self, caller: ast.FunctionDef, settled: Container[str]) -> None:
        """`settled` has the globals that never change. The caller must have no `nonlocal`."""
        self._caller = caller
        self._settled = settled
        self._locals = set(locals_of(caller))
        # How many temporaries hold a value when each statement starts.
        self._in_use: dict[ast.stmt, int] = {}

    def splice(self, call: ast.Call, callee: ast.FunctionDef) -> bool:
        """Whether it could. The callee must have no scope inside it."""
        given = arguments_of(call, callee)
        place = given is not None and self._find(call)
        if given is None or not place:
            return False
        block, statement = place
        in_use = self._in_use.get(statement, 0)
        result, is_done = self._result(statement, call, in_use)
        first = in_use + (not is_done)
        changed = {bound_by(node) for node in walk(*callee.body)}
        values = {
            parameter: value
            for parameter, value in given.items()
            if parameter not in changed and self._is_steady(value) and type(value) is not ast.Tuple
        }
        own = [symbol for symbol in locals_of(callee) if symbol not in values]
        temporaries = {symbol: _temporary(first + number) for number, symbol in enumerate(own)}
        if len(self._locals) + first + len(own) > MAX_LOCALS:
            return False
        body = _renamed(callee.body, values, temporaries) or [at(callee, ast.Pass())]
        if isinstance(statement, ast.Return) and is_done:
            body += [] if always_leaves(body) else [at(statement, ast.Return(None))]
        else:
            body = without_returns(body, result) or []
        if not body:
            return False
        passing = [
            assign(statement, temporaries[parameter], value)
            for parameter, value in given.items()
            if parameter in temporaries
        ]
        for number, assignment in enumerate(passing):
            held = [own.index(parameter) for parameter in given if parameter in temporaries][
                :number
            ]
            self._in_use[assignment] = first + max(held, default=-1) + 1
        if not is_done:
            become(call, load(str(result)))
            self._in_use[statement] = first
        index = block.index(statement)
        block[index : index + is_done] = [*passing, *body]
        return True

    def _result(self, statement: ast.stmt, call: ast.Call, in_use: int) -> tuple[str | None, bool]:
        """The local for the call's value, and whether the statement has nothing else to do."""
        match statement:
            case ast.Expr(value) | ast.Return(value) if value is call:
                return None, True
            case ast.Assign([ast.Name(symbol)], value) if value is call and is_local(symbol):
                return symbol, True
        return _temporary(in_use), False

    def _find(self, call: ast.Call) -> tuple[list[ast.stmt], ast.stmt] | None:
        """The block and the statement in which nothing that matters happens before the call."""
        for block, statement in _statements_in(self._caller):
            if (first := _first_expression(statement)) and self._comes_first(call, first):
                return block, statement
            match statement:
                case ast.If(ast.BoolOp(ast.And(), tests), body, []):
                    # `if a and call():` compiles to the same as two statements.
                    for count in range(1, len(tests)):
                        if self._comes_first(call, tests[count]):
                            inner = at(statement, ast.If(_all_of(tests[count:]), body, []))
                            statement.test, statement.body = _all_of(tests[:count]), [inner]
                            return statement.body, inner
        return None

    def _comes_first(self, call: ast.Call, node: ast.expr) -> bool:
        match node:
            case _ if node is call:
                return True
            case ast.BoolOp(_, [first, *_]) | ast.UnaryOp(_, first) | ast.IfExp(first):
                parts = [first]
            case ast.Attribute(first) | ast.Yield(ast.expr() as first):
                parts = [first]
            case ast.BinOp(left, _, right) | ast.Compare(left, _, [right, *_]):
                parts = [left, right]
            case ast.Subscript(left, right):
                parts = [left, right]
            case ast.Call(callee, arguments):
                parts = [callee, *arguments]
            case ast.Tuple(parts) | ast.List(parts):
                pass
            case _:
                return False
        first_to_matter = next((part for part in parts if not self._is_steady(part)), None)
        return bool(first_to_matter and self._comes_first(call, first_to_matter))

    def _is_steady(self, node: ast.expr) -> bool:
        """Whether it is the same before and after the callee's body has run."""
        symbol = name_of(node)
        if symbol in self._locals or symbol in self._settled:
            return True
        return is_builtin(symbol) or is_outside(symbol) or is_literal(node)


def locals_of(function: ast.FunctionDef) -> list[str]:
    bound = (bound_by(node) for node in walk_scope(function.body))
    symbols = [parameter.arg for parameter in parameters(function)]
    return list(dict.fromkeys(symbols + [one for one in bound if one and is_local(one)]))


def _temporary(number: int) -> str:
    return local_symbol("temporary", f"merged{number}")


def _renamed(
    body: list[ast.stmt], values: dict[str, ast.expr], names: dict[str, str]
) -> list[ast.stmt]:
    copy = [clone(statement) for statement in body]
    for node in walk(*copy):
        if name_of(node) in values:
            become(node, clone(values[node.id]))
        elif name_of(node) in names:
            node.id = names[node.id]
    return copy


def _statements_in(owner: ast.AST) -> Iterator[tuple[list[ast.stmt], ast.stmt]]:
    """Each statement of a function's own, with its block."""
    for block in blocks(owner):
        for statement in block:
            yield block, statement
            if not isinstance(statement, SCOPES):
                yield from _statements_in(statement)


def _first_expression(statement: ast.stmt) -> ast.expr | None:
    """What a statement starts by working out, once."""
    match statement:
        case ast.Expr(value) | ast.Assign(_, value) | ast.If(value) | ast.For(_, value):
            return value
        case ast.Return(result):
            return result
        case ast.AugAssign(ast.Name(symbol), _, value) if is_local(symbol):
            return value
    return None


def _all_of(tests: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(ast.And(), tests) if len(tests) > 1 else tests[0]
