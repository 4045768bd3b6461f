"""The rules for reading and storing attributes."""

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.outside import (
    has_builtin_attribute,
)
from sim.compiler.analysis.state import State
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
from sim.compiler.symbols import is_module, is_special


class Members(State):
    def read(self, site: Site, result: Cell) -> None:
        self.sites.append(site)
        self.each(site.receivers, lambda receiver: self._read(site, receiver, result))

    def _read(self, site: Site, receiver: Value, result: Cell) -> None:
        name = site.name
        if isinstance(receiver, Instance | Class):
            owner = receiver.of if isinstance(receiver, Instance) else receiver
            if isinstance(receiver, Instance):
                self.link(self.field(receiver, name), result)
            for one in owner.lineage if site.is_through_super else owner.searched_for(name):
                cell = self.member(one, name)
                self.each(cell, lambda found: self._bind(site, found, receiver, result))
            if owner.is_foreign and (name in self.foreign_names or is_special(name)):
                self.link(self.base_of(owner).gives, result)
        elif isinstance(receiver, Builtin) and is_module(receiver.symbol):
            self.add(result, Builtin(receiver.symbol + name))
        elif isinstance(receiver, Builtin) and receiver.symbol in ("int", "bytes", "str"):
            self.add(result, BuiltinMethod(PLAIN, name))
        elif foreign := self.as_foreign(receiver):
            if name in self.foreign_names or is_special(name):
                self.link(foreign.gives, result)
            if not foreign.hands_back and has_builtin_attribute(foreign.as_container, name):
                self.add(result, BuiltinMethod(foreign.as_container, name))
        elif isinstance(receiver, Atom | Container | Generator):
            self._read_builtin(receiver, name, result)

    def _read_builtin(
        self, receiver: Atom | Container | Generator, name: str, result: Cell
    ) -> None:
        if has_builtin_attribute(receiver, name):
            self.add(result, BuiltinMethod(receiver, name), PLAIN)

    def _bind(self, site: Site, found: Value, receiver: Instance | Class, result: Cell) -> None:
        """What a member of a class gives, when it is read through `receiver`."""
        if isinstance(found, Foreign) and found.hands_back:
            self.add(found.takes, receiver)
        if not isinstance(found, Function) or found.binding == "staticmethod":
            self.add(result, found)
        elif found.binding == "classmethod":
            owner = receiver.of if isinstance(receiver, Instance) else receiver
            self.observed.add(owner)
            self.add(result, self._bound_to(found, owner))
        elif isinstance(receiver, Class):
            self.add(self.escaped if found.binding else result, found)
            self.add(result, *[self.unknown] * bool(found.binding))
        elif found.binding == "property":
            self.call(found, Call(site.code, [Cell(receiver)], result))
        elif not found.binding:
            self.add(result, self._bound_to(found, receiver))

    def _bound_to(self, function: Function, receiver: Value) -> Bound:
        if function not in self._bound:
            self._bound[function] = Bound(function)
            self.add(self.everything, self._bound[function])
        self.add(self._bound[function].receivers, receiver)
        return self._bound[function]

    def write(self, site: Site, value: Cell) -> None:
        def call_setter(found: Value, receiver: Instance) -> None:
            if isinstance(found, Function) and found.binding == "setter":
                self.call(found, Call(site.code, [Cell(receiver), value]))

        def write_to(receiver: Value) -> None:
            if isinstance(receiver, Instance):
                self.link(value, self.field(receiver, site.name))
                for one in receiver.of.lineage:
                    if site.name in one.members:
                        self.each(self.member(one, site.name), lambda f: call_setter(f, receiver))
            elif isinstance(receiver, Class):
                self.link(value, self.member(receiver, site.name))
            foreign = self.as_foreign(receiver)
            if isinstance(receiver, Instance) and receiver.of.is_foreign:
                foreign = self.base_of(receiver.of)
            if foreign and site.name in self.foreign_names:
                self.call_outside(foreign, Call(site.code, [value]))

        self.sites.append(site)
        self.each(site.receivers, write_to)

    def reflect(self, receiver: Value, code: Code, result: Cell, stored: Cell | None) -> None:
        """A use of an attribute whose name is worked out at run time."""
        if isinstance(receiver, Instance):
            self._reflect_on_object(receiver, code, result, stored)
        elif isinstance(receiver, Class):
            self._open(receiver)
        foreign = self.unknown if isinstance(receiver, Class) else self.as_foreign(receiver)
        if foreign:
            self.link(foreign.gives, result)
            self.link(stored or Cell(), foreign.takes)

    def _reflect_on_object(
        self, receiver: Instance, code: Code, result: Cell, stored: Cell | None
    ) -> None:
        receiver.is_reflected = True
        self.link(receiver.any_read, result)
        if receiver.of.is_foreign:
            self.link(self.base_of(receiver.of).gives, result)
        if stored:
            self.mutated.add(receiver)
            self.link(stored, receiver.any_stored)
            self.link(stored, receiver.any_read)
        for name in receiver.of.member_names - {CONSTRUCTOR}:
            self.read(Site(name, Cell(receiver), code, is_by_name=True), result)
            if stored:
                self.write(Site(name, Cell(receiver), code, is_by_name=True), stored)

    def _open(self, owner: Class) -> None:
        """From now on, outside code may read and replace any of its members."""
        newly = set(owner.lineage) - self.opened
        self.opened |= newly
        for (one, name), cell in list(self.members.items()):
            if one in newly and not is_special(name):
                self.share(cell)
