"""What Python does with values: the rules for attributes, calls and iteration."""

import ast
from collections import defaultdict
from collections.abc import Callable
from collections.abc import Container as Holder
from dataclasses import replace

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.outside import (
    DUCK_TYPED_NAMES,
    OPERATOR_METHODS,
    PROTOCOL_METHODS,
    hands_back,
    has_builtin_attribute,
)
from sim.compiler.analysis.values import (
    BUFFER,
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
    Solver,
    Value,
)
from sim.compiler.symbols import is_builtin_error, is_module, is_special, source_name
from sim.compiler.trees import name_of, parameters

# A longer `*args` is not followed place by place, or a recursion could lengthen it for ever.
_MAX_GATHERED = 8
# The special methods through which outside code can pass or get the program's objects.
_GIVE_OBJECTS = ("__call__", "__getitem__", "__setitem__", "__iter__", "__next__")


class Objects(Solver):
    """The state of the flow analysis. When it is solved, its sets are the findings."""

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
        self.everything = Cell(PLAIN, BUFFER)
        self.operator_results = Cell()
        # Containers that change after they are made.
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

    def field(self, instance: Instance, name: str) -> Cell:
        if name not in instance.fields:
            cell = instance.fields[name] = Cell()
            if instance.any_field:
                self.unite(cell, instance.any_field)
        return instance.fields[name]

    def member(self, owner: Class, name: str) -> Cell:
        if (owner, name) not in self.members:
            cell = self.members[owner, name] = Cell()
            if owner in self.opened and not is_special(name):
                self.share(cell)
        return self.members[owner, name]

    def unite(self, one: Cell, other: Cell) -> None:
        self.link(one, other)
        self.link(other, one)

    def share(self, cell: Cell) -> None:
        """Outside code can both read and write it."""
        self.link(cell, self.escaped)
        self.link(self.outside, cell)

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

    def reflect(self, receiver: Value, code: Code) -> Cell:
        """All that an attribute of any name may hold. The caller may store in it too."""
        if isinstance(receiver, Class):
            for one in set(receiver.lineage) - self.opened:
                self.opened.add(one)
                for key in [
                    key for key in self.members if key[0] is one and not is_special(key[1])
                ]:
                    self.share(self.members[key])
        if not isinstance(receiver, Instance):
            cell = Cell()
            if (
                foreign := self.unknown
                if isinstance(receiver, Class)
                else self.as_foreign(receiver)
            ):
                self.link(foreign.gives, cell)
                self.link(cell, foreign.takes)
            return cell
        if not receiver.any_field:
            receiver.any_field = Cell()
            for cell in list(receiver.fields.values()):
                self.unite(cell, receiver.any_field)
            if receiver.of.is_foreign:
                self.link(self.base_of(receiver.of).gives, receiver.any_field)
        for name in receiver.of.member_names - {CONSTRUCTOR}:
            self.read(Site(name, Cell(receiver), code, is_by_name=True), receiver.any_field)
            self.write(Site(name, Cell(receiver), code, is_by_name=True), receiver.any_field)
        return receiver.any_field

    def call_each(self, callees: Cell, call: Call) -> None:
        self.each(callees, lambda callee: self.call(callee, call))

    def call_method(self, receiver: Instance, name: str, call: Call) -> None:
        """A call that Python itself makes, if the class has that method."""
        if name in receiver.of.member_names:
            method = Cell()
            self.read(Site(name, Cell(receiver), call.code, is_by_name=True), method)
            self.call_each(method, call)
        elif receiver.of.is_foreign and not receiver.of.is_error:
            self.call_outside(self.unknown, call)

    def call(self, callee: Value, call: Call) -> None:
        if isinstance(callee, Function):
            self._enter(callee, call)
        elif isinstance(callee, Bound):
            self._enter(
                callee.function, replace(call, arguments=[callee.receivers, *call.arguments])
            )
        elif isinstance(callee, Class):
            self._construct(callee, call)
        elif isinstance(callee, Instance):
            self.call_method(callee, "__call__", call)
        elif isinstance(callee, Builtin | BuiltinMethod):
            self.kept_keywords.update(call.keywords)
            self.call_builtin(callee, call)
        elif isinstance(callee, Foreign):
            self.call_outside(callee, call)

    def call_outside(self, callee: Foreign, call: Call, symbol: str = "") -> None:
        call.code.outside_calls.add(symbol)
        call.code.handed_out += call.given()
        self.kept_keywords.update(call.keywords)
        for cell in call.given():
            self.link(cell, callee.takes)
        self.link(callee.gives, call.result)

    def _construct(self, owner: Class, call: Call) -> None:
        if name_of(getattr(call.node, "func", None)) != owner.node.name:
            self.called_indirectly.add(owner)
        made = self.instance(owner)
        self.add(call.result, made)
        call.code.creates.append(made)
        constructor = Cell()
        site = Site(CONSTRUCTOR, Cell(made), call.code)
        for one in owner.searched_for(CONSTRUCTOR):
            cell = self.member(one, CONSTRUCTOR)
            self.each(cell, lambda found: self._bind(site, found, made, constructor))
        self.call_each(constructor, replace(call, result=Cell()))
        if owner.is_foreign:
            self.call_outside(self.base_of(owner), replace(call, result=Cell()))

    def _enter(self, function: Function, call: Call) -> None:
        wanted = function.node.args
        positional = [*wanted.posonlyargs, *wanted.args]
        extra = call.arguments[len(positional) :]
        missing = len(positional) - len(wanted.defaults) - len(call.arguments) - len(call.keywords)
        if extra and not wanted.vararg:
            return
        if missing > 0 and not (call.more_arguments or call.more_keywords):
            return
        function.is_called = True
        for parameter, argument in zip(positional, call.arguments, strict=False):
            self.link(argument, self.variables[parameter.arg])
        if call.more_arguments:
            for parameter in positional[len(call.arguments) :]:
                self.link(call.more_arguments, self.variables[parameter.arg])
        if wanted.vararg:
            self.add(self.variables[wanted.vararg.arg], self._gather(function, call, extra))
        if call.keywords or call.more_keywords or wanted.kwarg:
            self._pass_keywords(function, call)
        if function.generator:
            self.add(call.result, function.generator)
            call.code.creates.append(function.generator)
        else:
            call.code.callees.add(function.code)
            self.link(function.result, call.result)

    def _gather(self, function: Function, call: Call, extra: list[Cell]) -> Container:
        """The tuple for `*args`. Each call has its own, so that its arguments stay apart."""
        is_exact = not call.more_arguments and len(extra) <= _MAX_GATHERED
        key = call.node, function, len(extra) if is_exact else -1
        if key not in self._gathered:
            slots = [Cell() for _ in extra] if is_exact else None
            self._gathered[key] = Container(self.join(slots or ()), slots)
            self.add(self.everything, self._gathered[key])
        gathered = self._gathered[key]
        for place, cell in enumerate([*extra, *filter(None, [call.more_arguments])]):
            self.link(cell, gathered.slots[place] if gathered.slots else gathered.items)
        return gathered

    def _pass_keywords(self, function: Function, call: Call) -> None:
        wanted = function.node.args
        named = {source_name(one.arg): one.arg for one in [*wanted.args, *wanted.kwonlyargs]}
        others = Container(Cell(PLAIN), is_hashed=True)
        if wanted.kwarg:
            others = self._gathered.setdefault((wanted.kwarg, function, 0), others)
            self.link(self.made(others), self.variables[wanted.kwarg.arg])
            self.kept_keywords.update(call.keywords.keys() - named)
        for name, cell in call.keywords.items():
            if name in named:
                self.keyword_parameters.add(named[name])
            self.link(cell, self.variables[named[name]] if name in named else others.items)
        if call.more_keywords:
            unfilled = {one.arg for one in parameters(function.node)[len(call.arguments) :]}
            for name, symbol in named.items():
                if symbol in unfilled or wanted.kwonlyargs:
                    self.keyword_parameters.add(symbol)
                    self.kept_keywords.add(name)
                    self.link(call.more_keywords, self.variables[symbol])
            self.link(call.more_keywords, others.items)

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
            elif iterable is PLAIN or iterable is BUFFER:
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
            if OPERATOR_METHODS & value.of.member_names:
                self.link(self.operator_results, to.takes)
        elif isinstance(value, Generator):
            self.link(value.items, to.takes)
            self.link(to.gives, value.sent)
        elif isinstance(value, Container):
            self.link(value.items, to.takes)
            if value.slots is None and to.hands_back:
                self.mutated.add(value)
                self.link(to.gives, value.items)
