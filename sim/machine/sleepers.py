"""Finds the functions of the handheld's program that may lead to `time.sleep`."""

import ast
from collections.abc import Iterator, Mapping

# A call inside one of these is not made by the function around it.
SCOPES = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.GeneratorExp)


def sleeping_names(sources: Mapping[str, bytes]) -> list[str]:
    """Returns the names that may sleep. Methods go by name alone, and `sources` by drive path."""
    calls = [
        pair
        for path, source in sources.items()
        if path.endswith(".py")
        for pair in _calls_in(_module_name(path), ast.parse(source))
    ]
    names = {"time.sleep"}
    while more := {name for name, called in calls if called & names} - names:
        names |= more
    return sorted({name.rpartition(".")[2] for name in names})


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(scope):
        if not isinstance(node, SCOPES):
            yield node
            yield from own_nodes(node)


def _module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def _calls_in(module: str, tree: ast.Module) -> Iterator[tuple[str, set[str]]]:
    """Yields each function and what it may call, as `module.name`, or `.name` for a method."""
    imported: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {one.asname or one.name: package + one.name for one in node.names}

    def callees(node: ast.AST) -> list[str]:
        match node:
            case ast.Call(func=ast.Name(name)):
                return [imported.get(name, f"{module}.{name}")]
            case ast.Call(func=ast.Attribute(ast.Name(owner), name)) if owner in imported:
                return [f"{imported[owner]}.{name}", f".{name}"]
            case ast.Call(func=ast.Attribute(attr=name)):
                return [f".{name}"]
        return []

    for node in tree.body:
        owner, members = ("", node.body) if isinstance(node, ast.ClassDef) else (module, [node])
        for member in members:
            if isinstance(member, ast.FunctionDef):
                called = {name for part in own_nodes(member) for name in callees(part)}
                yield f"{owner}.{member.name}", called
