"""The rules for calls."""

from dataclasses import replace

from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.members import Members
from sim.compiler.analysis.values import (
    MAX_SLOTS,
    PLAIN,
    Bound,
    Builtin,
    BuiltinMethod,
    Call,
    Cell,
    Container,
    Foreign,
    Function,
    Instance,
    Site,
    Value,
)
from sim.compiler.symbols import source_name
from sim.compiler.trees import name_of, parameters


class Calls(Members):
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
        elif isinstance(callee, Class | Instance) and callee not in call.followed:
            call.followed.add(callee)
            if isinstance(callee, Class):
                self._construct(callee, call)
            else:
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
        self.call_each(constructor, call.of_constructor)
        if owner.is_foreign:
            self.add(call.result, *[] if owner.is_error else [self.unknown])
            self.call_outside(self.base_of(owner), call.of_constructor)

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
        is_exact = not call.more_arguments and len(extra) <= MAX_SLOTS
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
