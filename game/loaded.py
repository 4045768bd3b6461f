"""Which modules are in the heap. Those that are imported inside a function can be forgotten."""

import sys

# The build moves constructors into modules that have a function of this name. See docs/build.md.
_HOOK = "before_forgetting"


class Loaded:
    def __init__(self) -> None:
        """The modules that are loaded now stay for good, but for those with constructors."""
        self._resident = [name for name in sys.modules if not hasattr(sys.modules[name], _HOOK)]

    def forget_all(self) -> None:
        """What is still in use lives on. The rest goes when the board next runs short of heap."""
        names = [name for name in sys.modules if name not in self._resident]
        for name in names:
            if hasattr(sys.modules[name], _HOOK):
                getattr(sys.modules[name], _HOOK)()
            package, _, last = name.rpartition(".")
            if hasattr(sys.modules.get(package), last):
                # Not `delattr` alone, after which the board's collector would still see the module.
                setattr(sys.modules[package], last, None)
                delattr(sys.modules[package], last)
        for name in names:
            del sys.modules[name]
