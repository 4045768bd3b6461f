"""What the flow analysis holds. `members`, `calls` and `objects` each add rules to it."""

import ast
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from collections.abc import Container as Holder

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.outside import (
    hands_back,
)
from sim.compiler.analysis.values import (
    PLAIN,
    Bound,
    Builtin,
    BuiltinMethod,
    Call,
    Cell,
    Code,
    Container,
    Foreign,
    Function,
    Instance,
    Site,
    Solver,
    Value,
)
from sim.compiler.symbols import is_builtin_error, is_special


class State(Solver, ABC):
    """When it is solved, its sets are the findings."""

    def __init__(self, foreign_names: Holder[str]) -> None:
        super().__init__()
        self.foreign_names = foreign_names
        self.variables: dict[str, Cell] = defaultdict(Cell)
        self.members: dict[tuple[Class, str], Cell] = {}
        self.instances: dict[Class, Instance] = {}
        self.sites: list[Site] = []
        self.plain = Cell(PLAIN)
        self.outside_code = Code(ast.Pass())
        # The objects of the program's classes that extend the firmware's.
        self.hybrids = Cell()
        self._foreigns: dict[str, Foreign] = {}
        # An operator's method may be given anything, and any operator may give what one returns.
        self.everything = Cell(PLAIN)
        self.operator_results = Cell()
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
        self.call_builtin: Callable[[Builtin | BuiltinMethod, Call], None]
        self._bound: dict[Function, Bound] = {}
        self._iterated: dict[Instance, Cell] = {}
        self._gathered: dict[tuple[ast.AST | None, Function, int], Container] = {}
        # The code that imports the entries, and all errors that are raised.
        self.unknown, self.errors = self.foreign("object"), self.foreign("BaseException")
        self.escaped, self.outside = self.unknown.takes, self.unknown.gives

    def made(self, value: Value) -> Cell:
        self.add(self.everything, value)
        return Cell(value)

    def foreign(self, symbol: str) -> Foreign:
        """What a builtin, or a name from outside, is or makes."""
        key = "BaseException" if is_builtin_error(symbol) else symbol
        if key not in self._foreigns:
            made = self._foreigns[key] = Foreign(hands_back(key))
            self.link(self.join([self.made(made), self.hybrids]), made.gives)
            self.link(made.gives, made.as_container.items)
            if made.hands_back:
                self.link(made.as_container.items, made.takes)
            self.each(made.takes, lambda value: self._escape(value, made))
        return self._foreigns[key]

    def base_of(self, hybrid: Class) -> Foreign:
        return self.errors if hybrid.is_error else self.unknown

    def as_foreign(self, value: Value) -> Foreign | None:
        if isinstance(value, Builtin):
            return self.foreign(value.symbol)
        return value if isinstance(value, Foreign) else None

    def field(self, instance: Instance, name: str) -> Cell:
        if name not in instance.fields:
            cell = instance.fields[name] = Cell()
            self.link(cell, instance.any_read)
            self.link(instance.any_stored, cell)
        return instance.fields[name]

    def member(self, owner: Class, name: str) -> Cell:
        if (owner, name) not in self.members:
            cell = self.members[owner, name] = Cell()
            if owner in self.opened and not is_special(name):
                self.share(cell)
        return self.members[owner, name]

    def share(self, cell: Cell) -> None:
        """Outside code can both read and write it."""
        self.link(cell, self.escaped)
        self.link(self.outside, cell)

    @abstractmethod
    def call(self, callee: Value, call: Call) -> None: ...

    @abstractmethod
    def call_outside(self, callee: Foreign, call: Call, symbol: str = "") -> None: ...

    @abstractmethod
    def call_method(self, receiver: Instance, name: str, call: Call) -> None: ...

    @abstractmethod
    def instance(self, of: Class) -> Instance: ...

    @abstractmethod
    def _escape(self, value: Value, to: Foreign) -> None: ...
