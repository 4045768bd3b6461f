"""Runs the flow analysis once, and answers the passes' questions from what it found."""

import ast
from collections.abc import Callable, Iterable

from sim.compiler.analysis.classes import Class, find_classes
from sim.compiler.analysis.flow import Flow
from sim.compiler.analysis.objects import Objects
from sim.compiler.analysis.outside import OPERATOR_METHODS, standard_names
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import (
    BUFFER,
    FOREIGN,
    Bound,
    BuiltinMethod,
    Cell,
    Code,
    Container,
    Function,
    Generator,
    Instance,
    Value,
)
from sim.compiler.front.directives import FAULTS
from sim.compiler.program import Program, Statement
from sim.compiler.symbols import is_builtin, is_outside, is_special, module_of
from sim.compiler.trees import name_of

# The passes take it that these are never raised, except in code where they may be caught.
_CATCH_MISTAKES = {"AttributeError", "NameError", "TypeError", "UnboundLocalError"}
_CATCH_ALL = {"Exception", "BaseException"}


class Facts:
    def __init__(self, program: Program) -> None:
        self._program = program
        usage = Usage(program)
        self.classes = find_classes(program, usage)
        self.foreign_names = program.firmware_names | standard_names(_outside_modules(usage))
        self.objects = Objects(self.foreign_names)
        self._flow = Flow(self.objects, usage, self.classes)
        for statement in program.statements:
            self._flow.run_top_level(statement.node)
        self._exported = self._export(usage)
        self.objects.solve()
        self.has_operators = any(OPERATOR_METHODS & one.member_names for one in self.classes.values())
        self._rebound = {
            symbol
            for symbol, binders in usage.binders.items()
            if usage.bindings[symbol] > 1 or not self._is_bound_by_loading(symbol, binders[0])
        }
        self._stored_on = {
            receiver
            for site in self.objects.sites
            if site.is_store and not site.is_initial
            for receiver in site.receivers.values
        }
        self._has_state: dict[str, bool] = {}
        # The code that each top-level statement may run.
        self.runs = {
            statement: self._reach([self._flow.codes[statement.node, True]], self._met_by_loading)
            for statement in program.statements
        }
        self.read_early = self._find_early_reads(usage)
        # The code whose mistakes, such as a missing attribute, the program may catch.
        self.guarded = self._reach(self._guards(), self._met_by_anyone)

    def usage(self) -> Usage:
        return Usage(self._program, self.read_early)

    def code_of(self, function: ast.AST) -> Code | None:
        """None for a function that the compiler wrote."""
        return getattr(function, "own_code", None)

    def all_code(self) -> Iterable[Code]:
        return self._flow.codes.values()

    def has_effects(self, statement: Statement, own_state_too: bool = False) -> bool:
        """Whether it does output, or touches state that another module could also change."""
        own = "" if own_state_too else statement.module.name
        return any(
            code.outside_calls
            or any(module_of(symbol) != own and self.has_state(symbol) for symbol in code.globals)
            for code in self.runs.get(statement, ())
        )

    def has_state(self, symbol: str) -> bool:
        """Whether a global, or anything that it leads to, may change once it is made."""
        if symbol not in self._has_state:
            held = self._contents([self.objects.variables[symbol]], set())
            self._has_state[symbol] = symbol in self._rebound or any(map(self._is_mutable, held))
        return self._has_state[symbol]

    def _is_mutable(self, value: Value) -> bool:
        if value is BUFFER or value is FOREIGN or isinstance(value, Generator):
            return True
        if isinstance(value, Function):
            return value.is_closure
        if isinstance(value, Container):
            return value in self.objects.mutated or bool(value.source and value.source.values)
        if isinstance(value, Instance):
            return value in self._stored_on or bool(value.any_field) or value.of.is_foreign
        return isinstance(value, Class) and (value in self._stored_on or value in self.objects.opened)

    def _is_bound_by_loading(self, symbol: str, binder: Statement) -> bool:
        return symbol in self._flow.codes[binder.node, True].globals

    def _export(self, usage: Usage) -> set[Value]:
        """Outside code may call an entry's public names, and do anything with its own classes."""
        objects = self.objects
        symbols = [symbol for found in self._program.exports.values() for symbol in found.values()]
        exports = objects.join(objects.variables[symbol] for symbol in symbols)
        objects.link(exports, objects.escaped)
        for node, found in self.classes.items():
            if node.name in symbols and module_of(node.name) in self._program.exports:
                objects.share(objects.reflect(objects.instance(found), objects.outside_code))
                objects.reflect(found, objects.outside_code)
        return exports.values

    def _guards(self) -> list[Code]:
        return [
            code
            for (node, is_top_level), code in self._flow.codes.items()
            if not is_top_level
            if node in self._flow.own_managers or isinstance(node, ast.Try) and self._catches(node)
        ]

    def _catches(self, node: ast.Try) -> bool:
        """Whether the program may go on after a mistake in this statement."""
        jumps = (ast.Return, ast.Break, ast.Continue, ast.Raise)
        if any(isinstance(part, jumps) for last in node.finalbody for part in ast.walk(last)):
            return True
        for handler in node.handlers:
            directive = self._program.directives.get(handler.lineno)
            if directive and directive.kind == FAULTS:
                continue
            kinds = getattr(handler.type, "elts", [handler.type])
            if not all(map(self._is_narrow, kinds)):
                return True
        return False

    def _is_narrow(self, kind: ast.expr | None) -> bool:
        """Whether a handler for this class of error lets all mistakes through."""
        if is_builtin(name_of(kind)):
            return name_of(kind) not in _CATCH_MISTAKES | _CATCH_ALL
        cell: Cell | None = getattr(kind, "cell", None)
        return cell is not None and all(isinstance(value, Class) for value in cell.values)

    def _find_early_reads(self, usage: Usage) -> set[str]:
        early: set[str] = set()
        unbound = set(usage.binders)
        for statement in self._program.statements:
            top = self._flow.codes[statement.node, True]
            own = {symbol for symbol in top.globals if statement in usage.binders[symbol]}
            read = {symbol for code in self.runs[statement] - {top} for symbol in code.globals}
            read |= top.globals - own
            read |= {s for s in own for user, node in usage.reads[s] if node.__dict__.get("code") is top}
            early |= read & unbound
            unbound -= own
        return early

    def _met_by_loading(self, code: Code) -> list[Cell]:
        """Loading starts with nothing in hand. It meets only what it makes, or finds in globals."""
        return [Cell(*code.creates), *(self.objects.variables[symbol] for symbol in code.globals)]

    def _met_by_anyone(self, code: Code) -> list[Cell]:
        if not any(FOREIGN in cell.values for cell in code.cells):
            return code.cells
        # A foreign object, such as what `map` gives, may call back whatever it was once given.
        callbacks = Cell(*self.objects.escaped.values - self._exported)
        code.handed_out.append(callbacks)
        return [*code.cells, callbacks]

    def _reach(self, roots: Iterable[Code], met_by: Callable[[Code], list[Cell]]) -> set[Code]:
        """All that may run for these: by calls, or by what Python does with the values they meet."""
        reached: set[Code] = set()
        met: set[Value] = set()
        handed_out: set[Value] = set()
        waiting = list(roots)
        while waiting:
            code = waiting.pop()
            if code in reached:
                continue
            reached.add(code)
            waiting += code.callees
            for value in self._contents(met_by(code), met):
                if isinstance(value, Generator):
                    waiting.append(value.code)
                elif isinstance(value, Instance):
                    waiting += self._methods(value.of, _is_implicit)
            for value in self._contents(code.handed_out, handed_out, through_objects=False):
                if isinstance(value, Function):
                    waiting.append(value.code)
                elif isinstance(value, Class):
                    waiting += self._methods(value, is_special)
                elif isinstance(value, Instance):
                    waiting += self._methods(value.of, self.objects.outside_uses(value.of))
        return reached

    def _methods(self, owner: Class, is_wanted: Callable[[str], bool]) -> list[Code]:
        members = self.objects.members
        keys = [(one, name) for one in owner.lineage for name in one.members if is_wanted(name)]
        values = (value for key in keys for value in members[key].values)
        return [value.code for value in values if isinstance(value, Function)]

    def _contents(
        self, cells: Iterable[Cell], seen: set[Value], through_objects: bool = True
    ) -> list[Value]:
        """The values in these cells and all that they lead to, apart from those already `seen`."""
        found: list[Value] = []
        waiting = list(cells)
        while waiting:
            new = waiting.pop().values - seen
            seen |= new
            found += new
            for value in new:
                if through_objects or not isinstance(value, Instance | Class | Function):
                    waiting += self._parts(value)
        return found

    def _parts(self, value: Value) -> list[Cell]:
        match value:
            case Container(items, _, _, source):
                return [items, source] if source else [items]
            case Instance(of, fields):
                return [Cell(of), *fields.values()]
            case Class():
                members = self.objects.members
                return [Cell(*value.bases), *(members[value, name] for name in value.members)]
            case Function(code=code, defaults=defaults):
                return defaults + code.cells if value.is_closure else defaults
            case Bound(function, receivers):
                return [Cell(function), receivers]
            case BuiltinMethod(owner):
                return [Cell(owner)]
        return []


def _is_implicit(name: str) -> bool:
    return is_special(name) and name != "__init__"


def _outside_modules(usage: Usage) -> set[str]:
    modules = {module_of(symbol) for symbol in usage.reads if is_outside(symbol)}
    for nodes in usage.nodes.values():
        for node in nodes:
            if type(node) is ast.Import:
                modules.update(alias.name for alias in node.names)
            elif type(node) is ast.ImportFrom:
                modules.add(str(node.module))
    return modules
