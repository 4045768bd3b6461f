"""One run of the board's Python: its own builtins and modules, none shared with the PC's."""

from collections.abc import Callable, Sequence
from types import CodeType, ModuleType, SimpleNamespace

from sim.firmware.boards import Version
from sim.firmware.dialect import GUARDS
from sim.firmware.library import Contents, board_builtins
from sim.machine.drive import Drive

# Both 9.2 and 10 report version 6.3 of the compiled format, with no native code.
_MPY_FORMAT = 0x306


class Interpreter:
    def __init__(
        self,
        drive: Drive,
        firmware: dict[str, Contents],
        print_: Callable[..., None],
        imported: Callable[[ModuleType], None],
        version: Version,
        compiled: Callable[[bytes, str], CodeType],
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._drive = drive
        self._imported = imported
        self._compiled = compiled
        self._path = ["", "/", ".frozen", "/lib"]
        self._builtins = board_builtins() | GUARDS
        self._builtins |= {"__import__": self._import, "open": drive.open, "print": print_}
        system = {
            "modules": self.modules,
            "path": self._path,
            "implementation": SimpleNamespace(
                name="circuitpython", version=(*version, ""), _mpy=_MPY_FORMAT
            ),
            "platform": "MicroChip SAMD51",
            "byteorder": "little",
            "maxsize": (1 << 31) - 1,
            "exit": _exit,
        }
        self._firmware: dict[str, ModuleType] = {}
        for name, contents in (firmware | {"sys": system, "builtins": self._builtins}).items():
            self._firmware[name] = ModuleType(name)
            vars(self._firmware[name]).update(contents)

    def main_names(self, path: str) -> Contents:
        """Returns the globals that the program in this file starts with."""
        return self._names_of(ModuleType("__main__"), path)

    def load(self, name: str) -> ModuleType:
        """Returns the module with this full name, and imports it if need be."""
        found = self._firmware.get(name) or self.modules.get(name)
        if found:
            return found
        package_name, _, last = name.rpartition(".")
        package = self.load(package_name) if package_name else None
        if name in self.modules:
            return self.modules[name]
        module = ModuleType(name)
        path = self._find(module, package)
        if path is None:
            raise ImportError(f"no module named '{name}'")
        self.modules[name] = module
        try:
            if self._drive.is_file(path):
                self._execute(module, path)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if package:
            setattr(package, last, module)
        self._imported(module)
        return module

    def _find(self, module: ModuleType, package: ModuleType | None) -> str | None:
        last = module.__name__.rpartition(".")[2]
        if package and "__path__" not in vars(package):
            return None
        for folder in [vars(package)["__path__"]] if package else self._path:
            stem = f"{folder.rstrip('/')}/{last}"
            if self._drive.is_folder(stem):
                vars(module)["__path__"] = stem
                return f"{stem}/__init__.py"
            if self._drive.is_file(f"{stem}.py"):
                return f"{stem}.py"
        return None

    def _execute(self, module: ModuleType, path: str) -> None:
        code = self._compiled(self._drive.read(path), self._drive.origin(path))
        exec(code, self._names_of(module, path))

    def _names_of(self, module: ModuleType, path: str) -> Contents:
        # A traceback finds the path among a frame's builtins, as the game may empty the module.
        vars(module).update(__builtins__=self._builtins | {"__file__": path}, __file__=path)
        return vars(module)

    def _import(
        self,
        name: str,
        globals_: Contents | None = None,
        locals_: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
        /,
    ) -> ModuleType:
        if level:
            name = _absolute(name, globals_ or {}, level)
        module = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        for item in fromlist:
            child = f"{name}.{item}"
            if not hasattr(module, item) and self._find(ModuleType(child), module):
                setattr(module, item, self.load(child))
        return module


def _absolute(name: str, importer: Contents, level: int) -> str:
    parts = importer["__name__"].split(".")
    depth = len(parts) - level + ("__path__" in importer)
    if depth < 1:
        raise ImportError("can't perform relative import")
    return ".".join(parts[:depth] + [name] * bool(name))


def _exit(status: object = 0, /) -> None:
    raise SystemExit(status)
