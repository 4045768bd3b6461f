"""The rules for reading and storing attributes."""

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.functions import Functions
from sim.compiler.analysis.outside import has_builtin_attribute
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.values import (
    PLAIN,
    Atom,
    Bound,
    Builtin,
    BuiltinMethod,
    Call,
    Code,
    Container,
    Foreign,
    Function,
    Generator,
    Instance,
    Site,
    Value,
    ValueSet,
)
from sim.compiler.symbols import is_module, is_special


class Members:
    def __init__(self, solver: Solver, state: State, functions: Functions) -> None:
        self._solver = solver
        self._state = state
        self._functions = functions
        self._bound: dict[Function, Bound] = {}

    def read(self, site: Site, result: ValueSet) -> None:
        self._state.sites.append(site)
        self._solver.each(site.receivers, lambda receiver: self._read(site, receiver, result))

    def _read(self, site: Site, receiver: Value, result: ValueSet) -> None:
        name = site.name
        if isinstance(receiver, Instance | Class):
            owner = receiver.of if isinstance(receiver, Instance) else receiver
            if isinstance(receiver, Instance):
                self._solver.link(self._state.field(receiver, name), result)
            for one in owner.lineage if site.is_through_super else owner.searched_for(name):
                value_set = self._state.member(one, name)
                self._solver.each(value_set, lambda found: self.bind(site, found, receiver, result))
            if owner.is_foreign and (name in self._state.foreign_names or is_special(name)):
                self._solver.link(self._state.base_of(owner).gives, result)
        elif isinstance(receiver, Builtin) and is_module(receiver.symbol):
            self._solver.add(result, Builtin(receiver.symbol + name))
        elif isinstance(receiver, Builtin) and receiver.symbol in ("int", "bytes", "str"):
            self._solver.add(result, BuiltinMethod(PLAIN, name))
        elif foreign := self._state.as_foreign(receiver):
            if name in self._state.foreign_names or is_special(name):
                self._solver.link(foreign.gives, result)
            if not foreign.hands_back and has_builtin_attribute(foreign.as_container, name):
                self._solver.add(result, BuiltinMethod(foreign.as_container, name))
        elif isinstance(receiver, Atom | Container | Generator):
            self._read_builtin(receiver, name, result)

    def _read_builtin(
        self, receiver: Atom | Container | Generator, name: str, result: ValueSet
    ) -> None:
        if has_builtin_attribute(receiver, name):
            self._solver.add(result, BuiltinMethod(receiver, name), PLAIN)

    def bind(self, site: Site, found: Value, receiver: Instance | Class, result: ValueSet) -> None:
        """What a member of a class gives, when it is read through `receiver`."""
        if isinstance(found, Foreign) and found.hands_back:
            self._solver.add(found.takes, receiver)
        if not isinstance(found, Function) or found.binding == "staticmethod":
            self._solver.add(result, found)
        elif found.binding == "classmethod":
            owner = receiver.of if isinstance(receiver, Instance) else receiver
            self._state.observed.add(owner)
            self._solver.add(result, self._bound_to(found, owner))
        elif isinstance(receiver, Class):
            self._solver.add(self._state.escaped if found.binding else result, found)
            self._solver.add(result, *[self._state.unknown] * bool(found.binding))
        elif found.binding == "property":
            self._functions.enter(found, Call(site.code, [ValueSet(receiver)], result))
        elif not found.binding:
            self._solver.add(result, self._bound_to(found, receiver))

    def _bound_to(self, function: Function, receiver: Value) -> Bound:
        if function not in self._bound:
            self._bound[function] = Bound(function)
            self._solver.add(self._state.everything, self._bound[function])
        self._solver.add(self._bound[function].receivers, receiver)
        return self._bound[function]

    def write(self, site: Site, value: ValueSet) -> None:
        def call_setter(found: Value, receiver: Instance) -> None:
            if isinstance(found, Function) and found.binding == "setter":
                self._functions.enter(found, Call(site.code, [ValueSet(receiver), value]))

        def write_to(receiver: Value) -> None:
            if isinstance(receiver, Instance):
                self._solver.link(value, self._state.field(receiver, site.name))
                for one in receiver.of.lineage:
                    if site.name in one.members:
                        self._solver.each(
                            self._state.member(one, site.name), lambda f: call_setter(f, receiver)
                        )
            elif isinstance(receiver, Class):
                self._solver.link(value, self._state.member(receiver, site.name))
            foreign = self._state.as_foreign(receiver)
            if isinstance(receiver, Instance) and receiver.of.is_foreign:
                foreign = self._state.base_of(receiver.of)
            if foreign and site.name in self._state.foreign_names:
                self._state.call_outside(foreign, Call(site.code, [value]))

        self._state.sites.append(site)
        self._solver.each(site.receivers, write_to)

    def reflect(
        self, receiver: Value, code: Code, result: ValueSet, stored: ValueSet | None
    ) -> None:
        """A use of an attribute whose name is worked out at run time."""
        if isinstance(receiver, Instance):
            self._reflect_on_object(receiver, code, result, stored)
        elif isinstance(receiver, Class):
            self._open(receiver)
        foreign = (
            self._state.unknown if isinstance(receiver, Class) else self._state.as_foreign(receiver)
        )
        if foreign:
            self._solver.link(foreign.gives, result)
            self._solver.link(stored or ValueSet(), foreign.takes)

    def _reflect_on_object(
        self, receiver: Instance, code: Code, result: ValueSet, stored: ValueSet | None
    ) -> None:
        receiver.is_reflected = True
        self._solver.link(receiver.any_read, result)
        if receiver.of.is_foreign:
            self._solver.link(self._state.base_of(receiver.of).gives, result)
        if stored:
            self._state.mutated.add(receiver)
            self._solver.link(stored, receiver.any_stored)
            self._solver.link(stored, receiver.any_read)
        for name in receiver.of.member_names - {CONSTRUCTOR}:
            self.read(Site(name, ValueSet(receiver), code, is_by_name=True), result)
            if stored:
                self.write(Site(name, ValueSet(receiver), code, is_by_name=True), stored)

    def _open(self, owner: Class) -> None:
        """From now on, outside code may read and replace any of its members."""
        newly = set(owner.lineage) - self._state.opened
        self._state.opened |= newly
        for (one, name), value_set in list(self._state.members.items()):
            if one in newly and not is_special(name):
                self._state.share(value_set)
