"""Compiles a program. docs/build.md has the contract, and what each pass buys."""

import ast
import gc
from collections.abc import Callable, Iterable, Mapping, Sequence

from sim.compiler.analysis.facts import Facts
from sim.compiler.back.firmware_names import BUILT_IN_NAMES
from sim.compiler.back.writing import Output, write
from sim.compiler.front.reading import read_program
from sim.compiler.passes import (
    board_refusals,
    bundle,
    constants,
    empty_classes,
    inline,
    late_refusals,
    link,
    merge,
    methods,
    order_names,
    prune,
    refusals,
    set_up,
    shorten,
    sink,
    supers,
    tidy,
)
from sim.compiler.program import Program
from sim.compiler.symbols import source_name
from sim.compiler.trees import statements

# These make the program one that the analysis can follow.
PREPARATIONS: list[Callable[[Program], None]] = [prune.run, refusals.run, supers.run]
PASSES: list[Callable[[Program, Facts], None]] = [
    late_refusals.run,
    board_refusals.run,
    bundle.run,
    constants.run,
    methods.run,
    empty_classes.run,
    inline.run,
    prune.run,
    set_up.run,
    sink.run,
    merge.run,
    tidy.run,
    link.run,
    shorten.run,
    order_names.run,
]


def compile_program(
    sources: Mapping[str, bytes],
    entries: Sequence[str],
    extensions: Sequence[str] = (),
    firmware_names: Iterable[str] = (),
    folder: str = "",
    inspected_names: Iterable[str] = (),
    has_all_lines: bool = True,
) -> Output:
    """Compiles what the entries need of the `sources`, which are by path. Raises `Refusal`.

    Outside code may import each of the `entries` alone, and use its public names or its `__all__`.
    What the first imports stays loaded. The `extensions` are entries that are imported only after
    it. `firmware_names` are those of the firmware's modules and of all their attributes. `folder`
    is where the files will be on the board. A debugger may use the `inspected_names` of any object.
    Without `has_all_lines`, a traceback gives only the function in code that stays loaded.
    """
    # A build makes a million objects, nearly all of which live to its end.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        program = read_program(sources, entries, extensions, BUILT_IN_NAMES.union(firmware_names))
        program.inspected_names = frozenset(inspected_names)
        program.defined_names = {
            program.place(node.lineno): source_name(node.name)
            for node in statements([statement.node for statement in program.statements])
            if isinstance(node, ast.FunctionDef | ast.ClassDef)
        }
        for prepare in PREPARATIONS:
            prepare(program)
        facts = Facts(program)
        for run in PASSES:
            run(program, facts)
        return write(program, folder, has_all_lines)
    finally:
        if was_collecting:
            gc.enable()
