"""What the builtins do with the values that they are given. Any other counts as outside code."""

import ast
from dataclasses import replace

from sim.compiler.analysis.calls import Calls
from sim.compiler.analysis.members import Members
from sim.compiler.analysis.outside import words
from sim.compiler.analysis.protocols import Protocols
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import (
    MAX_SLOTS,
    PLAIN,
    Atom,
    Builtin,
    BuiltinMethod,
    Call,
    Code,
    Container,
    Foreign,
    Generator,
    Instance,
    Site,
    Value,
    ValueSet,
)
from sim.compiler.trees import name_of

# These keep no argument, change none, and give plain values.
_PURE = words(
    "all any bin bool bytes callable chr float format hash hex id int isinstance "
    "issubclass len object oct ord range repr str @struct:pack @struct:unpack "
    "@struct:unpack_from @struct:calcsize"
)
_PURE_MODULES = ("@math:", "@binascii:")
_ARITHMETIC = ("abs", "divmod", "pow", "round")
_BUFFERS = ("bytearray", "memoryview", "@array:array")
# These have effects, but keep no argument.
_OUTPUTS = ("print", "@struct:pack_into")
_COPIES = ("list", "tuple", "sorted", "reversed", "iter", "set", "frozenset", "dict")
BY_NAME = ("getattr", "setattr", "hasattr", "delattr")
_CHANGE_BUFFERS = ("append", "extend", "insert", "pop", "remove", "reverse", "clear")
_SPLITS = ("split", "rsplit", "splitlines", "tolist")
_ADDS = ("append", "add", "insert", "setdefault")
_TAKES = ("pop", "get", "setdefault", "__next__")
_READS = ("index", "count", "issubset", "issuperset", "isdisjoint")
_VIEWS = ("get", "copy", "keys", "values", "items", "union", "intersection", "difference")


