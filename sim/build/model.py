"""What the steps of the build hand to each other.

A module is translated once, into text with marks in place of the names that are chosen later.
A global is known by its symbol: "game.rules.tank:Tank", or for one from outside the program,
its import, "from displayio import Group".
"""

import ast
import re
from dataclasses import dataclass, field

from sim.errors import UserError

PACKAGE = "game"
EVERY_CHUNK_HAS = "_"
GLOBAL, BUILTIN, ATTRIBUTE, PARAMETER, KEYWORD, LAZY_IMPORT, FETCH, IN_TWIN = "gbapkift"
# The local into which a FETCH mark imports its symbol.
FETCHED = "fetched_"
# ast.unparse escapes a NUL in a string, so no text of the source can pass for a mark.
MARK = re.compile("\0(.)(.*?)\0")
# A module's name, and a line in its source.
Place = tuple[str, int]


def mark(kind: str, subject: str) -> str:
    return f"\0{kind}{subject}\0"


def marked(kind: str, text: str) -> list[str]:
    """The subjects of the marks of one kind."""
    return [subject for found, subject in MARK.findall(text) if found == kind]


def is_outside(symbol: str) -> bool:
    return ":" not in symbol


def chunk_name(word: str) -> str:
    """The firmware keeps it for good, so it is in no package. No module of its own has capitals."""
    return "".join(part.title() for part in word.split("_"))


def lineage(module: str) -> list[str]:
    """The packages that an import of `module` runs first, then the module."""
    parts = module.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def refusal(path: str, line: int, cause: str) -> UserError:
    return UserError(f"{path}:{line}: {cause}")


@dataclass(frozen=True)
class Number:
    """A constant. It is kept as text, in which 1, 1.0 and True differ."""

    text: str


@dataclass(frozen=True)
class Formula:
    """A function's one expression, with its parameters named "0", "1" and so on."""

    arity: int
    text: str
    tree: ast.expr = field(compare=False)


@dataclass(frozen=True)
class Global:
    symbol: str
    rebound: bool = False
    formula: Formula | None = None


@dataclass(frozen=True)
class ModuleName:
    module: str


@dataclass(frozen=True)
class TypeOnly:
    """A name that only mypy needs."""


Meaning = Number | Global | ModuleName | TypeOnly


@dataclass
class LazyImport:
    """An import of one of the program's modules inside a function."""

    module: str
    line: int
    names_by_local: dict[str, str] = field(default_factory=dict)


@dataclass
class Statement:
    """One translated top-level statement."""

    # Empty for code that the build writes.
    module: str
    defines: list[str]
    droppable: bool
    text: str = ""
    source_lines: list[Place] = field(default_factory=list)
    tree: ast.stmt | None = None
    uses: list[str] = field(default_factory=list)
    lazy_imports: list[LazyImport] = field(default_factory=list)
    # Counts only if the board needs the statement.
    refusal: str = ""


@dataclass
class Words:
    """What limits the choice of short names."""

    attributes: set[str] = field(default_factory=set)
    strings: set[str] = field(default_factory=set)
    # Those given to the program's own functions and classes by name, and those given to any other.
    own_keywords: set[str] = field(default_factory=set)
    keywords: set[str] = field(default_factory=set)
    # The names of `**` parameters, through which a keyword may go anywhere.
    gathering: set[str] = field(default_factory=set)
    # Parameters and the names in class bodies, which would hide a global of the same name.
    hiding: set[str] = field(default_factory=set)
    read_in_class: set[str] = field(default_factory=set)
    exceptions: set[str] = field(default_factory=set)


@dataclass
class Shape:
    """A class: the symbols of its bases, and the attributes that it declares itself."""

    bases: list[str] = field(default_factory=list)
    attributes: set[str] = field(default_factory=set)
    # Those of them that its body binds, which are in the class's table and not in an object's.
    shared: set[str] = field(default_factory=set)


@dataclass
class Module:
    name: str
    path: str
    source: bytes = b""
    # The program's modules that it imports at its top level, in order.
    imports: list[str] = field(default_factory=list)
    outside_import_lines: dict[str, int] = field(default_factory=dict)
    meanings: dict[str, Meaning] = field(default_factory=dict)
    statements: list[Statement] = field(default_factory=list)
    shapes: dict[str, Shape] = field(default_factory=dict)
    words: Words = field(default_factory=Words)
