"""What the builtins do with the values that they are given. Any other counts as outside code."""

import ast
from dataclasses import replace

from sim.compiler.analysis.objects import Objects
from sim.compiler.analysis.outside import words
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import (
    MAX_SLOTS,
    PLAIN,
    Atom,
    Builtin,
    BuiltinMethod,
    Call,
    Cell,
    Code,
    Container,
    Foreign,
    Generator,
    Instance,
    Site,
    Value,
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
    def __init__(self, objects: Objects, usage: Usage) -> None:
        self._objects = objects
        self._usage = usage
        self._made: dict[tuple[object, str], Container] = {}
        self._buffers: dict[ast.AST | None, Atom] = {}
        self._lazy: dict[ast.AST | None, Generator] = {}

    def call(self, callee: Builtin | BuiltinMethod, call: Call) -> None:
        if isinstance(callee, Builtin):
            self._function(callee.symbol, call)
        elif isinstance(callee.owner, Atom):
            if callee.name in _SPLITS:
                self._container(call, "", self._objects.plain)
            else:
                self._objects.add(call.result, PLAIN, callee.owner)
                self._objects.mutated.update(
                    [callee.owner] if callee.name in _CHANGE_BUFFERS else ()
                )
        elif isinstance(callee.owner, Generator):
            self._resume(callee.owner, callee.name, call)
        else:
            self._container_method(callee.owner, callee.name, call)

    def _container(self, call: Call, kind: str, *items: Cell) -> Container:
        """The container that a call gives. There is one for each place in the source."""
        if (call.node, kind) not in self._made:
            made = Container(is_hashed=kind in ("set", "frozenset", "dict"), source=Cell())
            self._made[call.node, kind] = made
            self._objects.made(made)
        made = self._made[call.node, kind]
        for cell in items:
            self._objects.link(cell, made.items)
        self._objects.add(call.result, made)
        return made

    def _function(self, name: str, call: Call) -> None:
        objects, given = self._objects, call.arguments
        if name in _PURE or name.startswith(_PURE_MODULES):
            objects.add(call.result, PLAIN)
        elif name in _ARITHMETIC or name == "sum" and len(call.given()) == len(given) == 1:
            operands = [objects.elements(given[0], call.code)] if name == "sum" else call.given()
            objects.link(objects.operated(*operands), call.result)
        elif name in _BUFFERS:
            # A memoryview changes what it views, so it counts as that.
            objects.link(objects.made(self._buffers.setdefault(call.node, Atom())), call.result)
            objects.link(objects.join(given if name == "memoryview" else ()), call.result)
        elif name in _OUTPUTS and "file" not in call.keywords and not call.more_keywords:
            call.code.outside_calls.add(name)
            objects.each(objects.join(given[1:2] if name != "print" else ()), objects.mutated.add)
        elif call.more_arguments or call.more_keywords:
            objects.call_outside(objects.foreign(name), call, name)
        elif name in ("min", "max") and given:
            items = objects.join(given) if given[1:] else objects.elements(given[0], call.code)
            self._sort(items, call)
            objects.link(items, call.result)
            objects.link(call.keywords.get("default", Cell()), call.result)
        elif name == "next" and given:
            for cell in [objects.elements(given[0], call.code), *given[1:]]:
                objects.link(cell, call.result)
        elif name in _COPIES and len(given) <= 1:
            self._copy(name, call)
        elif name in ("enumerate", "zip") and 0 < len(given) <= MAX_SLOTS:
            slots = [objects.elements(cell, call.code) for cell in given]
            slots = [objects.plain, slots[0]] if name == "enumerate" else slots
            self._rows(name, slots, call)
        elif name in ("map", "filter") and len(given) > 1 and call.node:
            self._apply(name, call)
        elif name == "type" and len(given) == 1:
            self.type_of(given[0], call.result)
        elif name in BY_NAME and len(given) > 1:
            self._by_name(name, call)
        else:
            objects.call_outside(objects.foreign(name), call, name)

    def _rows(self, name: str, slots: list[Cell], call: Call) -> None:
        objects = self._objects
        key = call.node, f"{name} {len(slots)}"
        if key not in self._made:
            own = [Cell() for _ in slots]
            self._made[key] = Container(objects.join(own), own)
        for cell, slot in zip(slots, self._made[key].slots or (), strict=True):
            objects.link(cell, slot)
        rows = self._container(call, name, objects.made(self._made[key]))
        objects.link(objects.join(call.arguments), rows.source or Cell())

    def _apply(self, name: str, call: Call) -> None:
        """Like a generator, what `map` and `filter` give calls the function when it is iterated."""
        objects = self._objects
        if call.node not in self._lazy:
            self._lazy[call.node] = Generator(Code(call.node or ast.Pass()))
        made = self._lazy[call.node]
        made.code.cells += call.arguments
        call.code.creates.append(made)
        items = [objects.elements(cell, made.code) for cell in call.arguments[1:]]
        applying = Call(made.code, items)
        objects.call_each(call.arguments[0], applying)
        objects.link(applying.result if name == "map" else items[0], made.items)
        objects.link(objects.made(made), call.result)

    def _copy(self, name: str, call: Call) -> None:
        objects = self._objects
        source = objects.join(call.arguments)
        items = objects.elements(source, call.code)
        made = self._container(call, name, items)
        if name == "dict":
            self._container(call, name, *self._pairs(source, items, call))
        elif name == "sorted":
            self._sort(items, call)
        elif name in ("iter", "reversed"):
            objects.link(source, made.source or Cell())
            objects.link(objects.operated(source), call.result)
            objects.each(source, lambda value: self._own_iterator(value, call))

    def _own_iterator(self, value: Value, call: Call) -> None:
        if isinstance(value, Instance):
            self._objects.call_method(value, "__iter__", replace(call, arguments=[]))
        elif isinstance(value, Generator | Foreign):
            self._objects.add(call.result, value)

    def _pairs(self, source: Cell, items: Cell, call: Call) -> list[Cell]:
        """What else goes into a dict that is filled from `source`, whose elements are `items`."""
        objects = self._objects
        given = [objects.plain, *call.keywords.values()]
        return [objects.elements(items, call.code), self.mapped(source, call.code), *given]

    def mapped(self, mappings: Cell, code: Code) -> Cell:
        """The keys and values of those that are objects of the program's with a method `keys`."""
        objects, result = self._objects, Cell()

        def read(value: Value) -> None:
            if isinstance(value, Instance) and "keys" in value.of.member_names:
                objects.call_outside(objects.unknown, Call(code, [Cell(value)], result))

        objects.each(mappings, read)
        return result

    def _sort(self, items: Cell, call: Call) -> None:
        if "key" in call.keywords:
            self._objects.call_each(call.keywords["key"], Call(call.code, [items]))

    def type_of(self, subjects: Cell, result: Cell) -> None:
        def observe(subject: Value) -> None:
            if isinstance(subject, Instance):
                self._objects.observed.add(subject.of)
            self._objects.add(
                result, subject.of if isinstance(subject, Instance) else Builtin("type of")
            )

        self._objects.each(subjects, observe)

    def _by_name(self, function: str, call: Call) -> None:
        objects = self._objects
        receivers, _, *rest = call.arguments
        value = objects.join(rest)
        if function == "getattr":
            objects.link(value, call.result)
        result = call.result if function == "getattr" else Cell()
        objects.add(call.result, PLAIN)
        is_store = function in ("setattr", "delattr")
        match self._spelled_name(call):
            case str(name):
                site = Site(name, receivers, call.code, is_store, is_by_name=True)
                objects.write(site, value) if is_store else objects.read(site, result)
            case _:
                stored = value if is_store else None
                objects.each(receivers, lambda one: objects.reflect(one, call.code, result, stored))

    def _spelled_name(self, call: Call) -> object:
        """The second argument, if the source spells it out."""
        assert isinstance(call.node, ast.Call)
        node = call.node.args[1]
        node = self._usage.value(name_of(node)) or node
        return node.value if isinstance(node, ast.Constant) else None

    def _resume(self, generator: Generator, method: str, call: Call) -> None:
        objects = self._objects
        call.code.callees.add(generator.code)
        objects.link(generator.items, call.result)
        for cell in call.given():
            objects.link(cell, generator.sent if method == "send" else objects.errors.takes)
        if method == "__iter__":
            objects.add(call.result, generator)

    def _container_method(self, owner: Container, name: str, call: Call) -> None:
        objects = self._objects
        if name not in _READS and name not in _VIEWS:
            objects.mutated.add(owner)
        if name.startswith("__") and name != "__next__" or name == "fromkeys" or call.more_keywords:
            objects.call_outside(
                objects.unknown, replace(call, arguments=[Cell(owner), *call.arguments])
            )
        elif name in _ADDS or name in _TAKES:
            given = call.given()[name == "insert" and not call.more_arguments :]
            for cell in given if name in _ADDS else ():
                objects.link(cell, owner.items)
            if name in _TAKES:
                for cell in [owner.items, *(given if call.more_arguments else given[1:])]:
                    objects.link(cell, call.result)
        elif name == "items":
            self._container(call, "set", Cell(owner))
        elif name == "sort":
            self._sort(owner.items, call)
        elif name in (*_READS, "remove", "discard", "clear", "reverse"):
            objects.add(call.result, PLAIN)
        else:
            # The rest add the elements of their arguments, or give something like their owner.
            source = objects.join(call.given())
            items = objects.elements(source, call.code)
            for cell in [items, *(self._pairs(source, items, call) if name == "update" else ())]:
                objects.link(cell, owner.items)
            self._container(call, "set" if owner.is_hashed else "list", owner.items)