class Library:
    def __init__(
        self,
        solver: Solver,
        state: State,
        members: Members,
        calls: Calls,
        protocols: Protocols,
        usage: Usage,
    ) -> None:
        self._solver = solver
        self._state = state
        self._members = members
        self._calls = calls
        self._protocols = protocols
        self._usage = usage
        self._made: dict[tuple[object, str], Container] = {}
        self._buffers: dict[ast.AST | None, Atom] = {}
        self._lazy: dict[ast.AST | None, Generator] = {}

    def call(self, callee: Builtin | BuiltinMethod, call: Call) -> None:
        if isinstance(callee, Builtin):
            self._function(callee.symbol, call)
        elif isinstance(callee.owner, Atom):
            if callee.name in _SPLITS:
                self._container(call, "", self._state.plain)
            else:
                self._solver.add(call.result, PLAIN, callee.owner)
                self._state.mutated.update([callee.owner] if callee.name in _CHANGE_BUFFERS else ())
        elif isinstance(callee.owner, Generator):
            self._resume(callee.owner, callee.name, call)
        else:
            self._container_method(callee.owner, callee.name, call)

    def _container(self, call: Call, kind: str, *items: ValueSet) -> Container:
        """The container that a call gives. There is one for each place in the source."""
        if (call.node, kind) not in self._made:
            made = Container(is_hashed=kind in ("set", "frozenset", "dict"), source=ValueSet())
            self._made[call.node, kind] = made
            self._state.made(made)
        made = self._made[call.node, kind]
        for value_set in items:
            self._solver.link(value_set, made.items)
        self._solver.add(call.result, made)
        return made

    def _function(self, name: str, call: Call) -> None:
        given = call.arguments
        if name in _PURE or name.startswith(_PURE_MODULES):
            self._solver.add(call.result, PLAIN)
        elif name in _ARITHMETIC or name == "sum" and len(call.given()) == len(given) == 1:
            operands = (
                [self._protocols.elements(given[0], call.code)] if name == "sum" else call.given()
            )
            self._solver.link(self._protocols.operated(*operands), call.result)
        elif name in _BUFFERS:
            # A memoryview changes what it views, so it counts as that.
            self._solver.link(
                self._state.made(self._buffers.setdefault(call.node, Atom())), call.result
            )
            self._solver.link(self._solver.join(given if name == "memoryview" else ()), call.result)
        elif name in _OUTPUTS and "file" not in call.keywords and not call.more_keywords:
            call.code.outside_calls.add(name)
            self._solver.each(
                self._solver.join(given[1:2] if name != "print" else ()), self._state.mutated.add
            )
        elif call.more_arguments or call.more_keywords:
            self._state.call_outside(self._state.foreign(name), call, name)
        elif name in ("min", "max") and given:
            items = (
                self._solver.join(given)
                if given[1:]
                else self._protocols.elements(given[0], call.code)
            )
            self._sort(items, call)
            self._solver.link(items, call.result)
            self._solver.link(call.keywords.get("default", ValueSet()), call.result)
        elif name == "next" and given:
            for value_set in [self._protocols.elements(given[0], call.code), *given[1:]]:
                self._solver.link(value_set, call.result)
        elif name in _COPIES and len(given) <= 1:
            self._copy(name, call)
        elif name in ("enumerate", "zip") and 0 < len(given) <= MAX_SLOTS:
            slots = [self._protocols.elements(value_set, call.code) for value_set in given]
            slots = [self._state.plain, slots[0]] if name == "enumerate" else slots
            self._rows(name, slots, call)
        elif name in ("map", "filter") and len(given) > 1 and call.node:
            self._apply(name, call)
        elif name == "type" and len(given) == 1:
            self.type_of(given[0], call.result)
        elif name in BY_NAME and len(given) > 1:
            self._by_name(name, call)
        else:
            self._state.call_outside(self._state.foreign(name), call, name)

    def _rows(self, name: str, slots: list[ValueSet], call: Call) -> None:
        key = call.node, f"{name} {len(slots)}"
        if key not in self._made:
            own = [ValueSet() for _ in slots]
            self._made[key] = Container(self._solver.join(own), own)
        for value_set, slot in zip(slots, self._made[key].slots or (), strict=True):
            self._solver.link(value_set, slot)
        rows = self._container(call, name, self._state.made(self._made[key]))
        self._solver.link(self._solver.join(call.arguments), rows.source or ValueSet())

    def _apply(self, name: str, call: Call) -> None:
        """Like a generator, what `map` and `filter` give calls the function when it is iterated."""
        if call.node not in self._lazy:
            self._lazy[call.node] = Generator(Code(call.node or ast.Pass()))
        made = self._lazy[call.node]
        made.code.value_sets += call.arguments
        call.code.creates.append(made)
        items = [self._protocols.elements(value_set, made.code) for value_set in call.arguments[1:]]
        applying = Call(made.code, items)
        self._calls.call_each(call.arguments[0], applying)
        self._solver.link(applying.result if name == "map" else items[0], made.items)
        self._solver.link(self._state.made(made), call.result)

    def _copy(self, name: str, call: Call) -> None:
        source = self._solver.join(call.arguments)
        items = self._protocols.elements(source, call.code)
        made = self._container(call, name, items)
        if name == "dict":
            self._container(call, name, *self._pairs(source, items, call))
        elif name == "sorted":
            self._sort(items, call)
        elif name in ("iter", "reversed"):
            self._solver.link(source, made.source or ValueSet())
            self._solver.link(self._protocols.operated(source), call.result)
            self._solver.each(source, lambda value: self._own_iterator(value, call))

    def _own_iterator(self, value: Value, call: Call) -> None:
        if isinstance(value, Instance):
            self._calls.call_method(value, "__iter__", replace(call, arguments=[]))
        elif isinstance(value, Generator | Foreign):
            self._solver.add(call.result, value)

    def _pairs(self, source: ValueSet, items: ValueSet, call: Call) -> list[ValueSet]:
        """What else goes into a dict that is filled from `source`, whose elements are `items`."""
        given = [self._state.plain, *call.keywords.values()]
        return [self._protocols.elements(items, call.code), self.mapped(source, call.code), *given]

    def mapped(self, mappings: ValueSet, code: Code) -> ValueSet:
        """The keys and values of those that are objects of the program's with a method `keys`."""
        result = ValueSet()

        def read(value: Value) -> None:
            if isinstance(value, Instance) and "keys" in value.of.member_names:
                self._state.call_outside(self._state.unknown, Call(code, [ValueSet(value)], result))

        self._solver.each(mappings, read)
        return result

    def _sort(self, items: ValueSet, call: Call) -> None:
        if "key" in call.keywords:
            self._calls.call_each(call.keywords["key"], Call(call.code, [items]))

    def type_of(self, subjects: ValueSet, result: ValueSet) -> None:
        def observe(subject: Value) -> None:
            if isinstance(subject, Instance):
                self._state.observed.add(subject.of)
            self._solver.add(
                result, subject.of if isinstance(subject, Instance) else Builtin("type of")
            )

        self._solver.each(subjects, observe)

    def _by_name(self, function: str, call: Call) -> None:
        receivers, _, *rest = call.arguments
        value = self._solver.join(rest)
        if function == "getattr":
            self._solver.link(value, call.result)
        result = call.result if function == "getattr" else ValueSet()
        self._solver.add(call.result, PLAIN)
        is_store = function in ("setattr", "delattr")
        match self._spelled_name(call):
            case str(name):
                site = Site(name, receivers, call.code, is_store, is_by_name=True)
                self._members.write(site, value) if is_store else self._members.read(site, result)
            case _:
                stored = value if is_store else None
                self._solver.each(
                    receivers, lambda one: self._members.reflect(one, call.code, result, stored)
                )

    def _spelled_name(self, call: Call) -> object:
        """The second argument, if the source spells it out."""
        assert isinstance(call.node, ast.Call)
        node = call.node.args[1]
        node = self._usage.value(name_of(node)) or node
        return node.value if isinstance(node, ast.Constant) else None

    def _resume(self, generator: Generator, method: str, call: Call) -> None:
        call.code.callees.add(generator.code)
        self._solver.link(generator.items, call.result)
        for value_set in call.given():
            self._solver.link(
                value_set, generator.sent if method == "send" else self._state.errors.takes
            )
        if method == "__iter__":
            self._solver.add(call.result, generator)

    def _container_method(self, owner: Container, name: str, call: Call) -> None:
        if name not in _READS and name not in _VIEWS:
            self._state.mutated.add(owner)
        if name.startswith("__") and name != "__next__" or name == "fromkeys" or call.more_keywords:
            self._state.call_outside(
                self._state.unknown, replace(call, arguments=[ValueSet(owner), *call.arguments])
            )
        elif name in _ADDS or name in _TAKES:
            given = call.given()[name == "insert" and not call.more_arguments :]
            for value_set in given if name in _ADDS else ():
                self._solver.link(value_set, owner.items)
            if name in _TAKES:
                for value_set in [owner.items, *(given if call.more_arguments else given[1:])]:
                    self._solver.link(value_set, call.result)
        elif name == "items":
            self._container(call, "set", ValueSet(owner))
        elif name == "sort":
            self._sort(owner.items, call)
        elif name in (*_READS, "remove", "discard", "clear", "reverse"):
            self._solver.add(call.result, PLAIN)
        else:
            # The rest add the elements of their arguments, or give something like their owner.
            source = self._solver.join(call.given())
            items = self._protocols.elements(source, call.code)
            for value_set in [
                items,
                *(self._pairs(source, items, call) if name == "update" else ()),
            ]:
                self._solver.link(value_set, owner.items)
            self._container(call, "set" if owner.is_hashed else "list", owner.items)
