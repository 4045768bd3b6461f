"""The rules for what Python and outside code do with a value that they are given."""

from collections.abc import Callable
from dataclasses import replace

from sim.compiler.analysis.calls import Calls
from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.outside import (
    DUCK_TYPED_NAMES,
    PROTOCOL_METHODS,
    has_operators,
)
from sim.compiler.analysis.values import (
    PLAIN,
    Atom,
    Bound,
    Builtin,
    BuiltinMethod,
    Call,
    Cell,
    Code,
    Container,
    Foreign,
    Function,
    Generator,
    Instance,
    Site,
    Value,
)
from sim.compiler.symbols import is_special

# The special methods through which outside code can pass or get the program's objects.
_GIVE_OBJECTS = ("__call__", "__getitem__", "__setitem__", "__iter__", "__next__")


class Objects(Calls):
    def instance(self, of: Class) -> Instance:
        if of not in self.instances:
            made = self.instances[of] = Instance(of)
            self.add(self.everything, made)
            if of.is_foreign:
                self.add(self.base_of(of).takes, made)
                self.add(self.hybrids, *[] if of.is_error else [made])
            for name in of.member_names - {CONSTRUCTOR}:
                if is_special(name) and name in PROTOCOL_METHODS:
                    self.call_method(
                        made, name, Call(self.outside_code, [], more_arguments=self.plain)
                    )
                elif is_special(name):
                    given = Call(self.outside_code, [], self.operator_results)
                    self.call_method(made, name, replace(given, more_arguments=self.everything))
        return self.instances[of]

    def operated(self, *operands: Cell) -> Cell:
        """What an operator gives: a plain value, or whatever an operand's own method returns."""
        result = Cell(PLAIN)

        def operate(operand: Value) -> None:
            if has_operators(operand):
                self.link(self.operator_results, result)

        for cell in operands:
            if cell is not self.plain:
                self.each(cell, operate)
        return result

    def elements(self, iterables: Cell, code: Code) -> Cell:
        """What a loop over any of these gives."""
        result = Cell()

        def iterate(iterable: Value) -> None:
            if isinstance(iterable, Container | Generator):
                self.link(iterable.items, result)
                if isinstance(iterable, Generator):
                    code.callees.add(iterable.code)
            elif isinstance(iterable, Instance):
                self.link(self._elements_of_instance(iterable), result)
            elif foreign := self.as_foreign(iterable):
                self.link(foreign.as_container.items, result)
            elif isinstance(iterable, Atom):
                self.add(result, PLAIN)

        self.each(iterables, iterate)
        return result

    def _elements_of_instance(self, instance: Instance) -> Cell:
        if instance not in self._iterated:
            result = self._iterated[instance] = Cell()
            code, iterators = self.outside_code, Cell()
            self.call_method(instance, "__iter__", Call(code, [], iterators))
            self.link(self.elements(iterators, code), result)
            self.call_method(instance, "__next__", Call(code, [], result))
            self.call_method(instance, "__getitem__", Call(code, [self.plain], result))
        return self._iterated[instance]

    def outside_uses(self, owner: Class) -> Callable[[str], bool]:
        """Says which members outside code may use, of an object that it has."""
        names = self.foreign_names if owner.is_foreign else DUCK_TYPED_NAMES
        return lambda name: name in _GIVE_OBJECTS or name in names and not is_special(name)

    def _escape(self, value: Value, to: Foreign) -> None:
        """All that outside code may do with a value that it has."""
        if isinstance(value, Function | Bound | Class | BuiltinMethod):
            keywords = to.gives if to.hands_back else None
            self.call(value, Call(self.outside_code, [], to.takes, {}, to.gives, keywords))
        if isinstance(value, Instance | Class | Foreign | Builtin) and to.hands_back:
            self.add(to.gives, value)
        if isinstance(value, Instance):
            for name in filter(self.outside_uses(value.of), value.of.member_names):
                self.read(Site(name, Cell(value), self.outside_code, is_by_name=True), to.takes)
            if has_operators(value):
                self.link(self.operator_results, to.takes)
        elif isinstance(value, Atom):
            self.mutated.add(value)
        elif isinstance(value, Generator):
            self.link(value.items, to.takes)
            self.link(to.gives, value.sent)
        elif isinstance(value, Container):
            self.link(value.items, to.takes)
            if value.slots is None and to.hands_back:
                self.mutated.add(value)
                self.link(to.gives, value.items)
