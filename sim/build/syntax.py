"""Questions about Python's syntax trees, and the plain rewrites that need no context."""

import ast
from collections.abc import Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef
Import = ast.Import | ast.ImportFrom
# Fields that hold only a name, a context or an operator.
_PLAIN_FIELDS = {"id", "attr", "name", "arg", "ctx", "op", "ops", "type_comment"}
FIELDS_WITH_NODES: dict[type, list[str]] = {
    kind: [name for name in kind._fields if name not in _PLAIN_FIELDS]
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST)
} | {ast.Constant: []}


def nodes_in(top: ast.AST) -> list[ast.AST]:
    """As ast.walk has them but for contexts and operators, and several times quicker."""
    nodes = [top]
    for node in nodes:
        for name in FIELDS_WITH_NODES[type(node)]:
            value = getattr(node, name, None)
            if type(value) is list:
                for item in value:
                    if isinstance(item, ast.AST):
                        nodes.append(item)
            elif isinstance(value, ast.AST):
                nodes.append(value)
    return nodes


def is_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"


def is_idle(node: ast.stmt) -> bool:
    """Whether a statement does nothing: `pass`, `...`, a docstring or a bare annotation."""
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            return True
    return False


def without_types(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements of one block that run, without their annotations."""
    for node in body:
        if isinstance(node, ast.If) and is_type_checking(node):
            yield from without_types(node.orelse)
        elif isinstance(node, ast.AnnAssign) and node.value:
            yield ast.copy_location(ast.Assign([node.target], node.value), node)
        elif not is_idle(node):
            yield node


def statements_in(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements that run in one scope, however deep in its blocks."""
    for node in without_types(body):
        yield node
        if hasattr(node, "body") and not isinstance(node, Definition):
            for part in (node, *getattr(node, "handlers", ())):
                for block in ("body", "orelse", "finalbody"):
                    yield from statements_in(getattr(part, block, ()))


def target_names(target: ast.AST | None) -> Iterator[str]:
    match target:
        case ast.Name(name):
            yield name
        case ast.Starred(inner):
            yield from target_names(inner)
        case ast.Tuple(parts) | ast.List(parts):
            for part in parts:
                yield from target_names(part)


def walrus_names(node: ast.AST) -> Iterator[str]:
    """The names that := binds in a statement's or a lambda's own expressions."""
    if isinstance(node, ast.NamedExpr):
        yield node.target.id
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt | ast.Lambda):
            yield from walrus_names(child)


def bound_names(body: Iterable[ast.stmt], has_walrus: bool = True) -> Iterator[str]:
    """The names that a scope binds, once for each binding."""
    for node in statements_in(body):
        match node:
            case ast.Assign(targets=targets) | ast.Delete(targets=targets):
                for target in targets:
                    yield from target_names(target)
            case ast.AugAssign(target=target) | ast.For(target=target):
                yield from target_names(target)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                yield from (alias.asname or alias.name for alias in aliases)
            case ast.With(items):
                for item in items:
                    yield from target_names(item.optional_vars)
            case ast.Try(handlers=handlers):
                yield from (handler.name for handler in handlers if handler.name)
        if has_walrus:
            yield from walrus_names(node)


def declared_attributes(node: ast.ClassDef) -> Iterator[str]:
    """What a class binds or annotates in its body, and what its methods store on `self`."""
    yield from bound_names(node.body)
    for member in node.body:
        if isinstance(member, ast.AnnAssign):
            yield from target_names(member.target)
    for member in statements_in(node.body):
        if isinstance(member, ast.FunctionDef):
            first = [given.arg for given in member.args.posonlyargs + member.args.args][:1]
            for part in nodes_in(member):
                if type(part) is ast.Attribute and type(part.ctx) is ast.Store:
                    yield from [part.attr] if getattr(part.value, "id", "") in first else ()


def run_at_import(node: ast.AST) -> Iterator[ast.AST]:
    """A node and all below it, but for the bodies of functions."""
    yield node
    if isinstance(node, Function | ast.Lambda):
        children: Iterable[ast.AST] = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from run_at_import(child)


def text_of(statement: ast.stmt) -> str:
    """As ast.unparse has it, without blank lines or the costly brackets of `a, b = (x, y)`."""
    changed = []
    for node in _statements_below(statement):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_]) as values):
                changed.append((node, values))
                node.value = ast.Name(ast.unparse(values)[1:-1])
    text = ast.unparse(statement)
    for assignment, values in changed:
        assignment.value = values
    return "\n".join(filter(None, text.split("\n")))


def _statements_below(top: ast.AST) -> Iterator[ast.AST]:
    yield top
    for block in ("body", "handlers", "orelse", "finalbody"):
        for node in getattr(top, block, ()):
            yield from _statements_below(node)


def source_lines(body: Iterable[ast.stmt]) -> Iterator[int]:
    """The source line of each line, blank ones apart, that ast.unparse writes for `body`."""
    for node in body:
        if isinstance(node, Definition):
            yield from (node.lineno for _ in node.decorator_list)
        yield node.lineno
        yield from source_lines(getattr(node, "body", ()))
        for handler in getattr(node, "handlers", ()):
            yield handler.lineno
            yield from source_lines(handler.body)
        for block in (getattr(node, "orelse", []), getattr(node, "finalbody", [])):
            is_elif = isinstance(node, ast.If) and len(block) == 1 and isinstance(block[0], ast.If)
            if block and not is_elif:
                yield block[0].lineno
            yield from source_lines(block)


def as_format_call(node: ast.JoinedStr) -> ast.expr:
    """An f-string as MicroPython compiles it. Its own parser knows fewer forms of them."""
    values: list[ast.expr] = []

    def pattern(part: ast.expr) -> str:
        if isinstance(part, ast.JoinedStr):
            return "".join(map(pattern, part.values))
        if isinstance(part, ast.FormattedValue):
            values.append(part.value)
            conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
            layout = f":{pattern(part.format_spec)}" if part.format_spec else ""
            return f"{{{conversion}{layout}}}"
        return str(ast.literal_eval(part)).replace("{", "{{").replace("}", "}}")

    method = ast.Attribute(ast.Constant(pattern(node)), "format", ast.Load())
    return ast.copy_location(ast.Call(ast.copy_location(method, node), values, []), node)
