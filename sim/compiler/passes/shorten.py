"""Gives every symbol, attribute, keyword and chunk the name that it has on the board.

The firmware keeps each distinct name for good, so all take theirs from one pool.
"""

import ast
from collections import Counter, defaultdict
from typing import Any

from sim.compiler.analysis.facts import Facts
from sim.compiler.back.naming import Pool, chunk_names, name_attributes, name_globals
from sim.compiler.program import Chunk, Program, Statement
from sim.compiler.symbols import is_builtin, is_global, is_local, is_member, source_name
from sim.compiler.trees import (
    FUNCTIONS,
    blocks,
    bound_by,
    name_of,
    parameters,
    parse_at,
    walk,
    walk_scope,
)

# Parameters take the first names of the pool, and keywords the next.
_PARAMETER_NAMES = 32


def run(program: Program, facts: Facts) -> None:
    _keep_class_names(program, facts)
    nodes: dict[Chunk, list[Any]] = defaultdict(list)
    for statement in program.statements:
        nodes[statement.chunk] += walk(statement.node)
    for chunk, name in chunk_names(program).items():
        chunk.name = name
    namer = _Namer(program, facts, [node for found in nodes.values() for node in found])
    for chunk in program.chunks:
        namer.name_chunk(chunk, nodes[chunk])
    # The locals that `spell` goes on to name are in no message, as the board has no names for them.
    program.short_names = namer.given() | {one.name for one in program.chunks if not one.is_entry}
    for chunk in program.chunks:
        namer.spell(chunk, nodes[chunk])


def _keep_class_names(program: Program, facts: Facts) -> None:
    """An exception shows its class's name. Such a class is made under that name, and then moved."""
    shown = {
        node for node, one in facts.classes.items() if one.is_foreign or one in facts.state.named
    }

    def expanded(node: Any) -> list[ast.stmt]:
        for block in blocks(node):
            block[:] = [new for old in block for new in expanded(old)]
        if node not in shown or is_member(node.name):
            return [node]
        symbol, node.name = node.name, source_name(node.name)
        return [node, *parse_at(node, "short = long\ndel long", short=symbol, long=node.name)]

    program.statements = [
        Statement(node, old.module, old.chunk)
        for old in program.statements
        for node in expanded(old.node)
    ]


