"""What the flow analysis holds. When the solver has finished, these are its results."""

import ast
from collections import defaultdict
from collections.abc import Callable
from collections.abc import Container as Holder

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.outside import DUCK_TYPED_NAMES, hands_back
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.values import (
    PLAIN,
    Builtin,
    Call,
    Code,
    Foreign,
    Instance,
    Site,
    Value,
    ValueSet,
)
from sim.compiler.symbols import is_builtin_error, is_special

# The special methods through which outside code can pass or get the program's objects.
_GIVE_OBJECTS = ("__call__", "__getitem__", "__setitem__", "__iter__", "__next__")


class State:
    def __init__(self, solver: Solver, foreign_names: Holder[str]) -> None:
        self._solver = solver
        self.foreign_names = foreign_names
        self.variables: dict[str, ValueSet] = defaultdict(ValueSet)
        self.members: dict[tuple[Class, str], ValueSet] = {}
        self.instances: dict[Class, Instance] = {}
        self.sites: list[Site] = []
        self.plain = ValueSet(PLAIN)
        self.outside_code = Code(ast.Pass())
        # The objects of the program's classes that extend the firmware's.
        self.hybrids = ValueSet()
        self._foreigns: dict[str, Foreign] = {}
        # An operator's method may be given anything, and any operator may give what one returns.
        self.everything = ValueSet(PLAIN)
        self.operator_results = ValueSet()
        # Containers and buffers that change after they are made.
        self.mutated: set[Value] = set()
        # Classes that are called other than by name, that `type` gives, whose `__name__` is read,
        # and whose members are used by names that are worked out at run time.
        self.called_indirectly: set[Class] = set()
        self.observed: set[Class] = set()
        self.named: set[Class] = set()
        self.opened: set[Class] = set()
        # The parameters that are passed by keyword, and the keywords that must keep their names.
        self.keyword_parameters: set[str] = set()
        self.kept_keywords: set[str] = set()
        # The code that imports the entries, and all errors that are raised.
        self.unknown, self.errors = self.foreign("object"), self.foreign("BaseException")
        self.escaped, self.outside = self.unknown.takes, self.unknown.gives

    def made(self, value: Value) -> ValueSet:
        self._solver.add(self.everything, value)
        return ValueSet(value)

    def instance(self, of: Class) -> Instance:
        if of not in self.instances:
            made = self.instances[of] = Instance(of)
            self._solver.add(self.everything, made)
            if of.is_foreign:
                self._solver.add(self.base_of(of).takes, made)
                self._solver.add(self.hybrids, *[] if of.is_error else [made])
        return self.instances[of]

    def foreign(self, symbol: str) -> Foreign:
        """What a builtin, or a name from outside, is or makes."""
        key = "BaseException" if is_builtin_error(symbol) else symbol
        if key not in self._foreigns:
            made = self._foreigns[key] = Foreign(hands_back(key))
            self._solver.link(self._solver.join([self.made(made), self.hybrids]), made.gives)
            self._solver.link(made.gives, made.as_container.items)
            if made.hands_back:
                self._solver.link(made.as_container.items, made.takes)
        return self._foreigns[key]

    def base_of(self, hybrid: Class) -> Foreign:
        return self.errors if hybrid.is_error else self.unknown

    def as_foreign(self, value: Value) -> Foreign | None:
        if isinstance(value, Builtin):
            return self.foreign(value.symbol)
        return value if isinstance(value, Foreign) else None

    def field(self, instance: Instance, name: str) -> ValueSet:
        if name not in instance.fields:
            value_set = instance.fields[name] = ValueSet()
            self._solver.link(value_set, instance.any_read)
            self._solver.link(instance.any_stored, value_set)
        return instance.fields[name]

    def member(self, owner: Class, name: str) -> ValueSet:
        if (owner, name) not in self.members:
            value_set = self.members[owner, name] = ValueSet()
            if owner in self.opened and not is_special(name):
                self.share(value_set)
        return self.members[owner, name]

    def share(self, value_set: ValueSet) -> None:
        """Outside code can both read and write it."""
        self._solver.link(value_set, self.escaped)
        self._solver.link(self.outside, value_set)

    def call_outside(self, callee: Foreign, call: Call, symbol: str = "") -> None:
        call.code.outside_calls.add(symbol)
        call.code.handed_out += call.given()
        self.kept_keywords.update(call.keywords)
        for value_set in call.given():
            self._solver.link(value_set, callee.takes)
        self._solver.link(callee.gives, call.result)

    def outside_uses(self, owner: Class) -> Callable[[str], bool]:
        """Says which members outside code may use, of an object that it has."""
        names = self.foreign_names if owner.is_foreign else DUCK_TYPED_NAMES
        return lambda name: name in _GIVE_OBJECTS or name in names and not is_special(name)
