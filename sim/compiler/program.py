"""The program that the passes work on: its top-level statements, and the chunk that each is in."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sim.errors import UserError

# A node's `lineno` is its module's number times this, plus its line. So a node that is moved to
# another module still tells where it came from.
LINES_PER_MODULE = 1 << 16


class Refusal(UserError):
    """The compiler cannot keep the program's behaviour, and says what to write instead."""

    def __init__(self, path: str, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")


@dataclass(frozen=True)
class Directive:
    """A comment such as `# compiler: set-up view`, which `front.directives` describes."""

    kind: str
    argument: str
    lineno: int


@dataclass(eq=False)
class Module:
    name: str
    path: str
    # What running it does, in order: a statement, or importing the module of that name.
    steps: list["Statement | str"] = field(default_factory=list)
    # Those that concern the whole module, by kind.
    directives: dict[str, Directive] = field(default_factory=dict)


@dataclass(eq=False)
class Chunk:
    """Modules that become one file."""

    # The module that it is known by, and for set-up code the group too.
    label: str
    # Whether outside code imports it, so that it keeps its name.
    is_entry: bool = False
    # Whether it stays loaded while other chunks come and go.
    is_lasting: bool = False
    # For a chunk of set-up code, the chunk that this came from.
    set_up_for: "Chunk | None" = None
    # The chunks that it may import from: the source has loaded their modules by then.
    sees: set["Chunk"] = field(default_factory=set)
    # The chunks that must load before it, in order, since their loading has effects.
    follows: list["Chunk"] = field(default_factory=list)
    # The name that it is imported by on the board.
    name: str = ""


@dataclass(eq=False)
class Statement:
    """A statement at the top level."""

    node: ast.stmt
    module: Module
    chunk: Chunk = field(default_factory=lambda: Chunk(""))


@dataclass
class Program:
    modules: dict[str, Module]
    # The modules that outside code imports. Each loads alone, and the first stays loaded.
    entries: list[str]
    # More such modules, which are imported only after the first entry.
    extensions: list[str]
    # For each of both, the symbols that outside code may use, by their public names.
    exports: dict[str, dict[str, str]]
    # The names of the firmware's modules, and of all attributes that its objects have.
    firmware_names: frozenset[str]
    # The attributes that a debugger may read, or call with plain values, on any object.
    inspected_names: frozenset[str] = frozenset()
    # Each module's path, by its number in a `lineno`.
    paths: list[str] = field(default_factory=list)
    # In an order in which they can run.
    statements: list[Statement] = field(default_factory=list)
    chunks: list[Chunk] = field(default_factory=list)
    # Each module's chunk.
    homes: dict[str, Chunk] = field(default_factory=dict)
    # The directives that concern a function or a handler, by its `lineno`.
    directives: dict[int, Directive] = field(default_factory=dict)
    # The name of each function and class in the source, by its path and line.
    defined_names: dict[tuple[str, int], str] = field(default_factory=dict)
    # The symbol that each function and class had before it was given its short name.
    long_names: dict[ast.stmt, str] = field(default_factory=dict)
    # All the names that stand for others once it is built.
    short_names: set[str] = field(default_factory=set)

    def place(self, lineno: int) -> tuple[str, int]:
        """The source's path and line."""
        number, line = divmod(lineno, LINES_PER_MODULE)
        return self.paths[number], line

    def new_place(self, label: str, name: str) -> ast.AST:
        """Returns a node to place a function at, if no line of the source stands for it."""
        self.paths.append(label)
        self.defined_names[label, 0] = name
        return ast.Pass(lineno=(len(self.paths) - 1) * LINES_PER_MODULE)

    def directive(self, node: ast.stmt | ast.ExceptHandler, kind: str) -> Directive | None:
        found = self.directives.get(node.lineno)
        return found if found and found.kind == kind else None

    def refusal(self, node: ast.AST | Directive, cause: str) -> Refusal:
        return Refusal(*self.place(getattr(node, "lineno", 0)), cause)

    def run_order(self, roots: Iterable[str]) -> Iterator[Statement | Module]:
        """What importing these modules runs. Each module follows its last statement."""
        seen = set()

        def run(name: str) -> Iterator[Statement | Module]:
            if name not in seen:
                seen.add(name)
                for step in self.modules[name].steps:
                    yield from run(step) if isinstance(step, str) else [step]
                yield self.modules[name]

        for root in roots:
            yield from run(root)

    def imported_by(self, roots: Iterable[str]) -> list[str]:
        """The modules that importing these loads, themselves included."""
        return [step.name for step in self.run_order(roots) if isinstance(step, Module)]

    def remove(self, gone: Iterable[Statement]) -> None:
        gone = set(gone)
        self.statements = [found for found in self.statements if found not in gone]


class Fetch(ast.stmt):
    """An import of the program's own `module` inside a function. It binds symbols to locals."""

    _fields = ("module", "names")
    module: str
    names: list[ast.alias]

    @classmethod
    def of(cls, module: str) -> "Fetch":
        fetch = cls.__new__(cls)
        fetch.module, fetch.names = module, []
        return fetch