class _Namer:
    def __init__(self, program: Program, facts: Facts, nodes: list[Any]) -> None:
        self._program = program
        self._by_keyword = facts.state.keyword_parameters
        self._chunks = {chunk.label: chunk for chunk in program.chunks}
        self._globals: dict[Chunk, dict[str, str]] = {}
        self._homes: dict[str, Chunk] = {}
        self._locals: dict[tuple[Chunk, ast.AST], str] = {}
        # The names that are spelled already: builtins, and those that outside code uses.
        self._spelled = {one for node in nodes if is_builtin(one := name_of(node) or "")}
        kept = facts.state.kept_keywords
        self._pool = Pool(self._spelled | kept)
        self._attributes = name_attributes(facts, Counter(_attributes_in(nodes)), self._pool)
        self._parameter_names = self._pool.first(_PARAMETER_NAMES)
        keywords = {node.arg for node in nodes if type(node) is ast.keyword and node.arg}
        renamed = sorted({*keywords, *map(source_name, self._by_keyword)} - kept)
        short = self._pool.first(_PARAMETER_NAMES + len(renamed))[_PARAMETER_NAMES:]
        self._keywords = dict(zip(renamed, short, strict=True))
        self._variables: dict[Chunk, dict[str, str]] = {}

    def name_chunk(self, chunk: Chunk, nodes: list[Any]) -> None:
        names = self._variables[chunk] = {}
        # In a class's body, a member would hide a variable of the same name.
        hidden: dict[str, set[str]] = defaultdict(set)
        for node in (node for node in nodes if type(node) is ast.ClassDef):
            own = walk_scope(node.body)
            members = {self._member(one) for part in own if is_member(one := bound_by(part) or "")}
            for part in own:
                hidden[name_of(part)] |= members
        for node in nodes:
            if type(node) in FUNCTIONS:
                self._name_parameters(node, names, hidden)
        uses = Counter(
            one for node in nodes if ":" in (one := name_of(node) or bound_by(node) or "")
        )
        at_home = {
            one: self._variables[self._homes[one]][one] for one in uses if one in self._homes
        }
        attributes = Counter(self._attributes.get(name, name) for name in _attributes_in(nodes))
        spelled = {one for node in nodes if is_builtin(one := bound_by(node) or "")}
        names |= name_globals(
            uses, attributes, spelled, set(names.values()), hidden, at_home, self._pool
        )
        for node in nodes:
            if is_global(symbol := bound_by(node) or "") and getattr(node, "asname", "") != getattr(
                node, "name", None
            ):
                self._homes[symbol] = chunk

    def _name_parameters(
        self, function: Any, names: dict[str, str], hidden: dict[str, set[str]]
    ) -> None:
        """A local has a name once built only if it is bound other than by an assignment."""
        inner = walk(function)
        own = walk_scope(function.body if type(function) is ast.FunctionDef else [function.body])
        definitions = (bound_by(node) or "" for node in own if type(node) is not ast.Name)
        symbols = [
            *(parameter.arg for parameter in parameters(function)),
            *filter(is_local, definitions),
        ]
        mentioned = {name_of(node) for node in inner}
        mentioned.update(
            name for node in inner if type(node) is ast.Nonlocal for name in node.names
        )
        taken = {names[symbol] for symbol in mentioned.union(symbols) if symbol in names}
        for symbol in (symbol for symbol in dict.fromkeys(symbols) if symbol not in names):
            if symbol in self._by_keyword:
                name = self._keywords.get(source_name(symbol), source_name(symbol))
                if name in mentioned or name in taken | hidden[symbol]:
                    cause = f"once built, the parameter `{source_name(symbol)}` would hide a name"
                    raise self._program.refusal(function, f"{cause} in use here. Rename it")
            else:
                free = (one for one in self._parameter_names if one not in taken | hidden[symbol])
                name = next(free, f"p{len(names)}_")
            names[symbol] = name
            taken.add(name)

    def given(self) -> set[str]:
        tables = [self._attributes, self._keywords, *self._variables.values()]
        return {name for table in tables for name in table.values()}

    def _member(self, symbol: str) -> str:
        return self._attributes.get(source_name(symbol), source_name(symbol))

    def spell(self, chunk: Chunk, nodes: list[Any]) -> None:
        names = self._variables[chunk]

        def variable(symbol: str) -> str:
            if is_builtin(symbol):
                return symbol
            if is_member(symbol):
                return self._member(symbol)
            if symbol not in names:
                names[symbol] = f"v{len(names)}_{source_name(symbol).rpartition('.')[2]}"
            return names[symbol]

        def at_home(symbol: str) -> str:
            return self._variables[self._homes[symbol]][symbol]

        for node in dict.fromkeys(nodes):
            kind = type(node)
            if kind is ast.Name:
                node.id = variable(node.id)
            elif kind is ast.Attribute:
                name = node.attr
                node.attr = at_home(name) if ":" in name else self._attributes.get(name, name)
            elif kind is ast.arg:
                node.arg = variable(node.arg)
            elif kind is ast.keyword:
                node.arg = self._keywords.get(node.arg, node.arg)
            elif kind in (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler) and node.name:
                self._program.long_names[node] = node.name
                node.name = variable(node.name)
            elif kind is ast.Global or kind is ast.Nonlocal:
                node.names = list(map(variable, node.names))
            elif kind is ast.ImportFrom and node.module in self._chunks:
                node.module = self._chunks[node.module].name
            elif kind is ast.alias:
                node.asname = node.asname and variable(node.asname)
                if ":" in node.name:
                    node.name = at_home(node.name)
                elif " " in node.name:
                    node.name = self._chunks[node.name].name


def _attributes_in(nodes: list[Any]) -> list[str]:
    members = (name_of(node) or bound_by(node) or "" for node in nodes)
    names = [node.attr for node in nodes if type(node) is ast.Attribute and ":" not in node.attr]
    return names + [source_name(symbol) for symbol in members if is_member(symbol)]
