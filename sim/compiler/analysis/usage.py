"""Where each global is defined and used. It is cheap, so a pass makes a new one when it starts."""

import ast
from collections import Counter, defaultdict
from collections.abc import Container
from typing import Any

from sim.compiler.program import Fetch, Program, Statement
from sim.compiler.symbols import is_global
from sim.compiler.trees import bound_by, defined_by, header, is_literal, name_of, walk

_NAMED = (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler, ast.alias)
_HOLD_GLOBALS = {
    ast.FunctionDef,
    ast.Lambda,
    ast.ClassDef,
    ast.GeneratorExp,
    ast.Yield,
    ast.YieldFrom,
}


class Usage:
    def __init__(self, program: Program, read_early: Container[str] = ()) -> None:
        """`read_early` has the globals that may be read before they are bound."""
        self.nodes: dict[Statement, list[Any]] = {}
        self.reads: dict[str, list[tuple[Statement, ast.Name]]] = defaultdict(list)
        # The call that a name is the callee of.
        self.calls: dict[ast.expr, ast.Call] = {}
        # How many places assign or delete each variable, locals included.
        self.bindings: Counter[str] = Counter()
        self.binders: dict[str, list[Statement]] = defaultdict(list)
        # Those that outside code, or an import in a function, asks for by name.
        self.fetched = {symbol for names in program.exports.values() for symbol in names.values()}
        self.fetches: list[tuple[Statement, Fetch]] = []
        self._mentions: dict[Statement, dict[str, None]] = {}
        for statement in program.statements:
            self._note(statement)
        # The globals that have one value whenever they are read, and the statement that gives it.
        self.definitions = {
            symbol: statement
            for statement in program.statements
            if (symbol := defined_by(statement.node))
            if self.bindings[symbol] == 1 and symbol not in read_early
        }

    def _note(self, statement: Statement) -> None:
        nodes = self.nodes[statement] = walk(statement.node)
        mentions = self._mentions[statement] = {}
        fetched = []
        for node in nodes:
            kind = type(node)
            if kind is ast.Name and type(node.ctx) is ast.Load:
                if ":" in node.id:
                    self.reads[node.id].append((statement, node))
                    mentions[node.id] = None
            elif kind is ast.Call:
                self.calls[node.func] = node
            elif kind is ast.Attribute:
                # Set-up code is called as an attribute of its chunk.
                if ":" in node.attr:
                    fetched.append(node.attr)
            elif kind is Fetch:
                self.fetches.append((statement, node))
                fetched += [alias.name for alias in node.names]
            elif (kind is ast.Name or kind in _NAMED) and (symbol := bound_by(node)):
                self.bindings[symbol] += 1
                if is_global(symbol):
                    self.binders[symbol].append(statement)
                    mentions[symbol] = None
        self.fetched.update(fetched)
        mentions.update(dict.fromkeys(fetched))

    def function(self, symbol: str) -> ast.FunctionDef | None:
        """The function that a global always is, if it is one."""
        node = self.definitions[symbol].node if symbol in self.definitions else None
        return node if isinstance(node, ast.FunctionDef) and not node.decorator_list else None

    def value(self, symbol: str) -> ast.expr | None:
        node = self.definitions[symbol].node if symbol in self.definitions else None
        return node.value if isinstance(node, ast.Assign) else None

    def is_only_called(self, symbol: str) -> bool:
        """Whether no code holds the function or class itself, and so could tell it from a copy."""
        uses = self.reads[symbol]
        return symbol not in self.fetched and all(node in self.calls for _, node in uses)

    def keeps_self(self, method: ast.FunctionDef) -> bool:
        """Whether its first parameter is a plain one, and always holds what it was given."""
        wanted = method.args
        return bool(
            wanted.args and not wanted.posonlyargs and not self.bindings[wanted.args[0].arg]
        )

    def can_leave_chunk(self, symbol: str) -> bool:
        """Whether it is a function that does the same in any chunk that sees its own.

        One that makes or runs a closure or a generator would keep that chunk in the heap.
        """
        function = self.function(symbol)
        if not function or not self.is_only_called(symbol):
            return False
        statement = self.definitions[symbol]
        inner = self.nodes[statement][1:]
        return (
            all(is_literal(one) or name_of(one) in self.definitions for one in header(function))
            and all(one in self.definitions for one in self.globals_in(statement))
            and not any(type(node) in _HOLD_GLOBALS or name_of(node) == "next" for node in inner)
        )

    def globals_in(self, statement: Statement) -> list[str]:
        """Those that it reads, binds or fetches."""
        return list(filter(is_global, self._mentions[statement]))
