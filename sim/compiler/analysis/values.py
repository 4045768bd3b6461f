"""Abstract values, and the sets that they flow through.

A value set stands for a variable, a field or an expression, and collects all that it may ever hold.
One value stands for many objects: all of one class, say, or all the lists that one line makes.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from sim.compiler.analysis.classes import Class


class ValueSet:
    __slots__ = ("values", "unsent", "targets", "watchers")

    def __init__(self, *values: "Value") -> None:
        self.values: set[Value] = set(values)
        self.unsent: set[Value] | None = None
        self.targets: list[ValueSet] = []
        self.watchers: list[Callable[[Value], object]] = []


class Atom:
    """Something that holds none of the program's objects: PLAIN, or one line's bytearrays."""


# A number, a string, or a tuple of those. `None` is not tracked, as nothing can be done with it.
PLAIN = Atom()


@dataclass(eq=False)
class Code:
    """What runs as one: a function, a top-level statement, a generator expression or a `try`."""

    node: ast.AST
    callees: set["Code"] = field(default_factory=set)
    # The value sets of its expressions, and those of them that it gives to outside code.
    value_sets: list[ValueSet] = field(default_factory=list)
    handed_out: list[ValueSet] = field(default_factory=list)
    # The objects and generators that it makes.
    creates: list["Value"] = field(default_factory=list)
    globals: set[str] = field(default_factory=set)
    fetches: list[ast.stmt] = field(default_factory=list)
    # What it calls outside the program that may have effects, such as `print`.
    outside_calls: set[str] = field(default_factory=set)


@dataclass(eq=False)
class Instance:
    """Any object of exactly this class."""

    of: Class
    fields: dict[str, ValueSet] = field(default_factory=dict)
    # Whether a field's name is ever worked out at run time. What may then be read, and stored.
    is_reflected: bool = False
    any_read: ValueSet = field(default_factory=ValueSet)
    any_stored: ValueSet = field(default_factory=ValueSet)


# A call's longer tuple is not followed place by place, or a loop could lengthen it for ever.
MAX_SLOTS = 8


@dataclass(eq=False)
class Container:
    """A list, a tuple, a set, a dict or an iterator. A dict's items are its keys and its values."""

    items: ValueSet = field(default_factory=ValueSet)
    # For a tuple whose length is known, each place.
    slots: list[ValueSet] | None = None
    is_hashed: bool = False
    # What an iterator draws from.
    source: ValueSet | None = None


@dataclass(eq=False)
class Foreign:
    """Anything that one part of the outside makes. Such a thing may be a list or a dict too."""

    # Whether it may hand back what it is given. It then stands for the functions and containers
    # among those, while objects and classes stay themselves.
    hands_back: bool
    # What it may give: itself, and whatever it hands back.
    gives: ValueSet = field(default_factory=ValueSet)
    # What it has been given.
    takes: ValueSet = field(default_factory=ValueSet)
    as_container: Container = field(default_factory=lambda: Container(is_hashed=True))


@dataclass(eq=False)
class Generator:
    code: Code
    items: ValueSet = field(default_factory=ValueSet)
    sent: ValueSet = field(default_factory=ValueSet)


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef | ast.Lambda
    code: Code
    result: ValueSet = field(default_factory=ValueSet)
    generator: Generator | None = None
    # The decorator that says how it is bound: property, staticmethod, classmethod or setter.
    binding: str = ""
    # Whether it may hold the variables of another function.
    is_closure: bool = False
    defaults: list[ValueSet] = field(default_factory=list)
    is_called: bool = False


@dataclass(eq=False)
class Bound:
    """A method of the program's, with the objects that it has been taken from."""

    function: Function
    receivers: ValueSet = field(default_factory=ValueSet)


@dataclass(frozen=True)
class BuiltinMethod:
    owner: Atom | Container | Generator
    name: str


@dataclass(frozen=True)
class Builtin:
    """A builtin or a name from outside, by its symbol."""

    symbol: str


Value = (
    Atom
    | Foreign
    | Class
    | Instance
    | Container
    | Generator
    | Function
    | Bound
    | BuiltinMethod
    | Builtin
)


@dataclass(eq=False)
class Site:
    """One use of an attribute."""

    name: str
    receivers: ValueSet
    code: Code
    is_store: bool = False
    # Whether the name is also in a string, or is used by Python itself.
    is_by_name: bool = False
    # Whether it stores on `self`, and whether it does so in a constructor.
    is_on_self: bool = False
    is_initial: bool = False
    is_through_super: bool = False


@dataclass(eq=False)
class Call:
    code: Code
    arguments: list[ValueSet]
    result: ValueSet = field(default_factory=ValueSet)
    keywords: dict[str, ValueSet] = field(default_factory=dict)
    # What a `*` and a `**` may add.
    more_arguments: ValueSet | None = None
    more_keywords: ValueSet | None = None
    node: ast.AST | None = None
    # The objects and classes that it has been followed into, as those may lead back to themselves.
    followed: set[Value] = field(default_factory=set, init=False)
    is_of_constructor: bool = False

    @cached_property
    def of_constructor(self) -> "Call":
        """The call that this one makes when it is of a class. Its result is dropped."""
        return (
            self
            if self.is_of_constructor
            else replace(self, result=ValueSet(), is_of_constructor=True)
        )

    def given(self) -> list[ValueSet]:
        more = filter(None, [self.more_arguments, self.more_keywords])
        return [*self.arguments, *self.keywords.values(), *more]
