"""Replaces a call of a function that only returns a small expression by that expression."""

import ast
from collections.abc import Iterator

from sim.compiler.analysis.effects import Effect, effect_of, effect_of_all
from sim.compiler.analysis.facts import Facts
from sim.compiler.front.directives import LOADER
from sim.compiler.passes.arguments import arguments_of
from sim.compiler.passes.constants import fold
from sim.compiler.program import Program, Statement
from sim.compiler.symbols import is_builtin, is_local, is_outside, source_name
from sim.compiler.trees import SCOPES, at, children, is_literal, name_of, walk

_MAX_NODES = 25
# Methods are seldom what a frame spends its time on, so they are not worth as many bytes.
_MAX_METHOD_NODES = 6
_BIND_OR_WAIT = (*SCOPES, ast.NamedExpr, ast.Yield, ast.YieldFrom)


def run(program: Program, facts: Facts) -> None:
    inliner = _Inliner(program, facts)
    for statement in program.statements:
        inliner.expand(statement)


class _Inliner:
    def __init__(self, program: Program, facts: Facts) -> None:
        self._program = program
        self._facts = facts
        self._findings = facts.findings
        self._usage = facts.usage()
        self._started: set[Statement] = set()
        self._formulas: dict[str, ast.expr | None] = {}
        nodes = (node for found in self._usage.nodes.values() for node in found)
        self._shared = {name for node in nodes if type(node) is ast.Nonlocal for name in node.names}

    def expand(self, statement: Statement) -> None:
        if statement in self._started:
            return
        self._started.add(statement)
        for node in reversed(self._usage.nodes[statement]):
            if type(node) is ast.Call and (function := self._usage.function(name_of(node.func))):
                formula = self._formula(function)
                if formula and self._findings.code_around.get(node) not in self._facts.guarded:
                    self._substitute(node, function, formula)

    def _formula(self, function: ast.FunctionDef) -> ast.expr | None:
        symbol = function.name
        if symbol not in self._formulas:
            # It has none while its own calls are expanded, which ends a recursion.
            self._formulas[symbol] = None
            statement = self._usage.definitions[symbol]
            match function.body:
                case [ast.Return(ast.expr() as value)] if self._may_vanish(statement):
                    self.expand(statement)
                    if self._is_suitable(value, symbol):
                        self._formulas[symbol] = self._findings.clone(value)
        return self._formulas[symbol]

    def _may_vanish(self, statement: Statement) -> bool:
        has_directive = statement.node.lineno in self._program.directives
        return not has_directive and LOADER not in statement.module.directives

    def _is_suitable(self, value: ast.expr, symbol: str) -> bool:
        nodes = walk(value)
        is_method = "." in source_name(symbol) and len(self._usage.reads[symbol]) > 1
        if len(nodes) > (_MAX_METHOD_NODES if is_method else _MAX_NODES):
            return False
        names = (node.id for node in nodes if type(node) is ast.Name)
        return all(map(self._is_steady, names)) and not any(type(n) in _BIND_OR_WAIT for n in nodes)

    def _is_steady(self, symbol: str) -> bool:
        """Whether no call can change the variable."""
        if is_local(symbol):
            return symbol not in self._shared
        return symbol in self._usage.definitions or is_builtin(symbol) or is_outside(symbol)

    def _substitute(self, node: ast.Call, function: ast.FunctionDef, formula: ast.expr) -> None:
        given = arguments_of(node, function)
        if given is None or any(type(part) in _BIND_OR_WAIT for part in walk(*given.values())):
            return
        moving = {
            parameter: value
            for parameter, value in given.items()
            if not (is_literal(value) and not isinstance(value, ast.Tuple))
            and not (isinstance(value, ast.Name) and self._is_steady(value.id))
        }
        steps = list(_steps(formula, True)) if moving else []
        if not (self._can_be_read_later(moving, steps) or _come_first(moving, steps)):
            return
        result = self._findings.clone(formula)
        for part in walk(result):
            if name_of(part) in given:
                self._findings.become(part, self._findings.clone(given[part.id]))
        fold(walk(result))
        self._findings.become(node, at(node, result))

    def _can_be_read_later(self, moving: dict[str, ast.expr], steps: list["_Step"]) -> bool:
        """Whether these arguments only read, and nothing changes before the body reads them."""
        effects = {name: effect_of_all(value, self._facts) for name, value in moving.items()}
        if sum(effects.values()) > Effect.MAY_RAISE:
            return False
        for name, value in moving.items():
            uses = [place for place, (node, _) in enumerate(steps) if name_of(node) == name]
            before = (effect_of(node, self._facts) for node, _ in steps[: max(uses, default=0)])
            if max(before, default=Effect.NONE) + effects[name] > Effect.MAY_RAISE:
                return False
            if effects[name] and not (len(uses) == 1 and steps[uses[0]][1]):
                return False
            if len(uses) > 1 and not all(
                type(one) in (ast.Name, ast.Attribute) for one in walk(value)
            ):
                return False
        return True


# An expression, and whether it is sure to be worked out.
_Step = tuple[ast.AST, bool]


def _come_first(moving: dict[str, ast.expr], steps: list[_Step]) -> bool:
    """Whether the body starts by reading these arguments, each once and in their order."""
    uses = [place for place, (node, _) in enumerate(steps) if name_of(node) in moving]
    if [name_of(steps[place][0]) for place in uses] != list(moving):
        return False
    first = steps[: max(uses, default=-1) + 1]
    return all(is_sure and type(node) in (ast.Name, ast.Constant) for node, is_sure in first)


def _steps(node: ast.AST, is_sure: bool) -> Iterator[_Step]:
    """The parts of an expression, in the order in which they are worked out."""
    sure_operands = {ast.BoolOp: 1, ast.IfExp: 1, ast.Compare: 2}.get(type(node))
    # A dict's keys and values take turns, and a star runs a loop.
    if isinstance(node, ast.Dict | ast.Starred):
        yield node, is_sure
    for place, child in enumerate(children(node)):
        if place == sure_operands:
            yield node, is_sure
        yield from _steps(child, is_sure and (not sure_operands or place < sure_operands))
    yield node, is_sure
