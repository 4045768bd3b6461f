"""Steps through the handheld's program where there are no threads, as in a browser.

The game's loops never return: they sleep. So each function that may lead to `time.sleep` is also
compiled as an `async` function, and the program runs through those copies, which can be suspended.
Every other function runs as it is.
"""

import ast
import types
from binascii import crc32
from collections.abc import Awaitable, Callable, Collection, Generator, Iterator
from inspect import CO_COROUTINE
from types import CodeType, FunctionType, MethodType
from typing import Any

from sim.firmware.dialect import COMPILER_FLAGS, compiled, guarded
from sim.machine.coroutine import Program, Stop
from sim.machine.drive import Drive
from sim.machine.sleepers import SCOPES, own_nodes

# An `async` copy calls whatever may sleep through this builtin.
_AWAITED_CALL = "__awaited_call__"


class Codes:
    """The compiled forms of the drive's files. `cache` can be filled beforehand, to save time."""

    def __init__(self, sleepers: Collection[str], cache: dict[Any, Any] | None = None) -> None:
        self.sleepers = sleepers
        self.cache = cache or {}

    def plain(self, source: bytes, origin: str) -> CodeType:
        return self._cached(source, origin, "plain", lambda: compiled(source, origin))

    def main(self, source: bytes, origin: str) -> CodeType:
        """Compiles a program so that its top level awaits whatever may sleep."""

        def make() -> CodeType:
            tree = guarded(source, origin)
            _AwaitCalls(self.sleepers).generic_visit(tree)
            return _compile(tree, origin)

        return self._cached(source, origin, "main", make)

    def async_copies(self, source: bytes, origin: str) -> CodeType:
        """Compiles a module that is never run. Its constants hold the `async` copies."""

        def make() -> CodeType:
            tree = guarded(source, origin)
            tree.body = [self._as_async(node) for node in tree.body]
            return _compile(tree, origin)

        return self._cached(source, origin, "async", make)

    def _as_async(self, node: ast.stmt) -> ast.stmt:
        if isinstance(node, ast.ClassDef):
            node.body = [self._as_async(member) for member in node.body]
        if not (isinstance(node, ast.FunctionDef) and node.name in self.sleepers):
            return node
        if any(isinstance(part, ast.Yield | ast.YieldFrom) for part in own_nodes(node)):
            return node
        node.body = [_AwaitCalls(self.sleepers).visit(statement) for statement in node.body]
        return ast.copy_location(ast.AsyncFunctionDef(**dict(ast.iter_fields(node))), node)

    def _cached(
        self, source: bytes, origin: str, form: str, make: Callable[[], CodeType]
    ) -> CodeType:
        key = form, origin, crc32(source)
        if key not in self.cache:
            self.cache[key] = make()
        code: CodeType = self.cache[key]
        return code


class Threadless:
    """Stands in for a `Coroutine`. It cannot interrupt a program that never sleeps."""

    def __init__(self, program: Program, codes: Codes, drive: Drive) -> None:
        self.finished = False
        self.closing = False
        self._program = program
        self._codes = codes
        self._drive = drive
        self._running: Generator[Any, None, None] | None = None
        self._pause_is_due = False
        self._copies: dict[CodeType, CodeType | None] = {}

    def resume(self, timeout: float | None = None) -> None:
        if self.finished:
            return
        self._running = self._running or self._program().__await__()
        self.finished = True
        try:
            next(self._running)
            self.finished = False
        except (StopIteration, Stop):
            pass

    def pause(self) -> None:
        """Asks for a pause, which begins once the program is back in an `async` function."""
        self._pause_is_due = True

    @types.coroutine
    def settle(self) -> Generator[None, None, None]:
        if self._pause_is_due:
            self._pause_is_due = False
            yield

    async def execute(self, source: bytes, origin: str, names: dict[str, Any]) -> None:
        names["__builtins__"][_AWAITED_CALL] = self._call
        # The result is None if the program has no call to await.
        running: Awaitable[None] | None = eval(self._codes.main(source, origin), names)
        if running:
            await running

    def close(self) -> None:
        self.closing = self.finished = True
        if self._running:
            self._running.close()

    async def _call(self, callee: Any, /, *arguments: Any, **keywords: Any) -> Any:
        if copy := self._async_copy(callee):
            return await copy(*arguments, **keywords)
        result = callee(*arguments, **keywords)
        await self.settle()
        return result

    def _async_copy(self, callee: Any) -> Callable[..., Awaitable[Any]] | None:
        if isinstance(callee, MethodType):
            method = self._async_copy(callee.__func__)
            return method and MethodType(method, callee.__self__)
        # Each of the handheld's modules has builtins of its own, and only they include a path.
        builtins = getattr(callee, "__builtins__", {})
        if "__file__" not in builtins:
            return None
        builtins[_AWAITED_CALL] = self._call
        code = callee.__code__
        if code not in self._copies:
            source = self._drive.read(builtins["__file__"])
            module = self._codes.async_copies(source, code.co_filename)
            copies = {one.co_qualname: one for one in _codes_in(module)}
            self._copies[code] = copies.get(code.co_qualname)
        if not (async_code := self._copies[code]):
            return None
        copy = FunctionType(
            async_code, callee.__globals__, None, callee.__defaults__, callee.__closure__
        )
        copy.__kwdefaults__ = callee.__kwdefaults__
        return copy


class _AwaitCalls(ast.NodeTransformer):
    def __init__(self, sleepers: Collection[str]) -> None:
        self._sleepers = sleepers

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, SCOPES):
            return node
        self.generic_visit(node)
        if not (isinstance(node, ast.Call) and _callee(node) in self._sleepers):
            return node
        call = ast.Call(ast.Name(_AWAITED_CALL, ast.Load()), [node.func, *node.args], node.keywords)
        return ast.fix_missing_locations(ast.copy_location(ast.Await(call), node))


def _compile(tree: ast.Module, origin: str) -> CodeType:
    flags = COMPILER_FLAGS | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    code: CodeType = compile(tree, origin, "exec", flags, True)
    return code


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    """Yields the code of each `async` function inside this code, at any depth."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from [constant] if constant.co_flags & CO_COROUTINE else _codes_in(constant)


def _callee(node: ast.AST) -> str:
    """Returns the name of the function that a call calls, or "" for any other node."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""
