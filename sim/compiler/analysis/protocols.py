"""The rules for the operators, loops and special methods that Python itself applies."""

from sim.compiler.analysis.calls import Calls
from sim.compiler.analysis.classes import CONSTRUCTOR
from sim.compiler.analysis.outside import PROTOCOL_METHODS, has_operators
from sim.compiler.analysis.solver import Solver
from sim.compiler.analysis.state import State
from sim.compiler.analysis.values import (
    PLAIN,
    Atom,
    Call,
    Code,
    Container,
    Generator,
    Instance,
    Value,
    ValueSet,
)
from sim.compiler.symbols import is_special


class Protocols:
    def __init__(self, solver: Solver, state: State, calls: Calls) -> None:
        self._solver = solver
        self._state = state
        self._calls = calls
        self._iterated: dict[Instance, ValueSet] = {}
        solver.each(state.everything, self._run_special_methods)

    def _run_special_methods(self, made: Value) -> None:
        """Python may call these wherever an object is used."""
        if not isinstance(made, Instance):
            return
        for name in filter(is_special, made.of.member_names - {CONSTRUCTOR}):
            if name in PROTOCOL_METHODS:
                call = Call(self._state.outside_code, [], more_arguments=self._state.plain)
            else:
                call = Call(
                    self._state.outside_code,
                    [],
                    self._state.operator_results,
                    {},
                    self._state.everything,
                )
            self._calls.call_method(made, name, call)

    def operated(self, *operands: ValueSet) -> ValueSet:
        """What an operator gives: a plain value, or whatever an operand's own method returns."""
        result = ValueSet(PLAIN)

        def operate(operand: Value) -> None:
            if has_operators(operand):
                self._solver.link(self._state.operator_results, result)

        for value_set in operands:
            if value_set is not self._state.plain:
                self._solver.each(value_set, operate)
        return result

    def elements(self, iterables: ValueSet, code: Code) -> ValueSet:
        """What a loop over any of these gives."""
        result = ValueSet()

        def iterate(iterable: Value) -> None:
            if isinstance(iterable, Container | Generator):
                self._solver.link(iterable.items, result)
                if isinstance(iterable, Generator):
                    code.callees.add(iterable.code)
            elif isinstance(iterable, Instance):
                self._solver.link(self._elements_of_instance(iterable), result)
            elif foreign := self._state.as_foreign(iterable):
                self._solver.link(foreign.as_container.items, result)
            elif isinstance(iterable, Atom):
                self._solver.add(result, PLAIN)

        self._solver.each(iterables, iterate)
        return result

    def _elements_of_instance(self, instance: Instance) -> ValueSet:
        if instance not in self._iterated:
            result = self._iterated[instance] = ValueSet()
            code, iterators = self._state.outside_code, ValueSet()
            self._calls.call_method(instance, "__iter__", Call(code, [], iterators))
            self._solver.link(self.elements(iterators, code), result)
            self._calls.call_method(instance, "__next__", Call(code, [], result))
            self._calls.call_method(
                instance, "__getitem__", Call(code, [self._state.plain], result)
            )
        return self._iterated[instance]
